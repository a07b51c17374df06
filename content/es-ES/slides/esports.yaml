- title: ¿Empieza en los eSports?
  text: Series, mapas, rondas y asesinatos, explicados en tres minutos.
  button: Leer la guía
  link: /esports-betting-guide
  image: /slides/target.svg
