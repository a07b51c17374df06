routes:
  home:
    title: Paris sportifs, cotes en direct et casino
    description: Pariez sur {{sportCount}} sports et e-sports, avant le match et en direct, et choisissez parmi {{gameCount}} jeux de casino sur {{brand}}.
    keywords: paris sportifs, cotes en direct, e-sport, casino en ligne
  sports:
    title: Cotes des paris sportifs
    description: Les matchs à venir et les cotes de tous les sports sur {{brand}}, avec simples, combinés, systèmes et cashout.
    keywords: paris sportifs, cotes, matchs à venir
  sport:
    title: "{{name}} : paris et cotes"
    description: "{{name}} : événements à venir, dernières cotes et paris en direct sur {{brand}}."
    keywords: "{{name}}, paris {{name}}, cotes {{name}}"
  sport-today:
    title: "{{name}} aujourd’hui"
    description: "{{name}} : tout ce qui commence aujourd’hui, avec les cotes {{brand}}."
    keywords: "{{name}} aujourd’hui, cotes du jour"
  competition:
    title: Cotes {{name}} – {{sport}}
    description: "{{name}} ({{sport}}) : calendrier et cotes sur {{brand}}."
    keywords: "{{name}}, cotes {{name}}, {{sport}}"
  match:
    title: "{{name}} – cotes"
    description: "{{name}}, {{tournament}} ({{sport}}) : tous les marchés et les dernières cotes sur {{brand}}."
    keywords: "{{name}}, {{tournament}}, {{sport}}"
  live:
    title: Paris en direct
    description: Les matchs en cours, avec scores et cotes en temps réel sur {{brand}}.
    keywords: paris en direct, cotes live, scores en direct
  live-sport:
    title: "{{name}} : paris en direct"
    description: "{{name}} : ce qui se joue en ce moment, avec scores et cotes en direct sur {{brand}}."
    keywords: "{{name}} en direct, cotes live"
  featured:
    title: Directs à la une
    description: Les grandes compétitions en direct en ce moment sur {{brand}}.
    keywords: matchs à la une, grands directs
  multi-view:
    title: Multivue en direct
    description: Suivez de nombreux matchs en direct et leurs cotes sur un seul écran avec {{brand}}.
    keywords: multivue, matchs épinglés
  favorites:
    title: Compétitions favorites
    description: Les matchs et les cotes des compétitions que vous suivez sur {{brand}}.
    keywords: compétitions favorites
  schedule:
    title: Programme sportif
    description: Sept jours de matchs, par heure de début, sur {{brand}}.
    keywords: programme sportif, calendrier, horaires des matchs
  search:
    title: Chercher un match
    description: Trouvez une équipe, un joueur ou une compétition sur {{brand}}.
    keywords: recherche, équipes, compétitions
  outrights:
    title: Paris à long terme
    description: Pariez sur le vainqueur d’un championnat, d’une coupe ou d’une course sur {{brand}}.
    keywords: paris à long terme, paris compétition, cotes vainqueur
  outrights-of:
    title: "{{name}} : paris à long terme"
    description: "{{name}} : les cotes des vainqueurs finaux sur {{brand}}."
    keywords: "{{name}} paris à long terme, cotes vainqueur"
  top-tournaments:
    title: Top compétitions
    description: Les matchs et les cotes des plus grandes compétitions sur {{brand}}.
    keywords: grandes compétitions, grands championnats
  top-tournaments-of:
    title: Top compétitions – {{name}}
    description: "{{name}} : les plus grandes compétitions et leurs cotes sur {{brand}}."
    keywords: "{{name}}, grandes compétitions"
  korean:
    title: Vue coréenne
    description: Les principaux marchés de chaque match, un par ligne, sur {{brand}}.
    keywords: vue coréenne, liste des cotes
  korean-of:
    title: "{{name}} en vue coréenne"
    description: "{{name}} : les principaux marchés, un par ligne, sur {{brand}}."
    keywords: "{{name}}, vue coréenne"
  results:
    title: Résultats sportifs
    description: Les scores finaux et les marchés réglés, jour par jour, sur {{brand}}.
    keywords: résultats sportifs, scores finaux
  results-of:
    title: "{{name}} : résultats"
    description: "{{name}} : scores finaux et marchés réglés sur {{brand}}."
    keywords: résultats {{name}}, scores
  match-result:
    title: "{{name}} – résultat"
    description: "{{name}}, {{tournament}} ({{sport}}) : le score final et le règlement de chaque marché sur {{brand}}."
    keywords: "{{name}}, résultat, {{tournament}}"
  esports:
    title: Paris e-sport
    description: Les cotes en direct et à venir de Counter-Strike, Dota 2, League of Legends, Valorant et d’autres jeux sur {{brand}}.
    keywords: paris e-sport, cotes e-sport
  esport:
    title: "{{name}} : cotes e-sport"
    description: "{{name}} : pariez sur les séries et sur chaque carte, avant et pendant le match, avec {{brand}}."
    keywords: "{{name}}, paris {{name}}, e-sport"
  esport-results:
    title: Résultats e-sport
    description: Les scores des séries et les marchés e-sport réglés sur {{brand}}.
    keywords: résultats e-sport, scores des cartes
  esport-outrights:
    title: Paris e-sport à long terme
    description: Pariez sur le vainqueur d’un tournoi d’e-sport avec {{brand}}.
    keywords: paris e-sport à long terme, vainqueur du tournoi
  casino:
    title: Casino en ligne
    description: "Machines à sous, jeux de table, jeux crash et tables en direct : {{gameCount}} jeux sur {{brand}}."
    keywords: casino en ligne, machines à sous, jeux de table
  casino-category:
    title: "{{name}} – casino en ligne"
    description: "{{name}} : découvrez les jeux et jouez au casino {{brand}}."
    keywords: "{{name}}, jeux de casino"
  live-casino:
    title: Casino live
    description: Prenez place à une table partagée avec d’autres joueurs sur {{brand}}.
    keywords: casino live, tables en direct
  live-casino-category:
    title: "{{name}} – casino live"
    description: "{{name}} : rejoignez une table en direct sur {{brand}}."
    keywords: "{{name}}, casino live"
  casino-providers:
    title: Fournisseurs de jeux
    description: Parcourez le casino {{brand}} par fournisseur de jeux.
    keywords: fournisseurs de jeux, studios de casino
  casino-provider:
    title: Jeux {{name}}
    description: Tous les jeux {{name}} sur {{brand}}.
    keywords: "{{name}}, jeux du fournisseur"
  casino-game:
    title: "{{name}} : jouer en ligne"
    description: Découvrez le jeu {{name}} au casino {{brand}}.
    keywords: "{{name}}, jeu de casino"
  casino-search:
    title: Trouver un jeu
    description: Cherchez dans le casino {{brand}} par titre, fournisseur ou catégorie.
    keywords: recherche de jeux
  casino-multi-view:
    title: Multivue casino
    description: Jouez à plusieurs jeux côte à côte sur {{brand}}.
    keywords: multivue casino
  mystery-jackpots:
    title: Jackpots mystère
    description: Les cagnottes en cours et les derniers jackpots remportés sur {{brand}}.
    keywords: jackpots mystère, gagnants du jackpot
  promotions:
    title: Promotions et bonus
    description: Bonus de dépôt, freebets et tours gratuits sur {{brand}}, chacun avec ses conditions.
    keywords: promotions, bonus de bienvenue, freebets
  house-rules:
    title: Règlement
    description: Limites de mise, types de paris, calcul des gains et cashout sur {{brand}}.
    keywords: règlement, règles des paris, limites
  blog:
    title: Blog
    description: Les guides {{brand}} sur les cotes, les paris en direct et les bonus, avec des exemples chiffrés.
    keywords: blog paris sportifs, guides des paris
  faq:
    title: Questions fréquentes
    description: Les réponses sur les comptes, les paris, les paiements, les bonus et le casino sur {{brand}}.
    keywords: FAQ, aide, service client
  login:
    title: Connexion
    description: Connectez-vous à votre compte {{brand}}.
    keywords: connexion, se connecter
  register:
    title: Ouvrir un compte
    description: Inscrivez-vous sur {{brand}} en trois courtes étapes. Réservé aux adultes.
    keywords: inscription, nouveau compte
  lost-password:
    title: Mot de passe oublié
    description: Recevez un lien pour définir un nouveau mot de passe pour votre compte {{brand}}.
    keywords: mot de passe oublié, réinitialiser le mot de passe
  set-password:
    title: Nouveau mot de passe
    description: Choisissez un nouveau mot de passe pour votre compte {{brand}}.
    keywords: nouveau mot de passe
  account:
    title: Votre compte
    description: Vos informations, limites, messages et historique sur {{brand}}.
    keywords: compte, profil
  deposit:
    title: Déposer
    description: Approvisionnez votre compte {{brand}}.
    keywords: dépôt, caisse
  shared-slip:
    title: Panier partagé
    description: Ouvrez les sélections que quelqu’un a partagées avec vous sur {{brand}}.
    keywords: panier partagé
  agent-users:
    title: Espace agent
    description: Gérez les comptes qui vous sont rattachés sur {{brand}}.
    keywords: agent, sous-comptes
  agent-reports:
    title: Rapport d’agent
    description: Vos chiffres mensuels en tant qu’agent {{brand}}.
    keywords: agent, rapport mensuel
  desk:
    title: Back-office
    description: Le back-office du personnel {{brand}}.
    keywords: back-office
  outbox:
    title: Boîte d’envoi démo
    description: Les e-mails que la démo {{brand}} aurait envoyés.
    keywords: boîte d’envoi démo
  not-found:
    title: Page introuvable
    description: Il n’y a rien à cette adresse sur {{brand}}.
    keywords: page introuvable

sports:
  squash: Squash
  padel: Padel
  pickleball: Pickleball
  greyhound-racing: Courses de lévriers
  harness-racing: Trot attelé
  speedway: Speedway
  rally: Rallye
  motorcycle-racing: Moto
  kabaddi: Kabaddi
  lacrosse: Crosse
  netball: Netball
  gaelic-football: Football gaélique
  hurling: Hurling
  pool: Billard américain
  kickboxing: Kick-boxing
  wrestling: Lutte
  swimming: Natation
  sailing: Voile
  rowing: Aviron
  triathlon: Triathlon
  surfing: Surf
  speed-skating: Patinage de vitesse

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
