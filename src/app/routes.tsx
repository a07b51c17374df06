import type { ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { lazyPart } from '#client/lazy-part.tsx';
import { PATHS } from '#client/paths.ts';
import { HomePage } from '#features/home/home-page.tsx';
import { FeaturedPage, LivePage } from '#features/live/live-page.tsx';
import { SportPage } from '#features/sport/sport-page.tsx';
import { NotFoundPage } from '#widgets/page.tsx';

const Match = lazyPart(async () => (await import('#features/match/match-page.tsx')).MatchPage, 'match');
const MultiView = lazyPart(
  async () => (await import('#features/live/multi-view-page.tsx')).MultiViewPage,
  'sport',
);
const Favorites = lazyPart(
  async () => (await import('#features/sport/favorites-page.tsx')).FavoritesPage,
  'sport',
);
const Schedule = lazyPart(
  async () => (await import('#features/sport/schedule-page.tsx')).SchedulePage,
  'sport',
);
const Outrights = lazyPart(
  async () => (await import('#features/sport/outrights-page.tsx')).OutrightsPage,
  'sport',
);
const Top = lazyPart(
  async () => (await import('#features/sport/top-tournaments-page.tsx')).TopTournamentsPage,
  'sport',
);
const Korean = lazyPart(async () => (await import('#features/sport/korean-page.tsx')).KoreanPage, 'sport');
const Search = lazyPart(async () => (await import('#features/search/search-page.tsx')).SearchPage, 'sport');
const Esports = lazyPart(
  async () => (await import('#features/esports/esports-page.tsx')).EsportsPage,
  'sport',
);
const Results = lazyPart(
  async () => (await import('#features/results/results-page.tsx')).ResultsPage,
  'results',
);
const Result = lazyPart(
  async () => (await import('#features/results/match-result-page.tsx')).MatchResultPage,
  'results',
  'match',
);
const SharedSlip = lazyPart(
  async () => (await import('#features/betslip/shared-slip-page.tsx')).SharedSlipPage,
  'betting',
);
const HouseRules = lazyPart(
  async () => (await import('#features/house-rules/house-rules-page.tsx')).HouseRulesPage,
  'betting',
);

const Access = lazyPart(
  async () => (await import('#features/account/access.tsx')).AccessPage,
  'account',
  'form',
  'betting',
);
const SetPassword = lazyPart(
  async () => (await import('#features/account/set-password-page.tsx')).SetPasswordPage,
  'account',
  'form',
  'betting',
);
const Outbox = lazyPart(
  async () => (await import('#features/account/outbox-page.tsx')).OutboxPage,
  'account',
  'betting',
);
const AGENT_TEXTS = ['agents', 'account', 'form', 'betting'] as const;
const AgentUsers = lazyPart(
  async () => (await import('#features/agents/users-page.tsx')).AgentUsersPage,
  ...AGENT_TEXTS,
);
const AgentReport = lazyPart(
  async () => (await import('#features/agents/report-page.tsx')).AgentReportPage,
  ...AGENT_TEXTS,
);
const Promotions = lazyPart(
  async () => (await import('./bonus-views.tsx')).PromotionsWithLoyalty,
  'bonuses',
  'loyalty',
);
const BonusTerms = lazyPart(
  async () => (await import('#features/bonuses/bonus-terms-page.tsx')).BonusTermsPage,
  'bonuses',
);
const Desk = lazyPart(
  async () => (await import('#features/desk/desk-page.tsx')).DeskPage,
  'desk',
  'account',
  'betting',
  'cashier',
  'form',
  'history',
);
const Modal = lazyPart(async () => (await import('./modal-address.tsx')).ModalAddress, 'account');

type Parameters = Readonly<Record<string, string | undefined>>;

const TOURNAMENT = ':sport/:category/:tournament';
const NARROWING = ':sport?/:category?/:tournament?';

/** The first that fits the address is shown, so fixed words come before aliases. The casino has its own table. */
const PAGES: readonly (readonly [paths: readonly string[], page: (given: Parameters) => ReactElement])[] = [
  [[PATHS.home], () => <HomePage />],
  [
    [
      ...['/sport', '/live', '/live/sport', '/esports'].map((area) => `${area}/${TOURNAMENT}/match/:id`),
      `/esports/${TOURNAMENT}/live/match/:id`,
    ],
    ({ id = '' }) => <Match matchId={id} />,
  ],

  [[PATHS.featured], () => <FeaturedPage />],
  [[PATHS.multiView], () => <MultiView />],
  [[`/live/sport/${NARROWING}`, `/live/${NARROWING}`], (aliases) => <LivePage {...aliases} />],

  [[`${PATHS.results}/:id`, '/esports/:sport/results/:id'], ({ id = '' }) => <Result matchId={id} />],
  [[PATHS.results], () => <Results isEsport={false} />],
  [[PATHS.favorites], () => <Favorites />],
  [[PATHS.schedule], () => <Schedule />],
  [[PATHS.search], () => <Search />],
  [[`${PATHS.outrights}/:alias?`], ({ alias }) => <Outrights alias={alias} />],
  [[`${PATHS.topTournaments}/:category?`], ({ category }) => <Top category={category} />],
  [[`${PATHS.korean}/:alias?`], ({ alias }) => <Korean alias={alias} />],
  [['/sport/:sport/today'], ({ sport }) => <SportPage sport={sport} isToday />],
  [[`/sport/${NARROWING}`], (aliases) => <SportPage {...aliases} />],

  [[PATHS.esportResults, '/esports/:sport/results'], ({ sport }) => <Results isEsport sport={sport} />],
  [
    [PATHS.esportOutrights, '/esports/:sport/outright/:category?'],
    (aliases) => <Esports {...aliases} isOutrights />,
  ],
  [[`/esports/${NARROWING}`], (aliases) => <Esports {...aliases} />],

  [[PATHS.login], () => <Access view="login" />],
  [[PATHS.register], () => <Access view="register" />],
  [[PATHS.lostPassword], () => <Access view="lost-password" />],
  [[PATHS.setPassword], () => <SetPassword />],
  [[PATHS.agentUsers], () => <AgentUsers />],
  [[PATHS.agentReports], () => <AgentReport />],
  [[PATHS.outbox], () => <Outbox />],
  [[PATHS.account], () => <Modal modal="accountInfo" />],
  [[PATHS.deposit], () => <Modal modal="deposit" />],
  [[`${PATHS.user}/:modal?/*?`], ({ modal }) => <Modal modal={modal} needsUser />],
  [[`${PATHS.openModal}/:modal/:data?`], ({ modal, data }) => <Modal modal={modal} data={data} />],

  [['/betslip/:tab/:legs'], ({ tab = '', legs = '' }) => <SharedSlip tab={tab} legs={legs} />],
  [[PATHS.promotions], () => <Promotions />],
  [[PATHS.bonusTerms, '/bonus-terms'], () => <BonusTerms />],
  [[`${PATHS.desk}/:section?/:id?`], (given) => <Desk {...given} />],
  [[PATHS.houseRules], () => <HouseRules />],
  [[`${PATHS.blog}/*?`], () => <NotFoundPage subject="closed" />],
];

export function Routes(): ReactElement {
  return (
    <Switch>
      {PAGES.flatMap(([paths, page]) =>
        paths.map((path) => (
          <Route key={path} path={path}>
            {(given: Parameters) => page(inLowerCase(given))}
          </Route>
        )),
      )}
      <Route>
        <NotFoundPage />
      </Route>
    </Switch>
  );
}

/** The router ignores the case of an address's fixed words, so its aliases should not mind either. */
function inLowerCase(given: Parameters): Parameters {
  return Object.fromEntries(Object.entries(given).map(([name, value]) => [name, value?.toLowerCase()]));
}
