- title: e스포츠가 처음이신가요?
  text: 시리즈, 맵, 라운드, 킬을 3분 만에 알려 드립니다.
  button: 가이드 읽기
  link: /esports-betting-guide
  image: /slides/target.svg
