- title: Cada partido, al momento
  text: Las cuotas se mueven con el juego y se bloquean en cuanto pueden estar desfasadas.
  button: Ir al directo
  link: /live
  image: /slides/pitch.svg

- title: Doce partidos en una pantalla
  text: Fije sus partidos, elija un mercado para cada uno y entérese de cada gol.
  button: Abrir multivista
  link: /live/multi-view
  image: /slides/cards.svg

- title: eSports, mapa a mapa
  text: Ganadores, hándicaps, rondas y asesinatos, antes y durante la serie.
  button: Ver eSports
  link: /esports
  image: /slides/target.svg
