routes:
  home:
    title: Sports betting, live odds and casino
    description: Bet on {{sportCount}} sports and esports, before the start and in play, and choose from {{gameCount}} casino games at {{brand}}.
    keywords: sports betting, live odds, esports, online casino
  sports:
    title: Sports betting odds
    description: Upcoming matches and odds in every sport at {{brand}}, with singles, combos, systems and cashout.
    keywords: sports betting, betting odds, upcoming matches
  sport:
    title: "{{name}} betting odds"
    description: "{{name}}: upcoming events, the latest odds and live betting at {{brand}}."
    keywords: "{{name}}, {{name}} betting, {{name}} odds"
  sport-today:
    title: "{{name}} today"
    description: "{{name}}: everything that starts today, with odds from {{brand}}."
    keywords: "{{name}} today, today's odds"
  competition:
    title: "{{name}} odds – {{sport}}"
    description: "{{name}} ({{sport}}): fixtures and betting odds at {{brand}}."
    keywords: "{{name}}, {{name}} odds, {{sport}}"
  match:
    title: "{{name}} – odds"
    description: "{{name}} in {{tournament}} ({{sport}}): every market and the latest odds at {{brand}}."
    keywords: "{{name}}, {{tournament}}, {{sport}}"
  live:
    title: Live betting
    description: Matches in play now, with scores and odds that move as they happen at {{brand}}.
    keywords: live betting, in-play odds, live scores
  live-sport:
    title: "{{name}} live betting"
    description: "{{name}}: what is in play now, with live scores and odds at {{brand}}."
    keywords: "{{name}} live, in-play odds"
  featured:
    title: Featured live matches
    description: The top tournaments that are in play now at {{brand}}.
    keywords: featured matches, top live events
  multi-view:
    title: Live multi-view
    description: Follow many live matches and their odds on one screen at {{brand}}.
    keywords: multi-view, pinned matches
  favorites:
    title: Favorite tournaments
    description: Matches and odds from the tournaments that you follow at {{brand}}.
    keywords: favorite tournaments
  schedule:
    title: Sports schedule
    description: Seven days of matches by start time at {{brand}}.
    keywords: sports schedule, fixtures, start times
  search:
    title: Search matches
    description: Find a team, a player or a tournament at {{brand}}.
    keywords: search, teams, tournaments
  outrights:
    title: Outright odds
    description: Back the winner of a league, a cup or a race at {{brand}}.
    keywords: outright betting, futures, winner odds
  outrights-of:
    title: "{{name}} outright odds"
    description: "{{name}}: odds on the overall winners at {{brand}}."
    keywords: "{{name}} outrights, winner odds"
  top-tournaments:
    title: Top tournaments
    description: Matches and odds from the biggest competitions at {{brand}}.
    keywords: top tournaments, top leagues
  top-tournaments-of:
    title: Top tournaments – {{name}}
    description: "{{name}}: the biggest competitions and their odds at {{brand}}."
    keywords: "{{name}}, top tournaments"
  korean:
    title: Korean view
    description: The main markets of every match, one to a row, at {{brand}}.
    keywords: Korean view, odds list
  korean-of:
    title: "{{name}} in Korean view"
    description: "{{name}}: the main markets, one to a row, at {{brand}}."
    keywords: "{{name}}, Korean view"
  results:
    title: Sports results
    description: Final scores and settled markets, day by day, at {{brand}}.
    keywords: sports results, final scores
  results-of:
    title: "{{name}} results"
    description: "{{name}}: final scores and settled markets at {{brand}}."
    keywords: "{{name}} results, scores"
  match-result:
    title: "{{name}} – result"
    description: "{{name}} in {{tournament}} ({{sport}}): the final score and how each market was settled at {{brand}}."
    keywords: "{{name}}, result, {{tournament}}"
  esports:
    title: Esports betting
    description: Live and upcoming odds on Counter-Strike, Dota 2, League of Legends, Valorant and more at {{brand}}.
    keywords: esports betting, esports odds
  esport:
    title: "{{name}} esports odds"
    description: "{{name}}: bet on series and single maps, before and during the match, at {{brand}}."
    keywords: "{{name}}, {{name}} betting, esports"
  esport-results:
    title: Esports results
    description: Series scores and settled esports markets at {{brand}}.
    keywords: esports results, map scores
  esport-outrights:
    title: Esports outright odds
    description: Back the winner of an esports tournament at {{brand}}.
    keywords: esports outrights, tournament winner
  casino:
    title: Online casino
    description: "Slots, table games, crash games and live tables: {{gameCount}} games at {{brand}}."
    keywords: online casino, slots, table games
  casino-category:
    title: "{{name}} – online casino"
    description: "{{name}}: browse and play in the {{brand}} casino."
    keywords: "{{name}}, casino games"
  live-casino:
    title: Live casino
    description: Take a seat at a table shared with other players at {{brand}}.
    keywords: live casino, live tables
  live-casino-category:
    title: "{{name}} – live casino"
    description: "{{name}}: join a live table at {{brand}}."
    keywords: "{{name}}, live casino"
  casino-providers:
    title: Game providers
    description: Browse the {{brand}} casino by game provider.
    keywords: game providers, casino studios
  casino-provider:
    title: "{{name}} games"
    description: All the games of {{name}} at {{brand}}.
    keywords: "{{name}}, provider games"
  casino-game:
    title: Play {{name}}
    description: Play {{name}} in the {{brand}} casino.
    keywords: "{{name}}, casino game"
  casino-search:
    title: Find a game
    description: Search the {{brand}} casino by title, provider or category.
    keywords: game search
  casino-multi-view:
    title: Casino multi-view
    description: Play several games side by side at {{brand}}.
    keywords: casino multi-view
  mystery-jackpots:
    title: Mystery jackpots
    description: The current pots and the latest jackpot wins at {{brand}}.
    keywords: mystery jackpots, jackpot winners
  promotions:
    title: Promotions and bonuses
    description: Deposit bonuses, free bets and free spins at {{brand}}, each with its terms.
    keywords: promotions, welcome bonus, free bets
  house-rules:
    title: House rules
    description: Stake limits, bet types, settlement and cashout at {{brand}}.
    keywords: house rules, betting rules, limits
  blog:
    title: Blog
    description: Guides to odds, live betting and bonuses from {{brand}}, with worked examples.
    keywords: betting blog, betting guides
  faq:
    title: Frequently asked questions
    description: Answers about accounts, bets, payments, bonuses and the casino at {{brand}}.
    keywords: FAQ, help, support
  login:
    title: Sign in
    description: Sign in to your {{brand}} account.
    keywords: sign in, login
  register:
    title: Open an account
    description: Register at {{brand}} in three short steps. For adults only.
    keywords: register, new account
  lost-password:
    title: Forgotten password
    description: Get a link to set a new password for your {{brand}} account.
    keywords: forgotten password, password reset
  set-password:
    title: Set a new password
    description: Choose a new password for your {{brand}} account.
    keywords: new password
  account:
    title: Your account
    description: Your details, limits, messages and history at {{brand}}.
    keywords: account, profile
  deposit:
    title: Deposit
    description: Add money to your {{brand}} account.
    keywords: deposit, cashier
  shared-slip:
    title: Shared betslip
    description: Open selections that someone has shared with you at {{brand}}.
    keywords: shared betslip
  agent-users:
    title: Agent accounts
    description: Manage the accounts under you at {{brand}}.
    keywords: agent, sub-accounts
  agent-reports:
    title: Agent report
    description: Your monthly figures as an agent of {{brand}}.
    keywords: agent, monthly report
  desk:
    title: Staff desk
    description: The desk for the staff of {{brand}}.
    keywords: staff desk
  outbox:
    title: Demo outbox
    description: The mail that the {{brand}} demo would have sent.
    keywords: demo outbox
  not-found:
    title: Page not found
    description: There is nothing at this address on {{brand}}.
    keywords: page not found

sports:
  squash: Squash
  padel: Padel
  pickleball: Pickleball
  greyhound-racing: Greyhound Racing
  harness-racing: Harness Racing
  speedway: Speedway
  rally: Rally
  motorcycle-racing: Motorcycle Racing
  kabaddi: Kabaddi
  lacrosse: Lacrosse
  netball: Netball
  gaelic-football: Gaelic Football
  hurling: Hurling
  pool: Pool
  kickboxing: Kickboxing
  wrestling: Wrestling
  swimming: Swimming
  sailing: Sailing
  rowing: Rowing
  triathlon: Triathlon
  surfing: Surfing
  speed-skating: Speed Skating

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
