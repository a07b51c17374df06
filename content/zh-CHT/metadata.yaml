routes:
  home:
    title: 體育投注、場中賠率與娛樂城
    description: 在{{brand}}投注{{sportCount}}種運動與電競，賽前、場中都能下注，還有{{gameCount}}款娛樂城遊戲任您挑選。
    keywords: 體育投注, 場中賠率, 電競, 線上娛樂城
  sports:
    title: 體育投注賠率
    description: "{{brand}}各項運動即將開打的賽事與賠率，提供單關、過關、複式與提前兌現。"
    keywords: 體育投注, 運彩賠率, 即將開賽
  sport:
    title: "{{name}}投注賠率"
    description: "{{name}}：{{brand}}即將開打的賽事、最新賠率與場中投注。"
    keywords: "{{name}}, {{name}}投注, {{name}}賠率"
  sport-today:
    title: 今日{{name}}
    description: "{{name}}：今日開打的所有賽事與{{brand}}賠率。"
    keywords: 今日{{name}}, 今日賠率
  competition:
    title: "{{name}}賠率 – {{sport}}"
    description: "{{name}}（{{sport}}）：{{brand}}的賽程與投注賠率。"
    keywords: "{{name}}, {{name}}賠率, {{sport}}"
  match:
    title: "{{name}} – 賠率"
    description: "{{tournament}}（{{sport}}）{{name}}：{{brand}}的所有玩法與最新賠率。"
    keywords: "{{name}}, {{tournament}}, {{sport}}"
  live:
    title: 場中投注
    description: "{{brand}}進行中的賽事，比數與賠率即時更新。"
    keywords: 場中投注, 走地賠率, 即時比分
  live-sport:
    title: "{{name}}場中投注"
    description: "{{name}}：{{brand}}進行中的賽事、即時比數與賠率。"
    keywords: "{{name}}場中, 走地賠率"
  featured:
    title: 精選場中賽事
    description: "{{brand}}正在進行的熱門聯賽。"
    keywords: 精選賽事, 熱門場中賽事
  multi-view:
    title: 場中多視窗
    description: 在{{brand}}用一個畫面追蹤多場場中賽事與賠率。
    keywords: 多視窗, 釘選賽事
  favorites:
    title: 最愛的聯賽
    description: 您在{{brand}}追蹤的聯賽賽事與賠率。
    keywords: 最愛的聯賽
  schedule:
    title: 運動賽程
    description: "{{brand}}七天內的賽事，依開賽時間排列。"
    keywords: 運動賽程, 賽程表, 開賽時間
  search:
    title: 搜尋賽事
    description: 在{{brand}}尋找隊伍、選手或聯賽。
    keywords: 搜尋, 隊伍, 聯賽
  outrights:
    title: 冠軍賠率
    description: 在{{brand}}投注聯賽、盃賽或競速賽的冠軍。
    keywords: 冠軍投注, 冠軍玩法, 奪冠賠率
  outrights-of:
    title: "{{name}}冠軍賠率"
    description: "{{name}}：{{brand}}的總冠軍賠率。"
    keywords: "{{name}}冠軍, 奪冠賠率"
  top-tournaments:
    title: 熱門聯賽
    description: "{{brand}}各大賽事的比賽與賠率。"
    keywords: 熱門聯賽, 頂級聯賽
  top-tournaments-of:
    title: 熱門聯賽 – {{name}}
    description: "{{name}}：各大賽事與{{brand}}賠率。"
    keywords: "{{name}}, 熱門聯賽"
  korean:
    title: 韓式檢視
    description: "{{brand}}每場賽事的主要玩法，每列一種。"
    keywords: 韓式檢視, 賠率表
  korean-of:
    title: "{{name}}韓式檢視"
    description: "{{name}}：{{brand}}的主要玩法，每列一種。"
    keywords: "{{name}}, 韓式檢視"
  results:
    title: 運動賽果
    description: 在{{brand}}逐日查看最終比數與已結算的玩法。
    keywords: 運動賽果, 終場比數
  results-of:
    title: "{{name}}賽果"
    description: "{{name}}：{{brand}}的最終比數與已結算的玩法。"
    keywords: "{{name}}賽果, 比數"
  match-result:
    title: "{{name}} – 賽果"
    description: "{{tournament}}（{{sport}}）{{name}}：最終比數與{{brand}}各玩法的結算結果。"
    keywords: "{{name}}, 賽果, {{tournament}}"
  esports:
    title: 電競投注
    description: "{{brand}}提供絕對武力、Dota 2、英雄聯盟、特戰英豪等遊戲的場中與賽前賠率。"
    keywords: 電競投注, 電競賠率
  esport:
    title: "{{name}}電競賠率"
    description: "{{name}}：在{{brand}}投注系列賽與單張地圖，賽前、場中都可以。"
    keywords: "{{name}}, {{name}}投注, 電競"
  esport-results:
    title: 電競賽果
    description: "{{brand}}的系列賽比數與已結算的電競玩法。"
    keywords: 電競賽果, 地圖比數
  esport-outrights:
    title: 電競冠軍賠率
    description: 在{{brand}}投注電競賽事的冠軍。
    keywords: 電競冠軍, 賽事冠軍
  casino:
    title: 線上娛樂城
    description: 吃角子老虎、桌上遊戲、爆點遊戲與真人賭桌：{{brand}}共有{{gameCount}}款遊戲。
    keywords: 線上娛樂城, 老虎機, 桌上遊戲
  casino-category:
    title: "{{name}} – 線上娛樂城"
    description: "{{name}}：在{{brand}}娛樂城瀏覽並遊玩。"
    keywords: "{{name}}, 娛樂城遊戲"
  live-casino:
    title: 真人娛樂
    description: 在{{brand}}入座，與其他玩家同桌遊戲。
    keywords: 真人娛樂, 真人賭桌
  live-casino-category:
    title: "{{name}} – 真人娛樂"
    description: "{{name}}：加入{{brand}}的真人賭桌。"
    keywords: "{{name}}, 真人娛樂"
  casino-providers:
    title: 遊戲商
    description: 依遊戲商瀏覽{{brand}}娛樂城。
    keywords: 遊戲商, 遊戲工作室
  casino-provider:
    title: "{{name}}遊戲"
    description: "{{name}}在{{brand}}的所有遊戲。"
    keywords: "{{name}}, 遊戲商作品"
  casino-game:
    title: 玩{{name}}
    description: 在{{brand}}娛樂城玩{{name}}。
    keywords: "{{name}}, 娛樂城遊戲"
  casino-search:
    title: 尋找遊戲
    description: 依名稱、遊戲商或分類搜尋{{brand}}娛樂城。
    keywords: 遊戲搜尋
  casino-multi-view:
    title: 娛樂城多視窗
    description: 在{{brand}}同時並排玩多款遊戲。
    keywords: 娛樂城多視窗
  mystery-jackpots:
    title: 神秘彩金
    description: "{{brand}}目前的彩池與最新中獎紀錄。"
    keywords: 神秘彩金, 彩金得主
  promotions:
    title: 優惠活動與紅利
    description: "{{brand}}的儲值紅利、免費投注與免費旋轉，皆附條款。"
    keywords: 優惠活動, 首儲紅利, 免費投注
  house-rules:
    title: 投注規則
    description: "{{brand}}的投注限額、投注類型、結算與提前兌現。"
    keywords: 投注規則, 下注規則, 限額
  blog:
    title: 部落格
    description: "{{brand}}的賠率、場中投注與紅利指南，附計算範例。"
    keywords: 投注部落格, 投注教學
  faq:
    title: 常見問題
    description: 關於{{brand}}帳戶、投注、儲值提款、紅利與娛樂城的解答。
    keywords: 常見問題, 說明, 客服
  login:
    title: 登入
    description: 登入您的{{brand}}帳戶。
    keywords: 登入, 會員登入
  register:
    title: 開設帳戶
    description: 簡單三個步驟註冊{{brand}}。僅限成年人。
    keywords: 註冊, 新帳戶
  lost-password:
    title: 忘記密碼
    description: 取得連結，為您的{{brand}}帳戶設定新密碼。
    keywords: 忘記密碼, 重設密碼
  set-password:
    title: 設定新密碼
    description: 為您的{{brand}}帳戶選擇新密碼。
    keywords: 新密碼
  account:
    title: 您的帳戶
    description: 您在{{brand}}的基本資料、限額、訊息與紀錄。
    keywords: 帳戶, 個人資料
  deposit:
    title: 儲值
    description: 為您的{{brand}}帳戶儲值。
    keywords: 儲值, 錢包
  shared-slip:
    title: 分享的投注單
    description: 在{{brand}}開啟別人分享給您的選項。
    keywords: 分享的投注單
  agent-users:
    title: 代理帳戶
    description: 管理您在{{brand}}的下線帳戶。
    keywords: 代理, 下線帳戶
  agent-reports:
    title: 代理報表
    description: 您擔任{{brand}}代理的每月數據。
    keywords: 代理, 月報表
  desk:
    title: 員工後台
    description: "{{brand}}員工使用的後台。"
    keywords: 員工後台
  outbox:
    title: 示範寄件匣
    description: "{{brand}}示範站原本會寄出的郵件。"
    keywords: 示範寄件匣
  not-found:
    title: 找不到頁面
    description: "{{brand}}的這個網址沒有內容。"
    keywords: 找不到頁面

sports:
  squash: 壁球
  padel: 板式網球
  pickleball: 匹克球
  greyhound-racing: 賽狗
  harness-racing: 輕駕車賽馬
  speedway: 沙地摩托車賽
  rally: 拉力賽
  motorcycle-racing: 摩托車賽
  kabaddi: 卡巴迪
  lacrosse: 袋棍球
  netball: 籃網球
  gaelic-football: 蓋爾式足球
  hurling: 愛爾蘭板棍球
  pool: 花式撞球
  kickboxing: 踢拳
  wrestling: 角力
  swimming: 游泳
  sailing: 帆船
  rowing: 划船
  triathlon: 鐵人三項
  surfing: 衝浪
  speed-skating: 競速滑冰

esports:
  overwatch: 鬥陣特攻
  starcraft-2: 星海爭霸2
  rainbow-six: 虹彩六號
  rocket-league: 火箭聯盟
  call-of-duty: 決勝時刻
  king-of-glory: 王者榮耀
  mobile-legends: 無盡對決
  arena-of-valor: 傳說對決
  hearthstone: 爐石戰記
  warcraft-3: 魔獸爭霸3
  fortnite: 要塞英雄
  apex-legends: Apex英雄
  pubg: 絕地求生
