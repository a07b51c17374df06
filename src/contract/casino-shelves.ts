// A shelf is a list of games with an address of its own.

import { CASINO_CATEGORIES, type CasinoCategory } from './casino.ts';
import { gameKeyAt } from './game-paths.ts';
import { PATHS } from './paths.ts';

export const CASINO_PATHS = {
  all: '/casino/all',
  slots: '/casino/slots',
  popular: '/casino/popular',
  recent: '/casino/recent',
  favorites: '/casino/favorites',
  providers: '/casino/providers',
  games: '/casino/games',
  special: '/casino/special',
  live: '/casino/live',
  liveCasino: '/casino/live-casino',
  liveLobby: '/live-casino/casino',
  multiView: '/casino/multi-view',
} as const;

/** The broad categories, and those that they also hold. */
export const FAMILIES: Partial<Record<Shelf['name'], readonly CasinoCategory[]>> = {
  card: [
    'roulette',
    'blackjack',
    'baccarat',
    'dragon_tiger',
    'war',
    'sic_bo',
    'video_poker',
    'poker',
    'craps',
  ],
  special: ['lottery', 'bingo', 'virtual', 'casual'],
};

const PICKED_LISTS = ['top-games', 'popular', 'recent', 'favorites'] as const;

export interface Shelf {
  readonly isLive: boolean;
  readonly name: 'all' | CasinoCategory | (typeof PICKED_LISTS)[number];
}

export function casinoShelf(name: Shelf['name']): Shelf {
  return { isLive: false, name };
}

export function liveShelf(name: 'all' | CasinoCategory): Shelf {
  return { isLive: true, name };
}

export function shelfPath({ isLive, name }: Shelf): string {
  if (!isLive) return `${PATHS.casino}/${name}`;

  return name === 'all' ? PATHS.liveCasino : `${PATHS.liveCasino}/${name}`;
}

/** Every address of a shelf: its own, and the other forms that lead to it. */
const SHELVES_BY_PATH = new Map<string, Shelf>([
  [CASINO_PATHS.games, casinoShelf('all')],
  [CASINO_PATHS.liveLobby, liveShelf('all')],
  [PATHS.liveCasinoGame, liveShelf('all')],
  [PATHS.tableGame, casinoShelf('all')],
  ...PICKED_LISTS.map(casinoShelf).map((shelf) => [shelfPath(shelf), shelf] as const),
  ...(['all', ...CASINO_CATEGORIES] as const).flatMap((name) => {
    const under = (roots: readonly string[], shelf: Shelf): (readonly [string, Shelf])[] =>
      roots.flatMap((root) => [
        [`${root}/${name}`, shelf],
        ...(name === 'all' && root !== PATHS.casino ? [[root, shelf] as const] : []),
      ]);

    return [
      ...under([PATHS.casino, CASINO_PATHS.all], casinoShelf(name)),
      ...under([PATHS.liveCasino, CASINO_PATHS.live, CASINO_PATHS.liveCasino], liveShelf(name)),
    ];
  }),
]);

export function shelfAt(path: string): Shelf | undefined {
  return SHELVES_BY_PATH.get(path.toLowerCase().replace(/\/$/, ''));
}

export function isShelfAt(path: string, shelf: Shelf): boolean {
  const shown = shelfAt(path);

  return shown?.name === shelf.name && shown.isLive === shelf.isLive;
}

export type CasinoPage =
  | { readonly name: 'lobby' | 'search' | 'providers' | 'jackpots' | 'multi-view' }
  | { readonly name: 'game'; readonly gameKey: string }
  | { readonly name: 'shelf'; readonly shelf: Shelf }
  | { readonly name: 'provider'; readonly provider: string };

const FIXED_PAGES = new Map<string, CasinoPage>([
  [PATHS.casino, { name: 'lobby' }],
  [PATHS.casinoSearch, { name: 'search' }],
  [CASINO_PATHS.providers, { name: 'providers' }],
  [PATHS.mysteryJackpots, { name: 'jackpots' }],
  [CASINO_PATHS.multiView, { name: 'multi-view' }],
]);

/** The casino's table of routes, for the page and the server alike. */
export function casinoPageAt(typedPath: string): CasinoPage | undefined {
  const path = typedPath.toLowerCase().replace(/\/$/, '');
  const gameKey = gameKeyAt(typedPath);
  if (gameKey !== undefined) return { name: 'game', gameKey };

  const shelf = shelfAt(path);
  if (shelf) return { name: 'shelf', shelf };

  const provider = /^\/casino\/providers\/([^/]+)$/.exec(path)?.[1];
  return provider ? { name: 'provider', provider } : FIXED_PAGES.get(path);
}
