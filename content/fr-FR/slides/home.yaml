- title: Chaque match, en temps réel
  text: Les cotes suivent le jeu et se bloquent dès qu’elles risquent d’être périmées.
  button: Voir le direct
  link: /live
  image: /slides/pitch.svg

- title: Douze matchs sur un seul écran
  text: Épinglez vos matchs, choisissez un marché pour chacun et ne manquez aucun but.
  button: Ouvrir la multivue
  link: /live/multi-view
  image: /slides/cards.svg

- title: L’e-sport, carte par carte
  text: Vainqueurs, handicaps, rounds et kills, avant et pendant la série.
  button: Voir l’e-sport
  link: /esports
  image: /slides/target.svg
