import {
  type CasinoGame,
  gameKey,
  isOpenTo,
  isSwitchedOn,
  type Jackpot,
  type ListedGame,
  PROVIDERS,
} from '#contract/casino.ts';
import type { IntegrationKey } from '#contract/casino-integrations.ts';
import type { CasinoProvider } from '#contract/routes/casino.ts';
import type { Currency } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { Audience } from './audience.ts';
import { cached, cachedByKey } from './cached.ts';
import type { Casino } from './casino.ts';
import type { GameProvider } from './game-provider.ts';

export const JACKPOTS_CACHE_MS = 10_000;
const UNRANKED = 1000;

export function providerUnavailable(key: string): ReturnType<typeof refuse> {
  return refuse(
    'ProviderUnavailable',
    `${PROVIDERS[key]?.title ?? key} is not answering. Try again in a moment.`,
  );
}

interface Shelf {
  readonly games: () => Promise<readonly CasinoGame[] | null>;
  readonly jackpots: (currency: Currency) => Promise<readonly Jackpot[] | null>;
}

/** Every provider's games and jackpots, each behind a cache and a deadline of its own. */
export class Catalogue {
  readonly providers: ReadonlyMap<IntegrationKey, GameProvider>;
  readonly #shelves = new Map<IntegrationKey, Shelf>();

  constructor(casino: Casino, providers: ReadonlyMap<IntegrationKey, GameProvider>) {
    this.providers = providers;

    for (const [key, provider] of providers) {
      this.#shelves.set(key, {
        games: cached(casino, `the games of ${key}`, casino.settings.cacheMs, async (signal) =>
          (await provider.games(signal))
            .filter((game) => isSwitchedOn(game, casino.features))
            .map((game) => ({
              ...underOperatorsRules(casino, game),
              integration: key,
              isSandbox: provider.isSandbox,
            })),
        ),
        jackpots: cachedByKey(
          casino,
          `the jackpots of ${key}`,
          JACKPOTS_CACHE_MS,
          (currency: Currency, signal) => provider.jackpots(currency, signal),
        ),
      });
    }
  }

  /** Open to the caller or not. A provider that is not configured has none. */
  async gamesOf(key: IntegrationKey): Promise<Answer<readonly CasinoGame[]>> {
    const games = await this.#shelves.get(key)?.games();

    return games === null ? providerUnavailable(key) : succeed(games ?? []);
  }

  async jackpotsOf(key: IntegrationKey, currency: Currency): Promise<Answer<readonly Jackpot[]>> {
    const jackpots = await this.#shelves.get(key)?.jackpots(currency);

    return jackpots === null ? providerUnavailable(key) : succeed(jackpots ?? []);
  }

  /** In the order of the providers' ranks. */
  async openTo(
    { country, currency }: Audience,
    isWanted: (key: IntegrationKey) => boolean = () => true,
  ): Promise<{ games: CasinoGame[]; unavailable: IntegrationKey[] }> {
    const keys = [...this.#shelves.keys()].filter(isWanted);
    const answers = await Promise.all(keys.map((key) => this.gamesOf(key)));

    // Two aggregators may carry the same game.
    const byProvider = new Map<string, Map<string, CasinoGame>>();
    for (const game of answers.flatMap((answer) => (answer.ok ? answer.value : []))) {
      if (!isOpenTo(game, country, currency)) continue;

      const games = byProvider.get(game.provider) ?? new Map<string, CasinoGame>();
      if (!games.has(game.identifier)) byProvider.set(game.provider, games.set(game.identifier, game));
    }
    if (!byProvider.has('evolution')) byProvider.delete('pragmaticLive');

    return {
      games: [...byProvider]
        .sort(([first], [second]) => byRank(first, second))
        .flatMap(([, games]) => [...games.values()]),
      unavailable: keys.filter((_, index) => !answers[index]?.ok),
    };
  }
}

/** In the order of their first games. */
export function providersOf(games: readonly CasinoGame[], brandName: string): CasinoProvider[] {
  const providers = new Map<string, CasinoProvider>();

  for (const { provider: Key, isSandbox } of games) {
    const { title = Key, id = null, rank = null } = PROVIDERS[Key] ?? {};
    const entry = providers.get(Key) ?? {
      Key,
      Title: Key === 'house' ? brandName : title,
      Id: id,
      Rank: rank,
      IsSandbox: isSandbox,
      GameCount: 0,
    };
    entry.GameCount += 1;
    providers.set(Key, entry);
  }
  return [...providers.values()];
}

function byRank(first: string, second: string): number {
  const rankOf = (key: string): number => PROVIDERS[key]?.rank ?? UNRANKED;
  const titleOf = (key: string): string => PROVIDERS[key]?.title ?? key;

  return rankOf(first) - rankOf(second) || titleOf(first).localeCompare(titleOf(second), 'en');
}

function underOperatorsRules({ settings }: Casino, game: ListedGame): ListedGame {
  const closures = [settings.closed[game.provider], settings.closed[gameKey(game)]];
  const isLiveStudio = PROVIDERS[game.provider]?.isLiveStudio;

  return {
    ...game,
    categories: game.categories.filter((category) => !(isLiveStudio && category === 'slots')),
    closedCountries: [...game.closedCountries, ...closures.flatMap((closure) => closure?.countries ?? [])],
    closedCurrencies: [...game.closedCurrencies, ...closures.flatMap((closure) => closure?.currencies ?? [])],
  };
}
