- title: New to esports?
  text: Series, maps, rounds and kills, explained in three minutes.
  button: Read the guide
  link: /esports-betting-guide
  image: /slides/target.svg
