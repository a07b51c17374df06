import type { ListedGame } from '#contract/casino.ts';
import { INTEGRATION_KEYS, type IntegrationKey } from '#contract/casino-integrations.ts';
import type { Casino } from './casino.ts';
import type { GameProvider, HouseGames } from './game-provider.ts';
import { httpProvider } from './http-provider.ts';
import { readJackpots } from './jackpots.ts';
import { HOUSE_CALLER } from './wallet-api.ts';

/** Whom the sandbox deals each kind of house game to, in turn. */
const STAND_INS: Record<'crash' | 'virtual' | 'live' | 'other', readonly IntegrationKey[]> = {
  crash: ['rocket'],
  virtual: ['goldenRace', 'leap'],
  live: ['pragmatic', 'sevenMojos', 'softswiss'],
  other: [
    'patePlay',
    'pragmatic',
    'habanero',
    'endorphina',
    'egt',
    'amusnet',
    'openBox',
    'leap',
    'softswiss',
    'sevenMojos',
  ],
};

/** The configured providers, the house, and with `hasSandbox` a stand-in for each of the others. */
export function openProviders(
  casino: Casino,
  house: HouseGames,
  hasSandbox: boolean,
): Map<IntegrationKey, GameProvider> {
  const providers = new Map<IntegrationKey, GameProvider>();
  for (const key of INTEGRATION_KEYS) {
    const remote = key !== 'house' && casino.settings.providers[key];
    if (remote) providers.set(key, httpProvider(casino, { caller: key, secret: remote.secret }, remote.url));
  }

  const local = INTEGRATION_KEYS.filter((key) => key === 'house' || (hasSandbox && !providers.has(key)));
  const dealt = deal(house.games, local);

  for (const key of local) {
    const games = dealt.filter(({ provider }) => provider === key);
    providers.set(key, {
      caller: HOUSE_CALLER,
      isSandbox: key !== 'house',
      games: async () => games,
      launch: async (order) => house.launchUrl(order),
      // These are the only jackpots that a stand-in's games play for.
      jackpots: async (currency) =>
        (await readJackpots(casino, currency)).map(({ Id, Name, Amount }) => ({
          Id,
          Name,
          Amount,
          Currency: currency,
        })),
    });
  }
  return providers;
}

function deal(games: readonly ListedGame[], takers: readonly IntegrationKey[]): ListedGame[] {
  const turns = { crash: 0, virtual: 0, live: 0, other: 0 };

  return games.map((game) => {
    const kind = kindOf(game);
    const queue = STAND_INS[kind].filter((key) => takers.includes(key));

    return { ...game, provider: queue[turns[kind]++ % queue.length] ?? 'house' };
  });
}

function kindOf({ categories, product, isLive }: ListedGame): keyof typeof STAND_INS {
  if (categories.includes('crash')) return 'crash';
  if (product === 'virtual-sport') return 'virtual';

  return isLive ? 'live' : 'other';
}
