- title: 每场比赛，实时同步
  text: 赔率随赛况而动，一旦可能过时立即锁定。
  button: 进入滚球
  link: /live
  image: /slides/pitch.svg

- title: 一屏看十二场比赛
  text: 置顶赛事，逐场选好盘口，每个进球都有提醒。
  button: 打开多屏
  link: /live/multi-view
  image: /slides/cards.svg

- title: 电竞，逐图开盘
  text: 独赢、让分、回合、击杀，赛前赛中都能投。
  button: 查看电竞
  link: /esports
  image: /slides/target.svg
