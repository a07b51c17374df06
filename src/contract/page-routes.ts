import { PATHS } from './paths.ts';

const TOURNAMENT = ':sport/:category/:tournament';
const NARROWING = ':sport?/:category?/:tournament?';

const TERMS_ALIAS = '/terms-conditions';
const BONUS_TERMS_ALIAS = '/bonus-terms';

/**
 * The page draws these routes, and the server describes them. The first that fits an address counts, so fixed words
 * come before aliases. The casino has its own table.
 */
export const PAGE_ROUTES = {
  home: [PATHS.home],
  match: [
    ...['/sport', '/live', '/live/sport', '/esports'].map((area) => `${area}/${TOURNAMENT}/match/:id`),
    `/esports/${TOURNAMENT}/live/match/:id`,
  ],

  featured: [PATHS.featured],
  'multi-view': [PATHS.multiView],
  live: [`/live/sport/${NARROWING}`, `/live/${NARROWING}`],

  'match-result': [`${PATHS.results}/:id`, '/esports/:sport/results/:id'],
  results: [PATHS.results],
  favorites: [PATHS.favorites],
  schedule: [PATHS.schedule],
  search: [PATHS.search],
  outrights: [`${PATHS.outrights}/:alias?`],
  'top-tournaments': [`${PATHS.topTournaments}/:category?`],
  korean: [`${PATHS.korean}/:alias?`],
  'sport-today': ['/sport/:sport/today'],
  sports: [`/sport/${NARROWING}`],

  'esport-results': [PATHS.esportResults, '/esports/:sport/results'],
  'esport-outrights': [PATHS.esportOutrights, '/esports/:sport/outright/:category?'],
  esports: [`/esports/${NARROWING}`],

  login: [PATHS.login],
  register: [PATHS.register],
  'lost-password': [PATHS.lostPassword],
  'set-password': [PATHS.setPassword],
  'agent-users': [PATHS.agentUsers],
  'agent-reports': [PATHS.agentReports],
  outbox: [PATHS.outbox],
  account: [PATHS.account],
  deposit: [PATHS.deposit],
  user: [`${PATHS.user}/:modal?/*?`],
  modal: [`${PATHS.openModal}/:modal/:data?`],

  'shared-slip': ['/betslip/:tab/:legs'],
  promotions: [PATHS.promotions],
  'bonus-terms': [PATHS.bonusTerms, BONUS_TERMS_ALIAS],
  desk: [`${PATHS.desk}/:section?/:id?`],
  'house-rules': [PATHS.houseRules],
  blog: [`${PATHS.blog}/:category?/:post?`],
  faq: [`${PATHS.faq}/:topic?`],
  'payment-methods': [PATHS.paymentMethods],
  information: [
    PATHS.terms,
    TERMS_ALIAS,
    PATHS.privacy,
    PATHS.aml,
    PATHS.cookies,
    PATHS.responsibleGaming,
    PATHS.esportsGuide,
  ],
} as const;

export type PageName = keyof typeof PAGE_ROUTES;

export const PAGE_NAMES = Object.keys(PAGE_ROUTES) as readonly PageName[];

/** The first segments of the routes, after the language. */
export const AREAS: readonly string[] = [PATHS, PAGE_ROUTES]
  .flatMap((table) => Object.values<string | readonly string[]>(table).flat())
  .flatMap((path) => path.toLowerCase().split('/')[1] || []);

/** The name of the content file that an address shows. */
export function informationPageAt(typed: string): string | undefined {
  const path = typed.toLowerCase().replace(/\/$/, '');
  if (path === TERMS_ALIAS) return PATHS.terms.slice(1);
  if (path === BONUS_TERMS_ALIAS) return PATHS.bonusTerms.slice(1);

  const known = [...PAGE_ROUTES.information, PATHS.paymentMethods, PATHS.bonusTerms];
  return known.find((each) => each === path)?.slice(1);
}
