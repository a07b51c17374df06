- title: Vous découvrez l’e-sport ?
  text: Séries, cartes, rounds et kills, expliqués en trois minutes.
  button: Lire le guide
  link: /esports-betting-guide
  image: /slides/target.svg
