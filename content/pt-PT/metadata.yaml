routes:
  home:
    title: Apostas desportivas, odds ao vivo e casino
    description: Aposte em {{sportCount}} desportos e eSports, antes do início e ao vivo, e escolha entre {{gameCount}} jogos de casino em {{brand}}.
    keywords: apostas desportivas, odds ao vivo, eSports, casino online
  sports:
    title: Odds de apostas desportivas
    description: Próximos jogos e odds de todos os desportos em {{brand}}, com simples, múltiplas, sistemas e cashout.
    keywords: apostas desportivas, odds de apostas, próximos jogos
  sport:
    title: "{{name}}: apostas e odds"
    description: "{{name}}: próximos eventos, as odds mais recentes e apostas ao vivo em {{brand}}."
    keywords: "{{name}}, apostas {{name}}, odds {{name}}"
  sport-today:
    title: "{{name}} hoje"
    description: "{{name}}: tudo o que começa hoje, com as odds {{brand}}."
    keywords: "{{name}} hoje, odds de hoje"
  competition:
    title: "{{name}}: odds – {{sport}}"
    description: "{{name}} ({{sport}}): calendário e odds de apostas em {{brand}}."
    keywords: "{{name}}, odds {{name}}, {{sport}}"
  match:
    title: "{{name}} – odds"
    description: "{{name}}, {{tournament}} ({{sport}}): todos os mercados e as odds mais recentes em {{brand}}."
    keywords: "{{name}}, {{tournament}}, {{sport}}"
  live:
    title: Apostas ao vivo
    description: Jogos a decorrer agora, com resultados e odds que mudam ao segundo em {{brand}}.
    keywords: apostas ao vivo, odds ao vivo, resultados em direto
  live-sport:
    title: "{{name}}: apostas ao vivo"
    description: "{{name}}: o que está a decorrer, com resultados e odds ao vivo em {{brand}}."
    keywords: "{{name}} ao vivo, odds ao vivo"
  featured:
    title: Jogos ao vivo em destaque
    description: As grandes competições que estão a decorrer em {{brand}}.
    keywords: jogos em destaque, principais eventos ao vivo
  multi-view:
    title: Multivista ao vivo
    description: Acompanhe muitos jogos ao vivo e as suas odds num só ecrã em {{brand}}.
    keywords: multivista, jogos afixados
  favorites:
    title: Competições favoritas
    description: Jogos e odds das competições que segue em {{brand}}.
    keywords: competições favoritas
  schedule:
    title: Calendário desportivo
    description: Sete dias de jogos por hora de início em {{brand}}.
    keywords: calendário desportivo, jogos, horários
  search:
    title: Pesquisar jogos
    description: Encontre uma equipa, um jogador ou uma competição em {{brand}}.
    keywords: pesquisa, equipas, competições
  outrights:
    title: Odds de longo prazo
    description: Aposte no vencedor de uma liga, de uma taça ou de uma corrida em {{brand}}.
    keywords: apostas de longo prazo, apostas no campeão, odds de vencedor
  outrights-of:
    title: "{{name}}: odds de longo prazo"
    description: "{{name}}: odds dos vencedores finais em {{brand}}."
    keywords: "{{name}} longo prazo, odds de vencedor"
  top-tournaments:
    title: Principais competições
    description: Jogos e odds das maiores competições em {{brand}}.
    keywords: principais competições, principais ligas
  top-tournaments-of:
    title: Principais competições – {{name}}
    description: "{{name}}: as maiores competições e as suas odds em {{brand}}."
    keywords: "{{name}}, principais competições"
  korean:
    title: Vista coreana
    description: Os mercados principais de cada jogo, um por linha, em {{brand}}.
    keywords: vista coreana, lista de odds
  korean-of:
    title: "{{name}} na vista coreana"
    description: "{{name}}: os mercados principais, um por linha, em {{brand}}."
    keywords: "{{name}}, vista coreana"
  results:
    title: Resultados desportivos
    description: Resultados finais e mercados resolvidos, dia a dia, em {{brand}}.
    keywords: resultados desportivos, resultados finais
  results-of:
    title: "{{name}}: resultados"
    description: "{{name}}: resultados finais e mercados resolvidos em {{brand}}."
    keywords: resultados {{name}}, resultados finais
  match-result:
    title: "{{name}} – resultado"
    description: "{{name}}, {{tournament}} ({{sport}}): o resultado final e como cada mercado foi resolvido em {{brand}}."
    keywords: "{{name}}, resultado, {{tournament}}"
  esports:
    title: Apostas em eSports
    description: Odds ao vivo e pré-jogo de Counter-Strike, Dota 2, League of Legends, Valorant e mais em {{brand}}.
    keywords: apostas eSports, odds eSports
  esport:
    title: "{{name}}: odds de eSports"
    description: "{{name}}: aposte em séries e em mapas individuais, antes e durante o jogo, em {{brand}}."
    keywords: "{{name}}, apostas {{name}}, eSports"
  esport-results:
    title: Resultados de eSports
    description: Resultados das séries e mercados de eSports resolvidos em {{brand}}.
    keywords: resultados eSports, resultados por mapa
  esport-outrights:
    title: Odds de longo prazo de eSports
    description: Aposte no vencedor de um torneio de eSports em {{brand}}.
    keywords: eSports longo prazo, vencedor do torneio
  casino:
    title: Casino online
    description: "Slots, jogos de mesa, jogos crash e mesas ao vivo: {{gameCount}} jogos em {{brand}}."
    keywords: casino online, slots, jogos de mesa
  casino-category:
    title: "{{name}} – casino online"
    description: "{{name}}: explore e jogue no casino {{brand}}."
    keywords: "{{name}}, jogos de casino"
  live-casino:
    title: Casino ao vivo
    description: Sente-se a uma mesa partilhada com outros jogadores em {{brand}}.
    keywords: casino ao vivo, mesas ao vivo
  live-casino-category:
    title: "{{name}} – casino ao vivo"
    description: "{{name}}: junte-se a uma mesa ao vivo em {{brand}}."
    keywords: "{{name}}, casino ao vivo"
  casino-providers:
    title: Fornecedores de jogos
    description: Explore o casino {{brand}} por fornecedor.
    keywords: fornecedores de jogos, estúdios de casino
  casino-provider:
    title: Jogos {{name}}
    description: Todos os jogos {{name}} em {{brand}}.
    keywords: "{{name}}, jogos do fornecedor"
  casino-game:
    title: Jogar {{name}}
    description: Jogue {{name}} no casino {{brand}}.
    keywords: "{{name}}, jogo de casino"
  casino-search:
    title: Encontrar um jogo
    description: Pesquise no casino {{brand}} por título, fornecedor ou categoria.
    keywords: pesquisa de jogos
  casino-multi-view:
    title: Multivista do casino
    description: Jogue vários jogos lado a lado em {{brand}}.
    keywords: multivista do casino
  mystery-jackpots:
    title: Jackpots mistério
    description: Os valores atuais e os últimos jackpots ganhos em {{brand}}.
    keywords: jackpots mistério, vencedores de jackpots
  promotions:
    title: Promoções e bónus
    description: Bónus de depósito, apostas grátis e rodadas grátis em {{brand}}, com os respetivos termos.
    keywords: promoções, bónus de boas-vindas, apostas grátis
  house-rules:
    title: Regulamento
    description: Limites de valor, tipos de aposta, resolução e cashout em {{brand}}.
    keywords: regulamento, regras de apostas, limites
  blog:
    title: Blogue
    description: Guias {{brand}} sobre odds, apostas ao vivo e bónus, com exemplos.
    keywords: blogue de apostas, guias de apostas
  faq:
    title: Perguntas frequentes
    description: Respostas sobre contas, apostas, pagamentos, bónus e o casino em {{brand}}.
    keywords: perguntas frequentes, ajuda, apoio ao cliente
  login:
    title: Entrar
    description: Entre na sua conta {{brand}}.
    keywords: entrar, iniciar sessão
  register:
    title: Abrir uma conta
    description: Registe-se em {{brand}} em três passos rápidos. Só para adultos.
    keywords: registo, nova conta
  lost-password:
    title: Palavra-passe esquecida
    description: Receba uma ligação para definir uma nova palavra-passe para a sua conta {{brand}}.
    keywords: palavra-passe esquecida, repor palavra-passe
  set-password:
    title: Definir uma nova palavra-passe
    description: Escolha uma nova palavra-passe para a sua conta {{brand}}.
    keywords: nova palavra-passe
  account:
    title: A sua conta
    description: Os seus dados, limites, mensagens e histórico em {{brand}}.
    keywords: conta, perfil
  deposit:
    title: Depositar
    description: Adicione dinheiro à sua conta {{brand}}.
    keywords: depósito, caixa
  shared-slip:
    title: Boletim partilhado
    description: Abra as seleções que alguém partilhou consigo em {{brand}}.
    keywords: boletim partilhado
  agent-users:
    title: Contas do agente
    description: Faça a gestão das contas que dependem de si em {{brand}}.
    keywords: agente, subcontas
  agent-reports:
    title: Relatório do agente
    description: Os seus números mensais como agente {{brand}}.
    keywords: agente, relatório mensal
  desk:
    title: Painel da equipa
    description: O painel para a equipa {{brand}}.
    keywords: painel da equipa
  outbox:
    title: Caixa de saída demo
    description: O correio que a demo {{brand}} teria enviado.
    keywords: caixa de saída demo
  not-found:
    title: Página não encontrada
    description: Não há nada neste endereço em {{brand}}.
    keywords: página não encontrada

sports:
  squash: Squash
  padel: Padel
  pickleball: Pickleball
  greyhound-racing: Corridas de galgos
  harness-racing: Corridas de trote
  speedway: Speedway
  rally: Ralis
  motorcycle-racing: Motociclismo
  kabaddi: Kabaddi
  lacrosse: Lacrosse
  netball: Netball
  gaelic-football: Futebol gaélico
  hurling: Hurling
  pool: Pool
  kickboxing: Kickboxing
  wrestling: Luta
  swimming: Natação
  sailing: Vela
  rowing: Remo
  triathlon: Triatlo
  surfing: Surf
  speed-skating: Patinagem de velocidade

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
