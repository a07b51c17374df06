- title: 모든 경기를 실시간으로
  text: 배당은 경기 흐름에 따라 움직이고, 최신이 아닐 수 있으면 바로 잠깁니다.
  button: 라이브 보기
  link: /live
  image: /slides/pitch.svg

- title: 한 화면에 열두 경기
  text: 경기를 고정하고 마켓을 골라 골 소식을 빠짐없이 받아 보세요.
  button: 멀티뷰 열기
  link: /live/multi-view
  image: /slides/cards.svg

- title: 맵마다 즐기는 e스포츠
  text: 승패, 핸디캡, 라운드, 킬까지 시리즈 시작 전에도 진행 중에도.
  button: e스포츠 보기
  link: /esports
  image: /slides/target.svg
