// The providers' lists, made into what the lobby shows.

import { brandName } from '#client/brand.ts';
import { CASINO_CATEGORIES, type CasinoGame, gameKey, isOpenTo, PROVIDERS } from '#contract/casino.ts';
import { casinoShelf, FAMILIES, liveShelf, type Shelf, shelfPath } from '#contract/casino-shelves.ts';
import type { Currency } from '#core/money.ts';
import { foldText, isSearchApplied, wordsOf } from '#feed/search-text.ts';

/** A game's title and categories, as the player reads them. */
type GameWords = (game: CasinoGame) => { readonly title: string; readonly categories: readonly string[] };

export interface Audience {
  readonly country: string | null;
  readonly currency: Currency;
}

export interface LobbyGame extends CasinoGame {
  readonly key: string;
  readonly providerName: string;
  readonly searchText: string;
}

export interface ProviderCount {
  readonly id: string;
  readonly name: string;
  readonly count: number;
}

export interface Catalogue {
  /** Those open to the audience, by their provider's rank and then in its own order. */
  readonly games: readonly LobbyGame[];
  readonly byKey: ReadonlyMap<string, LobbyGame>;
  /** By each shelf's path. */
  readonly shelves: ReadonlyMap<string, readonly LobbyGame[]>;
  readonly providers: readonly ProviderCount[];
  readonly hasSandbox: boolean;
}

export interface Listings {
  readonly listed: readonly CasinoGame[];
  readonly top: readonly CasinoGame[];
  /** Several rankings, which are dealt together in turn. */
  readonly popular: readonly (readonly CasinoGame[])[];
}

export function buildCatalogue(
  { listed, top, popular }: Listings,
  audience: Audience | undefined,
  nameProvider: (game: CasinoGame) => string,
  wordsFor: GameWords = (game) => game,
): Catalogue {
  const open = new Map(
    listed.filter((game) => !closedBy(game, audience)).map((game) => [gameKey(game), game]),
  );
  const games = [...groupByProvider([...open.values()])]
    .sort(([one], [other]) => compareProviders(one, other))
    .flatMap(([, group]) => describeGames(group, nameProvider(group[0]), wordsFor));
  const byKey = new Map(games.map((game) => [game.key, game]));

  const hasEvolution = games.some(({ provider }) => provider === 'evolution');
  const inCasino = (some: readonly LobbyGame[]): LobbyGame[] =>
    some.filter(({ provider }) => hasEvolution || provider !== 'pragmaticLive');
  const picked = (ranking: readonly CasinoGame[]): LobbyGame[] =>
    inCasino(gamesOf(byKey, [...new Set(ranking.map(gameKey))]));
  const casino = inCasino(games);
  const live = games.filter(({ isLive }) => isLive);

  const shelves: (readonly [Shelf, LobbyGame[]])[] = [
    [casinoShelf('all'), casino],
    [liveShelf('all'), live],
    [casinoShelf('top-games'), picked(top)],
    [casinoShelf('popular'), picked(inTurn(popular))],
    ...CASINO_CATEGORIES.flatMap((category) => [
      [casinoShelf(category), casino.filter((game) => isInCategory(game, category))] as const,
      [liveShelf(category), live.filter((game) => isInCategory(game, category))] as const,
    ]),
  ];

  return {
    games,
    byKey,
    shelves: new Map(shelves.map(([shelf, held]) => [shelfPath(shelf), held])),
    providers: providersOf(games),
    hasSandbox: games.some(({ isSandbox }) => isSandbox),
  };
}

/** Why the audience may not play the game, if it may not. */
export function closedBy(game: CasinoGame, audience: Audience | undefined): 'country' | 'currency' | null {
  if (!audience || isOpenTo(game, audience.country, audience.currency)) return null;

  return game.closedCurrencies.includes(audience.currency) ? 'currency' : 'country';
}

export function providerTitle(provider: string): string {
  return provider === 'house' ? brandName : (PROVIDERS[provider]?.title ?? provider);
}

export function gamesOf(byKey: Catalogue['byKey'], keys: readonly string[]): LobbyGame[] {
  return keys.flatMap((key) => byKey.get(key) ?? []);
}

export function providersOf(games: readonly LobbyGame[]): ProviderCount[] {
  return [...groupByProvider(games)]
    .sort(([one], [other]) => compareProviders(one, other))
    .map(([id, group]) => ({ id, name: group[0].providerName, count: group.length }));
}

/** Every word must occur in the title, the provider or a category. No providers means all of them. */
export function filterGames(
  games: readonly LobbyGame[],
  search: string,
  providers: readonly string[],
): LobbyGame[] {
  const words = isSearchApplied(search) ? wordsOf(search) : [];

  return games.filter(
    ({ provider, searchText }) =>
      (providers.length === 0 || providers.includes(provider)) &&
      words.every((word) => searchText.includes(word)),
  );
}

function isInCategory(game: CasinoGame, category: CasinoGame['categories'][number]): boolean {
  if (category === 'slots' && PROVIDERS[game.provider]?.isLiveStudio) return false;

  return game.categories.some((own) => own === category || FAMILIES[category]?.includes(own));
}

function describeGames(games: readonly CasinoGame[], providerName: string, wordsFor: GameWords): LobbyGame[] {
  return games.map((game) => {
    const { title, categories } = wordsFor(game);
    const words = new Set([game.title, title, providerName, ...game.categories, ...categories]);

    return { ...game, title, key: gameKey(game), providerName, searchText: foldText([...words].join(' ')) };
  });
}

function groupByProvider<Game extends CasinoGame>(games: readonly Game[]): Map<string, [Game, ...Game[]]> {
  const groups = new Map<string, [Game, ...Game[]]>();

  for (const game of games) {
    const group = groups.get(game.provider);
    if (group) group.push(game);
    else groups.set(game.provider, [game]);
  }
  return groups;
}

function compareProviders(one: string, other: string): number {
  const rankOf = (provider: string): number => PROVIDERS[provider]?.rank ?? Number.MAX_SAFE_INTEGER;

  return rankOf(one) - rankOf(other) || providerTitle(one).localeCompare(providerTitle(other), 'en');
}

function inTurn<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));

  return Array.from({ length: longest }, (_, place) => lists.flatMap((list) => list[place] ?? [])).flat();
}
