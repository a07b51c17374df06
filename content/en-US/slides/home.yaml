- title: Every match, as it happens
  text: Prices move with the play, and lock the moment they might be stale.
  button: Go live
  link: /live
  image: /slides/pitch.svg

- title: A dozen games on one screen
  text: Pin your matches, pick a market for each, and hear of every goal.
  button: Open multi-view
  link: /live/multi-view
  image: /slides/cards.svg

- title: Esports, map by map
  text: Winners, handicaps, rounds and kills, before and during the series.
  button: See esports
  link: /esports
  image: /slides/target.svg
