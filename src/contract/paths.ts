import { sportPath } from './feed-links.ts';
import type { Match } from './match.ts';
import { isEsport, type SportType } from './sport-type.ts';

export { matchPath, sportPath } from './feed-links.ts';

// Paths are relative to the language segment, which the router adds.

export const PATHS = {
  home: '/',
  sport: '/sport',
  favorites: '/sport/favorites',
  results: '/sport/results',
  schedule: '/sport/schedule',
  outrights: '/sport/outrights',
  topTournaments: '/sport/top-tournaments',
  korean: '/sport/koreanView',
  live: '/live',
  featured: '/live/featured',
  multiView: '/live/multi-view',
  esports: '/esports',
  esportResults: '/esports/results',
  esportOutrights: '/esports/outright',
  search: '/sport/search',
  casino: '/casino',
  casinoSearch: '/casino/search',
  liveCasino: '/live-casino',
  tableGame: '/table-game',
  liveCasinoGame: '/live-casino-game',
  mysteryJackpots: '/mystery-jackpots',
  promotions: '/promotions',
  bonusTerms: '/bonus-terms-conditions',
  blog: '/blog',
  login: '/login',
  register: '/register',
  lostPassword: '/lost-Password',
  setPassword: '/set-password',
  agentUsers: '/agent-management/users',
  agentReports: '/agent-management/reports',
  outbox: '/outbox',
  account: '/account',
  deposit: '/deposit',
  user: '/user',
  openModal: '/open-modal',
  desk: '/desk',
  houseRules: '/house-rules',
  faq: '/frequently-asked-questions',
  paymentMethods: '/payment-methods',
  terms: '/terms-and-conditions',
  privacy: '/privacy-policy',
  aml: '/aml-policy',
  cookies: '/cookies-policy',
  responsibleGaming: '/responsible-gaming',
  esportsGuide: '/esports-betting-guide',
} as const;

export function isUnder(path: string, area: string): boolean {
  return `${path}/`.toLowerCase().startsWith(`${area}/`.toLowerCase());
}

export function isInSport(path: string): boolean {
  return [PATHS.sport, PATHS.live, PATHS.esports].some((area) => isUnder(path, area));
}

export function isInLiveCasino(path: string): boolean {
  const areas = [PATHS.liveCasino, PATHS.liveCasinoGame, '/casino/live', '/casino/live-casino'];

  return areas.some((area) => isUnder(path, area));
}

export function isInCasino(path: string): boolean {
  const areas = [PATHS.casino, PATHS.tableGame, PATHS.mysteryJackpots];

  return isInLiveCasino(path) || areas.some((area) => isUnder(path, area));
}

/** Whether the address belongs under a link of the header or the bottom bar. */
export function isInSection(path: string, section: string): boolean {
  if (section === PATHS.liveCasino) return isInLiveCasino(path);

  return section === PATHS.casino ? isInCasino(path) && !isInLiveCasino(path) : isUnder(path, section);
}

export function isMatchId(segment: string): boolean {
  return /^[1-9]\d{0,14}$/.test(segment);
}

export function livePath(sport: SportType, ...aliases: string[]): string {
  return ['/live/sport', sport.Alias, ...aliases].join('/');
}

export function outrightsPath(sport: SportType): string {
  return isEsport(sport) ? sportPath(sport, 'outright') : `${PATHS.outrights}/${sport.Alias}`;
}

export function resultPath({ ID, SportType: sport }: Pick<Match, 'ID' | 'SportType'>): string {
  return `${isEsport(sport) ? sportPath(sport, 'results') : PATHS.results}/${ID}`;
}
