routes:
  home:
    title: Ставки на спорт, лайв и казино
    description: "Ставки до матча и в лайве в {{brand}}. Видов спорта и киберспорта: {{sportCount}}, игр казино: {{gameCount}}."
    keywords: ставки на спорт, коэффициенты лайв, киберспорт, онлайн-казино
  sports:
    title: Линия ставок на спорт
    description: "Предстоящие матчи и коэффициенты во всех видах спорта в {{brand}}: ординары, экспрессы, системы и продажа ставок."
    keywords: ставки на спорт, линия, коэффициенты, предстоящие матчи
  sport:
    title: "{{name}}: ставки и коэффициенты"
    description: "{{name}}: предстоящие события, свежие коэффициенты и ставки в лайве в {{brand}}."
    keywords: "{{name}}, {{name}} ставки, {{name}} коэффициенты"
  sport-today:
    title: "{{name}} сегодня"
    description: "{{name}}: всё, что начинается сегодня, с коэффициентами от {{brand}}."
    keywords: "{{name}} сегодня, коэффициенты на сегодня"
  competition:
    title: "{{name}}: коэффициенты — {{sport}}"
    description: "{{name}} ({{sport}}): расписание матчей и коэффициенты в {{brand}}."
    keywords: "{{name}}, {{name}} коэффициенты, {{sport}}"
  match:
    title: "{{name}}: коэффициенты"
    description: "{{name}}, {{tournament}} ({{sport}}): все рынки и свежие коэффициенты в {{brand}}."
    keywords: "{{name}}, {{tournament}}, {{sport}}"
  live:
    title: Ставки в лайве
    description: "Матчи, которые идут сейчас: счёт и коэффициенты в реальном времени в {{brand}}."
    keywords: ставки лайв, коэффициенты лайв, счёт онлайн
  live-sport:
    title: "{{name}}: ставки в лайве"
    description: "{{name}}: что идёт сейчас, со счётом и коэффициентами в реальном времени в {{brand}}."
    keywords: "{{name}} лайв, коэффициенты лайв"
  featured:
    title: Главное в лайве
    description: Топ-турниры, которые идут сейчас в {{brand}}.
    keywords: главные матчи, топ-события лайв
  multi-view:
    title: Лайв-мультиэкран
    description: Следите за множеством матчей и их коэффициентами на одном экране в {{brand}}.
    keywords: мультиэкран, закреплённые матчи
  favorites:
    title: Избранные турниры
    description: Матчи и коэффициенты турниров, за которыми вы следите в {{brand}}.
    keywords: избранные турниры
  schedule:
    title: Расписание матчей
    description: Матчи на семь дней по времени начала в {{brand}}.
    keywords: расписание матчей, календарь игр, время начала
  search:
    title: Поиск матчей
    description: Найдите команду, игрока или турнир в {{brand}}.
    keywords: поиск, команды, турниры
  outrights:
    title: Долгосрочные ставки
    description: Поставьте на победителя лиги, кубка или гонки в {{brand}}.
    keywords: долгосрочные ставки, ставки на чемпиона, коэффициенты на победителя
  outrights-of:
    title: "{{name}}: долгосрочные ставки"
    description: "{{name}}: коэффициенты на итоговых победителей в {{brand}}."
    keywords: "{{name}} долгосрочные ставки, коэффициенты на победителя"
  top-tournaments:
    title: Топ-турниры
    description: Матчи и коэффициенты крупнейших соревнований в {{brand}}.
    keywords: топ-турниры, топ-лиги
  top-tournaments-of:
    title: Топ-турниры — {{name}}
    description: "{{name}}: крупнейшие соревнования и коэффициенты на них в {{brand}}."
    keywords: "{{name}}, топ-турниры"
  korean:
    title: Корейский вид
    description: Основные рынки каждого матча, по одному в строке, в {{brand}}.
    keywords: корейский вид, список коэффициентов
  korean-of:
    title: "{{name}}: корейский вид"
    description: "{{name}}: основные рынки, по одному в строке, в {{brand}}."
    keywords: "{{name}}, корейский вид"
  results:
    title: Результаты матчей
    description: Итоговый счёт и рассчитанные рынки по дням в {{brand}}.
    keywords: результаты матчей, итоговый счёт
  results-of:
    title: "{{name}}: результаты"
    description: "{{name}}: итоговый счёт и рассчитанные рынки в {{brand}}."
    keywords: "{{name}} результаты, счёт"
  match-result:
    title: "{{name}}: результат"
    description: "{{name}}, {{tournament}} ({{sport}}): итоговый счёт и расчёт каждого рынка в {{brand}}."
    keywords: "{{name}}, результат, {{tournament}}"
  esports:
    title: Ставки на киберспорт
    description: Лайв и линия на Counter-Strike, Dota 2, League of Legends, Valorant и другие игры в {{brand}}.
    keywords: ставки на киберспорт, коэффициенты на киберспорт
  esport:
    title: "{{name}}: коэффициенты на киберспорт"
    description: "{{name}}: ставки на серии и отдельные карты до и во время матча в {{brand}}."
    keywords: "{{name}}, {{name}} ставки, киберспорт"
  esport-results:
    title: Результаты киберспорта
    description: Счёт серий и рассчитанные киберспортивные рынки в {{brand}}.
    keywords: результаты киберспорта, счёт по картам
  esport-outrights:
    title: Долгосрочные ставки на киберспорт
    description: Поставьте на победителя киберспортивного турнира в {{brand}}.
    keywords: долгосрочные ставки на киберспорт, победитель турнира
  casino:
    title: Онлайн-казино
    description: "Слоты, настольные игры, краш-игры и лайв-столы в {{brand}}. Всего игр: {{gameCount}}."
    keywords: онлайн-казино, слоты, настольные игры
  casino-category:
    title: "{{name}} — онлайн-казино"
    description: "{{name}}: выбирайте и играйте в казино {{brand}}."
    keywords: "{{name}}, игры казино"
  live-casino:
    title: Лайв-казино
    description: Займите место за общим столом с другими игроками в {{brand}}.
    keywords: лайв-казино, лайв-столы
  live-casino-category:
    title: "{{name}} — лайв-казино"
    description: "{{name}}: садитесь за лайв-стол в {{brand}}."
    keywords: "{{name}}, лайв-казино"
  casino-providers:
    title: Провайдеры игр
    description: Игры казино {{brand}} по провайдерам.
    keywords: провайдеры игр, студии казино
  casino-provider:
    title: Игры от {{name}}
    description: Все игры от {{name}} в {{brand}}.
    keywords: "{{name}}, игры провайдера"
  casino-game:
    title: "{{name}}: играть онлайн"
    description: Игра «{{name}}» в казино {{brand}}.
    keywords: "{{name}}, игра казино"
  casino-search:
    title: Найти игру
    description: Поиск в казино {{brand}} по названию, провайдеру или категории.
    keywords: поиск игр
  casino-multi-view:
    title: Мультиэкран казино
    description: Играйте в несколько игр одновременно в {{brand}}.
    keywords: мультиэкран казино
  mystery-jackpots:
    title: Тайные джекпоты
    description: Текущие фонды и последние выигрыши джекпотов в {{brand}}.
    keywords: тайные джекпоты, победители джекпотов
  promotions:
    title: Акции и бонусы
    description: Бонусы на депозит, фрибеты и фриспины в {{brand}} с условиями каждой акции.
    keywords: акции, приветственный бонус, фрибеты
  house-rules:
    title: Правила
    description: Лимиты, типы ставок, расчёт и продажа ставок в {{brand}}.
    keywords: правила букмекера, правила приёма ставок, лимиты
  blog:
    title: Блог
    description: Статьи от {{brand}} о коэффициентах, ставках в лайве и бонусах с примерами расчётов.
    keywords: блог о ставках, школа ставок
  faq:
    title: Частые вопросы
    description: Ответы о счёте, ставках, платежах, бонусах и казино в {{brand}}.
    keywords: частые вопросы, помощь, поддержка
  login:
    title: Вход
    description: Войдите в свой счёт в {{brand}}.
    keywords: вход, личный кабинет
  register:
    title: Открыть счёт
    description: Зарегистрируйтесь в {{brand}} за три коротких шага. Только для совершеннолетних.
    keywords: регистрация, новый счёт
  lost-password:
    title: Восстановление пароля
    description: Получите ссылку, чтобы задать новый пароль для счёта в {{brand}}.
    keywords: забыл пароль, сброс пароля
  set-password:
    title: Новый пароль
    description: Выберите новый пароль для своего счёта в {{brand}}.
    keywords: новый пароль
  account:
    title: Ваш счёт
    description: Ваши данные, лимиты, сообщения и история в {{brand}}.
    keywords: счёт, профиль
  deposit:
    title: Пополнение счёта
    description: Пополните свой счёт в {{brand}}.
    keywords: депозит, касса
  shared-slip:
    title: Купон по ссылке
    description: Откройте исходы, которыми с вами поделились в {{brand}}.
    keywords: купон по ссылке
  agent-users:
    title: Кабинет агента
    description: Управляйте счетами своей сети в {{brand}}.
    keywords: агент, субсчета
  agent-reports:
    title: Отчёт агента
    description: Ваши показатели за месяц как агента {{brand}}.
    keywords: агент, отчёт за месяц
  desk:
    title: Бэк-офис
    description: Рабочее место сотрудников {{brand}}.
    keywords: бэк-офис
  outbox:
    title: Демо-почта
    description: Письма, которые отправила бы демоверсия {{brand}}.
    keywords: демо-почта
  not-found:
    title: Страница не найдена
    description: По этому адресу на {{brand}} ничего нет.
    keywords: страница не найдена

sports:
  squash: Сквош
  padel: Падел
  pickleball: Пиклбол
  greyhound-racing: Собачьи бега
  harness-racing: Рысистые бега
  speedway: Спидвей
  rally: Ралли
  motorcycle-racing: Мотогонки
  kabaddi: Кабадди
  lacrosse: Лакросс
  netball: Нетбол
  gaelic-football: Гэльский футбол
  hurling: Хёрлинг
  pool: Пул
  kickboxing: Кикбоксинг
  wrestling: Борьба
  swimming: Плавание
  sailing: Парусный спорт
  rowing: Академическая гребля
  triathlon: Триатлон
  surfing: Сёрфинг
  speed-skating: Конькобежный спорт

esports:
  overwatch: Overwatch
  starcraft-2: StarCraft 2
  rainbow-six: Rainbow Six
  rocket-league: Rocket League
  call-of-duty: Call of Duty
  king-of-glory: King of Glory
  mobile-legends: Mobile Legends
  arena-of-valor: Arena of Valor
  hearthstone: Hearthstone
  warcraft-3: Warcraft 3
  fortnite: Fortnite
  apex-legends: Apex Legends
  pubg: PUBG
