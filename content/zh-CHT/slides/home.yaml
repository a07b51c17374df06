- title: 每場比賽，即時掌握
  text: 賠率隨戰況變動，一旦可能過時就立刻鎖定。
  button: 前往場中
  link: /live
  image: /slides/pitch.svg

- title: 一個畫面看十二場
  text: 釘選賽事、逐場挑選玩法，每個進球都通知您。
  button: 開啟多視窗
  link: /live/multi-view
  image: /slides/cards.svg

- title: 電競，每張地圖都能玩
  text: 獨贏、讓分、回合、擊殺，賽前場中都能下注。
  button: 查看電競
  link: /esports
  image: /slides/target.svg
