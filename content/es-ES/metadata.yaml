routes:
  home:
    title: Apuestas deportivas, cuotas en directo y casino
    description: Apueste en {{sportCount}} deportes y eSports, antes del inicio y en directo, y elija entre {{gameCount}} juegos de casino en {{brand}}.
    keywords: apuestas deportivas, cuotas en directo, eSports, casino online
  sports:
    title: Cuotas de apuestas deportivas
    description: Próximos partidos y cuotas de todos los deportes en {{brand}}, con simples, combinadas, sistemas y cierre de apuesta.
    keywords: apuestas deportivas, cuotas de apuestas, próximos partidos
  sport:
    title: "{{name}}: apuestas y cuotas"
    description: "{{name}}: próximos eventos, últimas cuotas y apuestas en directo en {{brand}}."
    keywords: "{{name}}, apuestas {{name}}, cuotas {{name}}"
  sport-today:
    title: "{{name}} hoy"
    description: "{{name}}: todo lo que empieza hoy, con las cuotas de {{brand}}."
    keywords: "{{name}} hoy, cuotas de hoy"
  competition:
    title: "{{name}}: cuotas – {{sport}}"
    description: "{{name}} ({{sport}}): calendario y cuotas de apuestas en {{brand}}."
    keywords: "{{name}}, cuotas {{name}}, {{sport}}"
  match:
    title: "{{name}} – cuotas"
    description: "{{name}}, {{tournament}} ({{sport}}): todos los mercados y las últimas cuotas en {{brand}}."
    keywords: "{{name}}, {{tournament}}, {{sport}}"
  live:
    title: Apuestas en directo
    description: Partidos en juego ahora, con marcadores y cuotas que cambian al momento en {{brand}}.
    keywords: apuestas en directo, cuotas en vivo, resultados en directo
  live-sport:
    title: "{{name}}: apuestas en directo"
    description: "{{name}}: lo que está en juego ahora, con marcadores y cuotas en directo en {{brand}}."
    keywords: "{{name}} en directo, cuotas en vivo"
  featured:
    title: Partidos destacados en directo
    description: Los grandes torneos que están en juego ahora en {{brand}}.
    keywords: partidos destacados, mejores eventos en directo
  multi-view:
    title: Multivista en directo
    description: Siga muchos partidos en directo y sus cuotas en una sola pantalla en {{brand}}.
    keywords: multivista, partidos fijados
  favorites:
    title: Torneos favoritos
    description: Partidos y cuotas de los torneos que sigue en {{brand}}.
    keywords: torneos favoritos
  schedule:
    title: Calendario deportivo
    description: Siete días de partidos por hora de inicio en {{brand}}.
    keywords: calendario deportivo, partidos, horarios
  search:
    title: Buscar partidos
    description: Encuentre un equipo, un jugador o un torneo en {{brand}}.
    keywords: buscar, equipos, torneos
  outrights:
    title: Cuotas a largo plazo
    description: Apueste al ganador de una liga, una copa o una carrera en {{brand}}.
    keywords: apuestas a largo plazo, apuestas a campeón, cuotas de ganador
  outrights-of:
    title: "{{name}}: cuotas a largo plazo"
    description: "{{name}}: cuotas de los ganadores finales en {{brand}}."
    keywords: "{{name}} a largo plazo, cuotas de ganador"
  top-tournaments:
    title: Grandes torneos
    description: Partidos y cuotas de las mayores competiciones en {{brand}}.
    keywords: grandes torneos, mejores ligas
  top-tournaments-of:
    title: Grandes torneos – {{name}}
    description: "{{name}}: las mayores competiciones y sus cuotas en {{brand}}."
    keywords: "{{name}}, grandes torneos"
  korean:
    title: Vista coreana
    description: Los mercados principales de cada partido, uno por fila, en {{brand}}.
    keywords: vista coreana, lista de cuotas
  korean-of:
    title: "{{name}} en vista coreana"
    description: "{{name}}: los mercados principales, uno por fila, en {{brand}}."
    keywords: "{{name}}, vista coreana"
  results:
    title: Resultados deportivos
    description: Marcadores finales y mercados resueltos, día a día, en {{brand}}.
    keywords: resultados deportivos, marcadores finales
  results-of:
    title: "{{name}}: resultados"
    description: "{{name}}: marcadores finales y mercados resueltos en {{brand}}."
    keywords: resultados {{name}}, marcadores
  match-result:
    title: "{{name}} – resultado"
    description: "{{name}}, {{tournament}} ({{sport}}): el marcador final y cómo se resolvió cada mercado en {{brand}}."
    keywords: "{{name}}, resultado, {{tournament}}"
  esports:
    title: Apuestas de eSports
    description: Cuotas en directo y de próximos partidos de Counter-Strike, Dota 2, League of Legends, Valorant y más en {{brand}}.
    keywords: apuestas eSports, cuotas eSports
  esport:
    title: "{{name}}: cuotas de eSports"
    description: "{{name}}: apueste a series y a mapas sueltos, antes y durante el partido, en {{brand}}."
    keywords: "{{name}}, apuestas {{name}}, eSports"
  esport-results:
    title: Resultados de eSports
    description: Marcadores de las series y mercados de eSports resueltos en {{brand}}.
    keywords: resultados eSports, resultados por mapa
  esport-outrights:
    title: Cuotas de eSports a largo plazo
    description: Apueste al ganador de un torneo de eSports en {{brand}}.
    keywords: eSports a largo plazo, ganador del torneo
  casino:
    title: Casino online
    description: "Slots, juegos de mesa, juegos crash y mesas en vivo: {{gameCount}} juegos en {{brand}}."
    keywords: casino online, slots, tragaperras, juegos de mesa
  casino-category:
    title: "{{name}} – casino online"
    description: "{{name}}: explore y juegue en el casino de {{brand}}."
    keywords: "{{name}}, juegos de casino"
  live-casino:
    title: Casino en vivo
    description: Siéntese a una mesa compartida con otros jugadores en {{brand}}.
    keywords: casino en vivo, mesas en vivo
  live-casino-category:
    title: "{{name}} – casino en vivo"
    description: "{{name}}: únase a una mesa en vivo en {{brand}}."
    keywords: "{{name}}, casino en vivo"
  casino-providers:
    title: Proveedores de juegos
    description: Explore el casino de {{brand}} por proveedor.
    keywords: proveedores de juegos, estudios de casino
  casino-provider:
    title: Juegos de {{name}}
    description: Todos los juegos de {{name}} en {{brand}}.
    keywords: "{{name}}, juegos del proveedor"
  casino-game:
    title: Jugar a {{name}}
    description: Juegue a {{name}} en el casino de {{brand}}.
    keywords: "{{name}}, juego de casino"
  casino-search:
    title: Buscar un juego
    description: Busque en el casino de {{brand}} por título, proveedor o categoría.
    keywords: buscar juegos
  casino-multi-view:
    title: Multivista del casino
    description: Juegue a varios juegos a la vez en {{brand}}.
    keywords: multivista del casino
  mystery-jackpots:
    title: Botes misteriosos
    description: Los botes actuales y los últimos botes ganados en {{brand}}.
    keywords: botes misteriosos, ganadores de botes
  promotions:
    title: Promociones y bonos
    description: Bonos de depósito, apuestas gratis y tiradas gratis en {{brand}}, con sus condiciones.
    keywords: promociones, bono de bienvenida, apuestas gratis
  house-rules:
    title: Reglamento
    description: Límites de importe, tipos de apuesta, resolución y cierre de apuestas en {{brand}}.
    keywords: reglamento, reglas de apuestas, límites
  blog:
    title: Blog
    description: Guías de {{brand}} sobre cuotas, apuestas en directo y bonos, con ejemplos.
    keywords: blog de apuestas, guías de apuestas
  faq:
    title: Preguntas frecuentes
    description: Respuestas sobre cuentas, apuestas, pagos, bonos y el casino en {{brand}}.
    keywords: preguntas frecuentes, ayuda, atención al cliente
  login:
    title: Acceder
    description: Acceda a su cuenta de {{brand}}.
    keywords: acceder, iniciar sesión
  register:
    title: Abrir una cuenta
    description: Regístrese en {{brand}} en tres pasos breves. Solo para adultos.
    keywords: registro, cuenta nueva
  lost-password:
    title: Contraseña olvidada
    description: Reciba un enlace para crear una nueva contraseña para su cuenta de {{brand}}.
    keywords: contraseña olvidada, restablecer contraseña
  set-password:
    title: Crear una nueva contraseña
    description: Elija una nueva contraseña para su cuenta de {{brand}}.
    keywords: nueva contraseña
  account:
    title: Su cuenta
    description: Sus datos, límites, mensajes e historial en {{brand}}.
    keywords: cuenta, perfil
  deposit:
    title: Depositar
    description: Añada dinero a su cuenta de {{brand}}.
    keywords: depósito, cajero
  shared-slip:
    title: Cupón compartido
    description: Abra las selecciones que alguien ha compartido con usted en {{brand}}.
    keywords: cupón compartido
  agent-users:
    title: Cuentas del agente
    description: Gestione las cuentas que dependen de usted en {{brand}}.
    keywords: agente, subcuentas
  agent-reports:
    title: Informe del agente
    description: Sus cifras mensuales como agente de {{brand}}.
    keywords: agente, informe mensual
  desk:
    title: Panel del personal
    description: El panel para el personal de {{brand}}.
    keywords: panel del personal
  outbox:
    title: Bandeja de salida demo
    description: El correo que habría enviado la demo de {{brand}}.
    keywords: bandeja de salida demo
  not-found:
    title: Página no encontrada
    description: No hay nada en esta dirección de {{brand}}.
    keywords: página no encontrada

sports:
  squash: Squash
  padel: Pádel
  pickleball: Pickleball
  greyhound-racing: Carreras de galgos
  harness-racing: Carreras de trotones
  speedway: Speedway
  rally: Rally
  motorcycle-racing: Motociclismo
  kabaddi: Kabaddi
  lacrosse: Lacrosse
  netball: Netball
  gaelic-football: Fútbol gaélico
  hurling: Hurling
  pool: Billar americano
  kickboxing: Kickboxing
  wrestling: Lucha
  swimming: Natación
  sailing: Vela
  rowing: Remo
  triathlon: Triatlón
  surfing: Surf
  speed-skating: Patinaje de velocidad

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
