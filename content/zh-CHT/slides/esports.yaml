- title: 第一次接觸電競？
  text: 三分鐘看懂系列賽、地圖、回合與擊殺。
  button: 閱讀指南
  link: /esports-betting-guide
  image: /slides/target.svg
