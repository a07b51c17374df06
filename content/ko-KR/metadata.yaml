routes:
  home:
    title: 스포츠 베팅, 라이브 배당, 카지노
    description: "{{brand}}에서 {{sportCount}}개 스포츠·e스포츠 종목에 경기 전과 경기 중 베팅하고, {{gameCount}}개 카지노 게임을 즐겨 보세요."
    keywords: 스포츠 베팅, 라이브 배당, e스포츠, 온라인 카지노
  sports:
    title: 스포츠 베팅 배당
    description: "{{brand}}의 전 종목 예정 경기와 배당. 싱글, 조합, 시스템, 캐시아웃을 지원합니다."
    keywords: 스포츠 베팅, 배당률, 예정 경기
  sport:
    title: "{{name}} 베팅 배당"
    description: "{{name}}: {{brand}}의 예정 경기, 최신 배당, 라이브 베팅."
    keywords: "{{name}}, {{name}} 베팅, {{name}} 배당"
  sport-today:
    title: 오늘의 {{name}}
    description: "{{name}}: 오늘 시작하는 모든 경기와 {{brand}}의 배당."
    keywords: 오늘 {{name}}, 오늘의 배당
  competition:
    title: "{{name}} 배당 – {{sport}}"
    description: "{{name}}({{sport}}): {{brand}}의 경기 일정과 베팅 배당."
    keywords: "{{name}}, {{name}} 배당, {{sport}}"
  match:
    title: "{{name}} – 배당"
    description: "{{tournament}}({{sport}}) {{name}}: {{brand}}의 모든 마켓과 최신 배당."
    keywords: "{{name}}, {{tournament}}, {{sport}}"
  live:
    title: 라이브 베팅
    description: 지금 진행 중인 경기의 점수와 배당을 {{brand}}에서 실시간으로 확인하세요.
    keywords: 라이브 베팅, 실시간 배당, 라이브 스코어
  live-sport:
    title: "{{name}} 라이브 베팅"
    description: "{{name}}: 지금 진행 중인 경기와 {{brand}}의 실시간 점수 및 배당."
    keywords: "{{name}} 라이브, 실시간 배당"
  featured:
    title: 추천 라이브 경기
    description: 지금 진행 중인 주요 대회를 {{brand}}에서 만나 보세요.
    keywords: 추천 경기, 주요 라이브 경기
  multi-view:
    title: 라이브 멀티뷰
    description: "{{brand}}에서 여러 라이브 경기와 배당을 한 화면으로 지켜보세요."
    keywords: 멀티뷰, 고정한 경기
  favorites:
    title: 즐겨찾는 대회
    description: "{{brand}}에서 즐겨찾는 대회의 경기와 배당입니다."
    keywords: 즐겨찾는 대회
  schedule:
    title: 스포츠 일정
    description: "{{brand}}의 7일간 경기를 시작 시간순으로 확인하세요."
    keywords: 스포츠 일정, 경기 일정, 경기 시간
  search:
    title: 경기 검색
    description: "{{brand}}에서 팀, 선수, 대회를 찾아보세요."
    keywords: 검색, 팀, 대회
  outrights:
    title: 아웃라이트 배당
    description: "{{brand}}에서 리그, 컵 대회, 레이스의 우승자에 베팅하세요."
    keywords: 아웃라이트 베팅, 우승팀 맞히기, 우승 배당
  outrights-of:
    title: "{{name}} 아웃라이트 배당"
    description: "{{name}}: {{brand}}의 최종 우승 배당."
    keywords: "{{name}} 아웃라이트, 우승 배당"
  top-tournaments:
    title: 주요 대회
    description: 가장 큰 대회들의 경기와 배당을 {{brand}}에서 확인하세요.
    keywords: 주요 대회, 주요 리그
  top-tournaments-of:
    title: 주요 대회 – {{name}}
    description: "{{name}}: 가장 큰 대회와 {{brand}}의 배당."
    keywords: "{{name}}, 주요 대회"
  korean:
    title: 한국식 보기
    description: "{{brand}}에서 모든 경기의 주요 마켓을 한 줄에 하나씩 확인하세요."
    keywords: 한국식 보기, 배당표
  korean-of:
    title: "{{name}} 한국식 보기"
    description: "{{name}}: {{brand}}의 주요 마켓을 한 줄에 하나씩."
    keywords: "{{name}}, 한국식 보기"
  results:
    title: 스포츠 경기 결과
    description: "{{brand}}에서 날짜별 최종 점수와 정산된 마켓을 확인하세요."
    keywords: 경기 결과, 최종 스코어
  results-of:
    title: "{{name}} 경기 결과"
    description: "{{name}}: {{brand}}의 최종 점수와 정산된 마켓."
    keywords: "{{name}} 경기 결과, 스코어"
  match-result:
    title: "{{name}} – 결과"
    description: "{{tournament}}({{sport}}) {{name}}: 최종 점수와 {{brand}}의 마켓별 정산 결과."
    keywords: "{{name}}, 경기 결과, {{tournament}}"
  esports:
    title: e스포츠 베팅
    description: 카운터 스트라이크, 도타 2, 리그 오브 레전드, 발로란트 등의 라이브 및 예정 경기 배당을 {{brand}}에서 확인하세요.
    keywords: e스포츠 베팅, e스포츠 배당
  esport:
    title: "{{name}} e스포츠 배당"
    description: "{{name}}: {{brand}}에서 경기 전과 경기 중에 시리즈와 개별 맵에 베팅하세요."
    keywords: "{{name}}, {{name}} 베팅, e스포츠"
  esport-results:
    title: e스포츠 경기 결과
    description: "{{brand}}의 시리즈 스코어와 정산된 e스포츠 마켓입니다."
    keywords: e스포츠 경기 결과, 맵 스코어
  esport-outrights:
    title: e스포츠 아웃라이트 배당
    description: "{{brand}}에서 e스포츠 대회 우승팀에 베팅하세요."
    keywords: e스포츠 아웃라이트, 대회 우승팀
  casino:
    title: 온라인 카지노
    description: 슬롯, 테이블 게임, 크래시 게임, 라이브 테이블까지 {{brand}}의 {{gameCount}}개 게임.
    keywords: 온라인 카지노, 슬롯, 테이블 게임
  casino-category:
    title: "{{name}} – 온라인 카지노"
    description: "{{name}}: {{brand}} 카지노에서 둘러보고 플레이하세요."
    keywords: "{{name}}, 카지노 게임"
  live-casino:
    title: 라이브 카지노
    description: "{{brand}}에서 다른 플레이어와 같은 테이블에 앉아 보세요."
    keywords: 라이브 카지노, 라이브 테이블
  live-casino-category:
    title: "{{name}} – 라이브 카지노"
    description: "{{name}}: {{brand}}의 라이브 테이블에 참여하세요."
    keywords: "{{name}}, 라이브 카지노"
  casino-providers:
    title: 게임사
    description: "{{brand}} 카지노를 게임사별로 둘러보세요."
    keywords: 게임사, 카지노 스튜디오
  casino-provider:
    title: "{{name}} 게임"
    description: "{{brand}}에서 제공하는 {{name}}의 모든 게임입니다."
    keywords: "{{name}}, 게임사별 게임"
  casino-game:
    title: "{{name}} 플레이"
    description: "{{brand}} 카지노에서 {{name}} 게임을 플레이하세요."
    keywords: "{{name}}, 카지노 게임"
  casino-search:
    title: 게임 찾기
    description: "{{brand}} 카지노를 제목, 게임사, 카테고리로 검색하세요."
    keywords: 게임 검색
  casino-multi-view:
    title: 카지노 멀티뷰
    description: "{{brand}}에서 여러 게임을 나란히 플레이하세요."
    keywords: 카지노 멀티뷰
  mystery-jackpots:
    title: 미스터리 잭팟
    description: "{{brand}}의 현재 적립금과 최근 잭팟 당첨 내역입니다."
    keywords: 미스터리 잭팟, 잭팟 당첨자
  promotions:
    title: 프로모션과 보너스
    description: "{{brand}}의 입금 보너스, 무료 베팅, 무료 스핀을 조건과 함께 확인하세요."
    keywords: 프로모션, 가입 보너스, 무료 베팅
  house-rules:
    title: 베팅 규정
    description: "{{brand}}의 베팅 한도, 베팅 유형, 정산, 캐시아웃 규정입니다."
    keywords: 베팅 규정, 베팅 규칙, 한도
  blog:
    title: 블로그
    description: 배당, 라이브 베팅, 보너스를 계산 예시와 함께 설명하는 {{brand}}의 가이드입니다.
    keywords: 베팅 블로그, 베팅 가이드
  faq:
    title: 자주 묻는 질문
    description: "{{brand}}의 계정, 베팅, 입출금, 보너스, 카지노에 관한 답변입니다."
    keywords: FAQ, 도움말, 고객센터
  login:
    title: 로그인
    description: "{{brand}} 계정에 로그인하세요."
    keywords: 로그인, 계정 접속
  register:
    title: 계정 만들기
    description: 간단한 세 단계로 {{brand}}에 가입하세요. 성인 전용입니다.
    keywords: 회원가입, 새 계정
  lost-password:
    title: 비밀번호 찾기
    description: "{{brand}} 계정의 새 비밀번호를 설정할 링크를 받으세요."
    keywords: 비밀번호 찾기, 비밀번호 재설정
  set-password:
    title: 새 비밀번호 설정
    description: "{{brand}} 계정의 새 비밀번호를 정하세요."
    keywords: 새 비밀번호
  account:
    title: 내 계정
    description: "{{brand}}의 내 정보, 한도, 메시지, 내역입니다."
    keywords: 계정, 프로필
  deposit:
    title: 입금
    description: "{{brand}} 계정에 입금하세요."
    keywords: 입금, 입출금
  shared-slip:
    title: 공유된 베팅 슬립
    description: "{{brand}}에서 공유받은 선택 항목을 열어 보세요."
    keywords: 공유된 베팅 슬립
  agent-users:
    title: 에이전트 계정
    description: "{{brand}}에서 하위 계정을 관리하세요."
    keywords: 에이전트, 하위 계정
  agent-reports:
    title: 에이전트 보고서
    description: "{{brand}} 에이전트의 월별 실적입니다."
    keywords: 에이전트, 월간 보고서
  desk:
    title: 운영 데스크
    description: "{{brand}} 운영진을 위한 데스크입니다."
    keywords: 운영 데스크
  outbox:
    title: 데모 발신함
    description: "{{brand}} 데모가 실제였다면 발송했을 메일입니다."
    keywords: 데모 발신함
  not-found:
    title: 페이지를 찾을 수 없습니다
    description: "{{brand}}의 이 주소에는 아무것도 없습니다."
    keywords: 페이지를 찾을 수 없음

sports:
  squash: 스쿼시
  padel: 파델
  pickleball: 피클볼
  greyhound-racing: 그레이하운드 경주
  harness-racing: 마차 경주
  speedway: 스피드웨이
  rally: 랠리
  motorcycle-racing: 모터사이클 레이싱
  kabaddi: 카바디
  lacrosse: 라크로스
  netball: 넷볼
  gaelic-football: 게일릭 풋볼
  hurling: 헐링
  pool: 포켓볼
  kickboxing: 킥복싱
  wrestling: 레슬링
  swimming: 수영
  sailing: 요트
  rowing: 조정
  triathlon: 트라이애슬론
  surfing: 서핑
  speed-skating: 스피드 스케이팅

esports:
  overwatch: 오버워치
  starcraft-2: 스타크래프트 2
  rainbow-six: 레인보우 식스
  rocket-league: 로켓 리그
  call-of-duty: 콜 오브 듀티
  king-of-glory: 왕자영요
  mobile-legends: 모바일 레전드
  arena-of-valor: 펜타스톰
  hearthstone: 하스스톤
  warcraft-3: 워크래프트 3
  fortnite: 포트나이트
  apex-legends: 에이펙스 레전드
  pubg: 배틀그라운드
