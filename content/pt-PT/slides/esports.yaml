- title: Primeira vez nos eSports?
  text: Séries, mapas, rondas e abates, explicados em três minutos.
  button: Ler o guia
  link: /esports-betting-guide
  image: /slides/target.svg
