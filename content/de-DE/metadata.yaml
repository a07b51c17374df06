routes:
  home:
    title: Sportwetten, Live-Quoten und Casino
    description: Wetten Sie bei {{brand}} auf {{sportCount}} Sportarten und E-Sport-Titel, vorab und live, und wählen Sie aus {{gameCount}} Casinospielen.
    keywords: Sportwetten, Live-Quoten, E-Sport, Online-Casino
  sports:
    title: Sportwetten-Quoten
    description: Kommende Spiele und Quoten aller Sportarten bei {{brand}}, mit Einzel-, Kombi- und Systemwetten und Cashout.
    keywords: Sportwetten, Wettquoten, kommende Spiele
  sport:
    title: "{{name}}: Wetten und Quoten"
    description: "{{name}}: kommende Events, aktuelle Quoten und Live-Wetten bei {{brand}}."
    keywords: "{{name}}, {{name}} Wetten, {{name}} Quoten"
  sport-today:
    title: "{{name}} heute"
    description: "{{name}}: alles, was heute beginnt, mit Quoten von {{brand}}."
    keywords: "{{name}} heute, Quoten heute"
  competition:
    title: "{{name}}: Quoten – {{sport}}"
    description: "{{name}} ({{sport}}): Spielplan und Wettquoten bei {{brand}}."
    keywords: "{{name}}, {{name}} Quoten, {{sport}}"
  match:
    title: "{{name}} – Quoten"
    description: "{{name}}, {{tournament}} ({{sport}}): alle Märkte und aktuelle Quoten bei {{brand}}."
    keywords: "{{name}}, {{tournament}}, {{sport}}"
  live:
    title: Live-Wetten
    description: Laufende Spiele mit Spielständen und Quoten in Echtzeit bei {{brand}}.
    keywords: Live-Wetten, Live-Quoten, Live-Ergebnisse
  live-sport:
    title: "{{name}}: Live-Wetten"
    description: "{{name}}: was gerade läuft, mit Live-Spielständen und Quoten bei {{brand}}."
    keywords: "{{name}} live, Live-Quoten"
  featured:
    title: Live-Highlights
    description: Die Top-Wettbewerbe, die gerade bei {{brand}} laufen.
    keywords: Topspiele, Live-Highlights
  multi-view:
    title: Live-Multi-Ansicht
    description: Verfolgen Sie bei {{brand}} viele Live-Spiele und ihre Quoten auf einem Bildschirm.
    keywords: Multi-Ansicht, angeheftete Spiele
  favorites:
    title: Favorisierte Wettbewerbe
    description: Spiele und Quoten der Wettbewerbe, denen Sie bei {{brand}} folgen.
    keywords: Lieblingswettbewerbe, Favoriten
  schedule:
    title: Spielplan
    description: Die Spiele von sieben Tagen, nach Beginn geordnet, bei {{brand}}.
    keywords: Spielplan, Sporttermine, Anstoßzeiten
  search:
    title: Spiele suchen
    description: Finden Sie ein Team, einen Spieler oder einen Wettbewerb bei {{brand}}.
    keywords: Suche, Teams, Wettbewerbe
  outrights:
    title: Langzeitwetten
    description: Wetten Sie bei {{brand}} auf den Sieger einer Liga, eines Pokals oder eines Rennens.
    keywords: Langzeitwetten, Meisterwetten, Siegerquoten
  outrights-of:
    title: "{{name}}: Langzeitwetten"
    description: "{{name}}: Quoten auf die Gesamtsieger bei {{brand}}."
    keywords: "{{name}} Langzeitwetten, Siegerquoten"
  top-tournaments:
    title: Top-Wettbewerbe
    description: Spiele und Quoten der größten Wettbewerbe bei {{brand}}.
    keywords: Top-Wettbewerbe, Top-Ligen
  top-tournaments-of:
    title: Top-Wettbewerbe – {{name}}
    description: "{{name}}: die größten Wettbewerbe und ihre Quoten bei {{brand}}."
    keywords: "{{name}}, Top-Wettbewerbe"
  korean:
    title: Koreanische Ansicht
    description: Die Hauptmärkte jedes Spiels, einer je Zeile, bei {{brand}}.
    keywords: koreanische Ansicht, Quotenliste
  korean-of:
    title: "{{name}} in koreanischer Ansicht"
    description: "{{name}}: die Hauptmärkte, einer je Zeile, bei {{brand}}."
    keywords: "{{name}}, koreanische Ansicht"
  results:
    title: Sportergebnisse
    description: Endstände und abgerechnete Märkte, Tag für Tag, bei {{brand}}.
    keywords: Sportergebnisse, Endstände
  results-of:
    title: "{{name}}: Ergebnisse"
    description: "{{name}}: Endstände und abgerechnete Märkte bei {{brand}}."
    keywords: "{{name}} Ergebnisse, Spielstände"
  match-result:
    title: "{{name}} – Ergebnis"
    description: "{{name}}, {{tournament}} ({{sport}}): der Endstand und die Abrechnung jedes Markts bei {{brand}}."
    keywords: "{{name}}, Ergebnis, {{tournament}}"
  esports:
    title: E-Sport-Wetten
    description: Live- und Vorabquoten zu Counter-Strike, Dota 2, League of Legends, Valorant und mehr bei {{brand}}.
    keywords: E-Sport-Wetten, E-Sport-Quoten
  esport:
    title: "{{name}}: E-Sport-Quoten"
    description: "{{name}}: Wetten Sie bei {{brand}} auf Serien und einzelne Maps, vor und während des Matches."
    keywords: "{{name}}, {{name}} Wetten, E-Sport"
  esport-results:
    title: E-Sport-Ergebnisse
    description: Serienergebnisse und abgerechnete E-Sport-Märkte bei {{brand}}.
    keywords: E-Sport-Ergebnisse, Map-Ergebnisse
  esport-outrights:
    title: E-Sport-Langzeitwetten
    description: Wetten Sie bei {{brand}} auf den Sieger eines E-Sport-Turniers.
    keywords: E-Sport-Langzeitwetten, Turniersieger
  casino:
    title: Online-Casino
    description: "Slots, Tischspiele, Crash-Spiele und Live-Tische: {{gameCount}} Spiele bei {{brand}}."
    keywords: Online-Casino, Slots, Tischspiele
  casino-category:
    title: "{{name}} – Online-Casino"
    description: "{{name}}: stöbern und spielen im Casino von {{brand}}."
    keywords: "{{name}}, Casinospiele"
  live-casino:
    title: Live-Casino
    description: Nehmen Sie bei {{brand}} mit anderen Spielern an einem Tisch Platz.
    keywords: Live-Casino, Live-Tische
  live-casino-category:
    title: "{{name}} – Live-Casino"
    description: "{{name}}: Setzen Sie sich bei {{brand}} an einen Live-Tisch."
    keywords: "{{name}}, Live-Casino"
  casino-providers:
    title: Spieleanbieter
    description: Durchstöbern Sie das Casino von {{brand}} nach Anbieter.
    keywords: Spieleanbieter, Casino-Studios
  casino-provider:
    title: Spiele von {{name}}
    description: Alle Spiele von {{name}} bei {{brand}}.
    keywords: "{{name}}, Spiele des Anbieters"
  casino-game:
    title: "{{name}} spielen"
    description: Spielen Sie {{name}} im Casino von {{brand}}.
    keywords: "{{name}}, Casinospiel"
  casino-search:
    title: Spiel finden
    description: Durchsuchen Sie das Casino von {{brand}} nach Titel, Anbieter oder Kategorie.
    keywords: Spielsuche
  casino-multi-view:
    title: Casino-Multi-Ansicht
    description: Spielen Sie bei {{brand}} mehrere Spiele nebeneinander.
    keywords: Casino-Multi-Ansicht
  mystery-jackpots:
    title: Mystery-Jackpots
    description: Die aktuellen Töpfe und die letzten Jackpot-Gewinne bei {{brand}}.
    keywords: Mystery-Jackpots, Jackpot-Gewinner
  promotions:
    title: Aktionen und Boni
    description: Einzahlungsboni, Gratiswetten und Freispiele bei {{brand}}, jeweils mit ihren Bedingungen.
    keywords: Aktionen, Willkommensbonus, Gratiswetten
  house-rules:
    title: Wettregeln
    description: Einsatzlimits, Wettarten, Abrechnung und Cashout bei {{brand}}.
    keywords: Wettregeln, Wettbestimmungen, Limits
  blog:
    title: Blog
    description: Ratgeber von {{brand}} zu Quoten, Live-Wetten und Boni, mit Rechenbeispielen.
    keywords: Sportwetten-Blog, Wett-Ratgeber
  faq:
    title: Häufige Fragen
    description: Antworten zu Konto, Wetten, Zahlungen, Boni und Casino bei {{brand}}.
    keywords: FAQ, Hilfe, Support
  login:
    title: Anmelden
    description: Melden Sie sich bei Ihrem Konto bei {{brand}} an.
    keywords: anmelden, Login
  register:
    title: Konto eröffnen
    description: Registrieren Sie sich in drei kurzen Schritten bei {{brand}}. Nur für Erwachsene.
    keywords: registrieren, neues Konto
  lost-password:
    title: Passwort vergessen
    description: Fordern Sie einen Link an, um ein neues Passwort für Ihr Konto bei {{brand}} festzulegen.
    keywords: Passwort vergessen, Passwort zurücksetzen
  set-password:
    title: Neues Passwort festlegen
    description: Wählen Sie ein neues Passwort für Ihr Konto bei {{brand}}.
    keywords: neues Passwort
  account:
    title: Ihr Konto
    description: Ihre Daten, Limits, Nachrichten und Ihr Verlauf bei {{brand}}.
    keywords: Konto, Profil
  deposit:
    title: Einzahlen
    description: Laden Sie Ihr Konto bei {{brand}} auf.
    keywords: Einzahlung, Kasse
  shared-slip:
    title: Geteilter Wettschein
    description: Öffnen Sie Tipps, die jemand bei {{brand}} mit Ihnen geteilt hat.
    keywords: geteilter Wettschein
  agent-users:
    title: Agentenverwaltung
    description: Verwalten Sie bei {{brand}} die Ihnen unterstellten Konten.
    keywords: Agent, Unterkonten
  agent-reports:
    title: Agentenbericht
    description: Ihre Monatszahlen als Agent von {{brand}}.
    keywords: Agent, Monatsbericht
  desk:
    title: Arbeitsplatz für Mitarbeiter
    description: Der Arbeitsplatz für die Mitarbeiter von {{brand}}.
    keywords: Arbeitsplatz für Mitarbeiter
  outbox:
    title: Demo-Postausgang
    description: Die E-Mails, die die Demo von {{brand}} verschickt hätte.
    keywords: Demo-Postausgang
  not-found:
    title: Seite nicht gefunden
    description: Unter dieser Adresse gibt es bei {{brand}} nichts.
    keywords: Seite nicht gefunden

sports:
  squash: Squash
  padel: Padel
  pickleball: Pickleball
  greyhound-racing: Windhundrennen
  harness-racing: Trabrennen
  speedway: Speedway
  rally: Rallye
  motorcycle-racing: Motorradrennen
  kabaddi: Kabaddi
  lacrosse: Lacrosse
  netball: Netball
  gaelic-football: Gaelic Football
  hurling: Hurling
  pool: Poolbillard
  kickboxing: Kickboxen
  wrestling: Ringen
  swimming: Schwimmen
  sailing: Segeln
  rowing: Rudern
  triathlon: Triathlon
  surfing: Surfen
  speed-skating: Eisschnelllauf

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
