import type { ReactElement } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { lazyPart } from '#client/lazy-part.tsx';
import { isOffered } from '#client/operator.ts';
import { PAGE_NAMES, PAGE_ROUTES, type PageName } from '#contract/page-routes.ts';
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
  async () => (await import('./content-views.tsx')).BonusTermsWithText,
  'bonuses',
  'content',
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
const Blog = lazyPart(async () => (await import('./content-views.tsx')).BlogPage, 'content');
const Faq = lazyPart(async () => (await import('./content-views.tsx')).FaqPage, 'content');
const Information = lazyPart(async () => (await import('./content-views.tsx')).InformationPage, 'content');
const PaymentMethods = lazyPart(
  async () => (await import('./content-views.tsx')).PaymentMethodsPage,
  'content',
  'cashier',
);
const Modal = lazyPart(async () => (await import('./modal-address.tsx')).ModalAddress, 'account');

type Parameters = Readonly<Record<string, string | undefined>>;

const PAGES: Record<PageName, (given: Parameters) => ReactElement> = {
  home: () => <HomePage />,
  match: ({ id = '' }) => <Match matchId={id} />,

  featured: () => <FeaturedPage />,
  'multi-view': () => <MultiView />,
  live: (aliases) => <LivePage {...aliases} />,

  'match-result': ({ id = '' }) => <Result matchId={id} />,
  results: () => <Results isEsport={false} />,
  favorites: () => <Favorites />,
  schedule: () => <Schedule />,
  search: () => <Search />,
  outrights: ({ alias }) => <Outrights alias={alias} />,
  'top-tournaments': ({ category }) => <Top category={category} />,
  korean: ({ alias }) => <Korean alias={alias} />,
  'sport-today': ({ sport }) => <SportPage sport={sport} isToday />,
  sports: (aliases) => <SportPage {...aliases} />,

  'esport-results': ({ sport }) => <Results isEsport sport={sport} />,
  'esport-outrights': (aliases) => <Esports {...aliases} isOutrights />,
  esports: (aliases) => <Esports {...aliases} />,

  login: () => <Access view="login" />,
  register: () => <Access view="register" />,
  'lost-password': () => <Access view="lost-password" />,
  'set-password': () => <SetPassword />,
  'agent-users': () => <AgentUsers />,
  'agent-reports': () => <AgentReport />,
  outbox: () => <Outbox />,
  account: () => <Modal modal="accountInfo" />,
  deposit: () => <Modal modal="deposit" />,
  user: ({ modal }) => <Modal modal={modal} needsUser />,
  modal: ({ modal, data }) => <Modal modal={modal} data={data} />,

  'shared-slip': ({ tab = '', legs = '' }) => <SharedSlip tab={tab} legs={legs} />,
  promotions: () => <Promotions />,
  'bonus-terms': () => <BonusTerms />,
  desk: (given) => <Desk {...given} />,
  'house-rules': () => <HouseRules />,
  blog: (permalinks) => <Blog {...permalinks} />,
  faq: ({ topic }) => <Faq topic={topic} />,
  'payment-methods': () => <PaymentMethods />,
  information: () => <Information />,
};

export function Routes(): ReactElement {
  if (!isOffered(useLocation()[0])) return <NotFoundPage />;

  return (
    <Switch>
      {PAGE_NAMES.flatMap((name) =>
        PAGE_ROUTES[name].map((path) => (
          <Route key={path} path={path}>
            {(given: Parameters) => PAGES[name](inLowerCase(given))}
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
