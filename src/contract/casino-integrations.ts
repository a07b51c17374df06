// Every provider's calls, as data. The routes, their handlers and the page's requests are all made from it.

import type { CasinoGame } from './casino.ts';

export type ListScope = 'casino' | 'live' | 'virtual';

/** What a launch call's parameter carries. */
export type LaunchMeaning =
  'identifier' | 'name' | 'provider' | 'product' | 'language' | 'isDemo' | 'isMobile' | 'device' | 'unused';

export interface Integration {
  readonly lists: Readonly<Partial<Record<ListScope, string>>>;
  readonly jackpots?: string;
  readonly launch: string;
  /** Without it, `launch` takes `isDemo`. */
  readonly demoLaunch?: string;
  readonly parameters: Readonly<Record<string, LaunchMeaning>>;
}

export const INTEGRATIONS = {
  house: {
    lists: {},
    launch: '/api/casino/house/gameUrl',
    parameters: { gameId: 'identifier' },
  },
  endorphina: {
    lists: {},
    launch: '/api/endorphina/geturl',
    demoLaunch: '/api/endorphina/getdemourl',
    parameters: { game: 'identifier' },
  },
  habanero: {
    lists: { casino: '/api/habanero/getGamesByCategory' },
    launch: '/api/habanero/getlaunchurl',
    parameters: { gameKey: 'identifier', isDemo: 'isDemo' },
  },
  softswiss: {
    lists: { casino: '/api/SoftSwissCasino/getgames', live: '/api/SoftSwissCasino/GetLiveCasinoGames' },
    jackpots: '/api/SoftSwissCasino/GetJackpots',
    launch: '/api/SoftSwissCasino/getlaunchurl',
    parameters: {
      gameName: 'identifier',
      gameProvider: 'provider',
      connectionId: 'unused',
      isDemo: 'isDemo',
    },
  },
  openBox: {
    lists: { casino: '/api/OpenBoxInternal/Games' },
    launch: '/api/OpenBoxInternal/GameUrl',
    parameters: { gameId: 'identifier', gameName: 'name', isMobile: 'isMobile' },
  },
  sevenMojos: {
    lists: { casino: '/api/sevenmojosinternalcasino/games', live: '/api/sevenmojosinternalcasino/livegames' },
    launch: '/api/sevenmojosinternalcasino/gameurl',
    demoLaunch: '/api/sevenmojosinternalcasino/demogameurl',
    parameters: { gameName: 'name', gameToken: 'identifier', productFamily: 'product', language: 'language' },
  },
  leap: {
    lists: { casino: '/api/leapinternal/casinogames', virtual: '/api/leapinternal/virtualgames' },
    launch: '/api/leapinternal/gameurl',
    demoLaunch: '/api/leapinternal/demogameurl',
    parameters: { gameId: 'identifier', lang: 'language' },
  },
  egt: {
    lists: { casino: '/api/EGTCasinoInternal/games' },
    jackpots: '/api/EGTCasinoInternal/Jackpots',
    launch: '/api/EGTCasinoInternal/gameurl',
    demoLaunch: '/api/EGTCasinoInternal/demogameurl',
    parameters: { gameKey: 'identifier', language: 'language' },
  },
  amusnet: {
    lists: { casino: '/api/AmusnetCasinoInternal/Games' },
    jackpots: '/api/AmusnetCasinoInternal/Jackpots',
    launch: '/api/AmusnetCasinoInternal/GameUrl',
    demoLaunch: '/api/AmusnetCasinoInternal/DemoGameUrl',
    parameters: { gameId: 'identifier', isMobile: 'isMobile' },
  },
  patePlay: {
    lists: { casino: '/api/PateplayInternal/Games' },
    jackpots: '/api/PateplayInternal/Jackpots',
    launch: '/api/PateplayInternal/GameUrl',
    demoLaunch: '/api/PateplayInternal/DemoGameUrl',
    parameters: { gameKey: 'identifier', language: 'language', device: 'device' },
  },
  pragmatic: {
    lists: { casino: '/api/pragmaticInternal/games', live: '/api/pragmaticInternal/liveCasinoGames' },
    jackpots: '/api/pragmaticInternal/jackpots',
    launch: '/api/pragmaticInternal/gameUrl',
    demoLaunch: '/api/pragmaticInternal/demoGameUrl',
    parameters: { gameId: 'identifier', language: 'language' },
  },
  rocket: {
    lists: {},
    launch: '/api/RocketApiInternal/LaunchGame',
    parameters: { gameId: 'identifier' },
  },
  goldenRace: {
    lists: {},
    launch: '/api/goldenrace/initialize',
    parameters: { gameId: 'identifier' },
  },
} as const satisfies Record<string, Integration>;

export type IntegrationKey = keyof typeof INTEGRATIONS;
export const INTEGRATION_KEYS = Object.keys(INTEGRATIONS) as IntegrationKey[];

type Declared = (typeof INTEGRATIONS)[IntegrationKey];
type PathAt<Holder, Key extends string> =
  Holder extends Record<Key, infer Path extends string> ? Path : never;

export type LaunchKey = `GET ${Declared['launch'] | PathAt<Declared, 'demoLaunch'>}`;
export type JackpotsKey = `GET ${PathAt<Declared, 'jackpots'>}`;
export type ListKey = `GET ${{ [Scope in ListScope]: PathAt<Declared['lists'], Scope> }[ListScope]}`;

/** Every launch call takes the mode and the language, under these names where it has none of its own. */
export function launchParameters(key: IntegrationKey): Readonly<Record<string, LaunchMeaning>> {
  const { parameters, demoLaunch }: Integration = INTEGRATIONS[key];

  return {
    ...parameters,
    ...(!demoLaunch && { isDemo: 'isDemo' }),
    ...(!Object.values(parameters).includes('language') && { language: 'language' }),
  };
}

export interface LaunchChoice {
  readonly isDemo: boolean;
  readonly language: string;
  readonly isMobile: boolean;
}

/** The route and the query that launch a game. */
export function launchRequest(
  game: CasinoGame,
  { isDemo, language, isMobile }: LaunchChoice,
): [key: LaunchKey, query: Record<string, string>] {
  const { launch, demoLaunch = launch }: Integration = INTEGRATIONS[game.integration];
  const values = { ...game, language, isDemo, isMobile, device: isMobile ? 'mobile' : 'desktop' };
  const query = Object.entries(launchParameters(game.integration)).flatMap(([name, meaning]) =>
    meaning === 'unused' ? [] : [[name, String(values[meaning])]],
  );

  return [`GET ${isDemo ? demoLaunch : launch}` as LaunchKey, Object.fromEntries(query)];
}
