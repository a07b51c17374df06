- title: Впервые в киберспорте?
  text: Серии, карты, раунды и убийства — объясняем за три минуты.
  button: Читать гид
  link: /esports-betting-guide
  image: /slides/target.svg
