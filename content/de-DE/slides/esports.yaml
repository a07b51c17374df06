- title: Neu im E-Sport?
  text: Serien, Maps, Runden und Kills, in drei Minuten erklärt.
  button: Ratgeber lesen
  link: /esports-betting-guide
  image: /slides/target.svg
