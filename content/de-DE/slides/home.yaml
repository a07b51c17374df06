- title: Jedes Spiel in Echtzeit
  text: Die Quoten folgen dem Spiel und werden gesperrt, sobald sie veraltet sein könnten.
  button: Zu den Live-Wetten
  link: /live
  image: /slides/pitch.svg

- title: Ein Dutzend Spiele auf einen Blick
  text: Spiele anheften, je einen Markt wählen und kein Tor verpassen.
  button: Multi-Ansicht öffnen
  link: /live/multi-view
  image: /slides/cards.svg

- title: E-Sport, Map für Map
  text: Sieger, Handicaps, Runden und Kills, vor und während der Serie.
  button: Zum E-Sport
  link: /esports
  image: /slides/target.svg
