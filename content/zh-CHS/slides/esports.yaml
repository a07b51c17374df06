- title: 刚接触电竞？
  text: 三分钟看懂系列赛、地图、回合和击杀。
  button: 阅读指南
  link: /esports-betting-guide
  image: /slides/target.svg
