routes:
  home:
    title: 体育投注、滚球赔率与娱乐场
    description: 在{{brand}}投注{{sportCount}}种体育和电竞项目，赛前、滚球皆可，另有{{gameCount}}款娱乐场游戏可选。
    keywords: 体育投注, 滚球赔率, 电竞, 在线娱乐场
  sports:
    title: 体育投注赔率
    description: "{{brand}}各项体育即将开始的赛事和赔率，支持单关、串关、复式和提前结算。"
    keywords: 体育投注, 投注赔率, 即将开赛
  sport:
    title: "{{name}}投注赔率"
    description: "{{name}}：{{brand}}即将开始的赛事、最新赔率和滚球投注。"
    keywords: "{{name}}, {{name}}投注, {{name}}赔率"
  sport-today:
    title: 今日{{name}}
    description: "{{name}}：今日开赛的全部赛事及{{brand}}赔率。"
    keywords: 今日{{name}}, 今日赔率
  competition:
    title: "{{name}}赔率 – {{sport}}"
    description: "{{name}}（{{sport}}）：{{brand}}的赛程和投注赔率。"
    keywords: "{{name}}, {{name}}赔率, {{sport}}"
  match:
    title: "{{name}} – 赔率"
    description: "{{tournament}}（{{sport}}）{{name}}：{{brand}}的全部盘口和最新赔率。"
    keywords: "{{name}}, {{tournament}}, {{sport}}"
  live:
    title: 滚球投注
    description: "{{brand}}正在进行的赛事，比分和赔率实时更新。"
    keywords: 滚球投注, 走地赔率, 即时比分
  live-sport:
    title: "{{name}}滚球投注"
    description: "{{name}}：{{brand}}正在进行的赛事、即时比分和赔率。"
    keywords: "{{name}}滚球, 走地赔率"
  featured:
    title: 精选滚球赛事
    description: "{{brand}}正在进行的热门联赛。"
    keywords: 精选赛事, 热门滚球
  multi-view:
    title: 滚球多屏
    description: 在{{brand}}一屏关注多场滚球赛事及其赔率。
    keywords: 多屏, 置顶赛事
  favorites:
    title: 收藏的联赛
    description: 您在{{brand}}关注的联赛的赛事和赔率。
    keywords: 收藏的联赛
  schedule:
    title: 体育赛程
    description: "{{brand}}七天内的赛事，按开赛时间排列。"
    keywords: 体育赛程, 赛程表, 开赛时间
  search:
    title: 搜索赛事
    description: 在{{brand}}查找球队、选手或联赛。
    keywords: 搜索, 球队, 联赛
  outrights:
    title: 冠军盘赔率
    description: 在{{brand}}投注联赛、杯赛或竞速赛的冠军。
    keywords: 冠军投注, 冠军盘, 夺冠赔率
  outrights-of:
    title: "{{name}}冠军盘赔率"
    description: "{{name}}：{{brand}}的总冠军赔率。"
    keywords: "{{name}}冠军盘, 夺冠赔率"
  top-tournaments:
    title: 热门联赛
    description: "{{brand}}各大赛事的比赛和赔率。"
    keywords: 热门联赛, 顶级联赛
  top-tournaments-of:
    title: 热门联赛 – {{name}}
    description: "{{name}}：各大赛事及{{brand}}赔率。"
    keywords: "{{name}}, 热门联赛"
  korean:
    title: 韩式视图
    description: "{{brand}}每场赛事的主要盘口，每行一个。"
    keywords: 韩式视图, 赔率列表
  korean-of:
    title: "{{name}}韩式视图"
    description: "{{name}}：{{brand}}的主要盘口，每行一个。"
    keywords: "{{name}}, 韩式视图"
  results:
    title: 体育赛果
    description: 在{{brand}}按日查看最终比分和已结算盘口。
    keywords: 体育赛果, 完场比分
  results-of:
    title: "{{name}}赛果"
    description: "{{name}}：{{brand}}的最终比分和已结算盘口。"
    keywords: "{{name}}赛果, 比分"
  match-result:
    title: "{{name}} – 赛果"
    description: "{{tournament}}（{{sport}}）{{name}}：最终比分及{{brand}}各盘口的结算结果。"
    keywords: "{{name}}, 赛果, {{tournament}}"
  esports:
    title: 电竞投注
    description: "{{brand}}提供反恐精英、Dota 2、英雄联盟、无畏契约等项目的滚球和赛前赔率。"
    keywords: 电竞投注, 电竞赔率
  esport:
    title: "{{name}}电竞赔率"
    description: "{{name}}：在{{brand}}投注系列赛和单张地图，赛前、赛中皆可。"
    keywords: "{{name}}, {{name}}投注, 电竞"
  esport-results:
    title: 电竞赛果
    description: "{{brand}}的系列赛比分和已结算电竞盘口。"
    keywords: 电竞赛果, 地图比分
  esport-outrights:
    title: 电竞冠军盘赔率
    description: 在{{brand}}投注电竞赛事的冠军。
    keywords: 电竞冠军盘, 赛事冠军
  casino:
    title: 在线娱乐场
    description: 老虎机、桌面游戏、爆点游戏和真人赌桌：{{brand}}共有{{gameCount}}款游戏。
    keywords: 在线娱乐场, 老虎机, 桌面游戏
  casino-category:
    title: "{{name}} – 在线娱乐场"
    description: "{{name}}：在{{brand}}娱乐场浏览并畅玩。"
    keywords: "{{name}}, 娱乐场游戏"
  live-casino:
    title: 真人娱乐场
    description: 在{{brand}}入座，与其他玩家同桌游戏。
    keywords: 真人娱乐场, 真人赌桌
  live-casino-category:
    title: "{{name}} – 真人娱乐场"
    description: "{{name}}：加入{{brand}}的真人赌桌。"
    keywords: "{{name}}, 真人娱乐场"
  casino-providers:
    title: 游戏厂商
    description: 按游戏厂商浏览{{brand}}娱乐场。
    keywords: 游戏厂商, 游戏工作室
  casino-provider:
    title: "{{name}}游戏"
    description: "{{name}}在{{brand}}的全部游戏。"
    keywords: "{{name}}, 厂商游戏"
  casino-game:
    title: 玩{{name}}
    description: 在{{brand}}娱乐场玩{{name}}。
    keywords: "{{name}}, 娱乐场游戏"
  casino-search:
    title: 查找游戏
    description: 按名称、厂商或分类搜索{{brand}}娱乐场。
    keywords: 游戏搜索
  casino-multi-view:
    title: 娱乐场多屏
    description: 在{{brand}}同屏玩多款游戏。
    keywords: 娱乐场多屏
  mystery-jackpots:
    title: 神秘奖池
    description: "{{brand}}的当前奖池和最新中奖记录。"
    keywords: 神秘奖池, 奖池得主
  promotions:
    title: 优惠活动与红利
    description: "{{brand}}的存款红利、免费投注和免费旋转，均附条款。"
    keywords: 优惠活动, 迎新红利, 免费投注
  house-rules:
    title: 投注规则
    description: "{{brand}}的投注限额、投注类型、结算和提前结算。"
    keywords: 投注规则, 博彩规则, 限额
  blog:
    title: 博客
    description: "{{brand}}的赔率、滚球投注和红利指南，附计算实例。"
    keywords: 投注博客, 投注攻略
  faq:
    title: 常见问题
    description: 关于{{brand}}账户、投注、存取款、红利和娱乐场的解答。
    keywords: 常见问题, 帮助, 客服
  login:
    title: 登录
    description: 登录您的{{brand}}账户。
    keywords: 登录, 账户登录
  register:
    title: 开设账户
    description: 简单三步注册{{brand}}。仅限成年人。
    keywords: 注册, 新账户
  lost-password:
    title: 忘记密码
    description: 获取链接，为您的{{brand}}账户设置新密码。
    keywords: 忘记密码, 重置密码
  set-password:
    title: 设置新密码
    description: 为您的{{brand}}账户选择新密码。
    keywords: 新密码
  account:
    title: 您的账户
    description: 您在{{brand}}的资料、限额、消息和记录。
    keywords: 账户, 个人资料
  deposit:
    title: 存款
    description: 向您的{{brand}}账户存款。
    keywords: 存款, 钱包
  shared-slip:
    title: 分享的投注单
    description: 在{{brand}}打开他人分享给您的选项。
    keywords: 分享的投注单
  agent-users:
    title: 代理账户
    description: 管理您在{{brand}}的下级账户。
    keywords: 代理, 下级账户
  agent-reports:
    title: 代理报表
    description: 您作为{{brand}}代理的月度数据。
    keywords: 代理, 月度报表
  desk:
    title: 员工工作台
    description: "{{brand}}员工使用的工作台。"
    keywords: 员工工作台
  outbox:
    title: 演示发件箱
    description: "{{brand}}演示站本应发出的邮件。"
    keywords: 演示发件箱
  not-found:
    title: 页面不存在
    description: "{{brand}}的此网址没有内容。"
    keywords: 页面不存在

sports:
  squash: 壁球
  padel: 板式网球
  pickleball: 匹克球
  greyhound-racing: 赛狗
  harness-racing: 轻驾车赛马
  speedway: 沙地摩托车赛
  rally: 拉力赛
  motorcycle-racing: 摩托车赛
  kabaddi: 卡巴迪
  lacrosse: 棍网球
  netball: 无挡板篮球
  gaelic-football: 盖尔式足球
  hurling: 爱尔兰曲棍球
  pool: 美式台球
  kickboxing: 踢拳
  wrestling: 摔跤
  swimming: 游泳
  sailing: 帆船
  rowing: 赛艇
  triathlon: 铁人三项
  surfing: 冲浪
  speed-skating: 速度滑冰

esports:
  overwatch: 守望先锋
  starcraft-2: 星际争霸2
  rainbow-six: 彩虹六号
  rocket-league: 火箭联盟
  call-of-duty: 使命召唤
  king-of-glory: 王者荣耀
  mobile-legends: 无尽对决
  arena-of-valor: 传说对决
  hearthstone: 炉石传说
  warcraft-3: 魔兽争霸3
  fortnite: 堡垒之夜
  apex-legends: Apex英雄
  pubg: 绝地求生
