- title: Todos os jogos, ao segundo
  text: As odds mexem com o jogo e bloqueiam assim que possam estar desatualizadas.
  button: Ver ao vivo
  link: /live
  image: /slides/pitch.svg

- title: Doze jogos num só ecrã
  text: Afixe os seus jogos, escolha um mercado para cada um e saiba de todos os golos.
  button: Abrir multivista
  link: /live/multi-view
  image: /slides/cards.svg

- title: eSports, mapa a mapa
  text: Vencedores, handicaps, rondas e abates, antes e durante a série.
  button: Ver eSports
  link: /esports
  image: /slides/target.svg
