import { type UseQueryOptions, type UseQueryResult, useQueries, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useLastKnown } from '#client/feed/listing.ts';
import { localName } from '#client/glossary.ts';
import { load } from '#client/http.ts';
import { isTranslated, t, translateOr } from '#client/i18n.ts';
import { queryClient } from '#client/query-client.ts';
import type { CasinoGame } from '#contract/casino.ts';
import {
  INTEGRATION_KEYS,
  INTEGRATIONS,
  type IntegrationKey,
  type ListKey,
} from '#contract/casino-integrations.ts';
import type { Shelf } from '#contract/casino-shelves.ts';
import type { Lobby } from '#contract/routes/casino.ts';
import type { RouteInput, RouteOutput } from '#contract/routes/index.ts';
import { type Audience, buildCatalogue, type Catalogue, providerTitle } from './catalogue.ts';
import { isMobile } from './device.ts';
import { useAudience } from './use-audience.ts';

const TOPIC = 'casino-games';
const SLOW_AFTER_MS = 2000;
const RETRY_MS = 30_000;
const FRESH_MS = 5 * 60_000;

const LISTS = INTEGRATION_KEYS.flatMap((integration) =>
  Object.values(INTEGRATIONS[integration].lists).map((path) => ({
    integration,
    route: `GET ${path}` as ListKey,
  })),
);
const RANKINGS = [
  'GET /api/CasinoTop/Get',
  'GET /api/PopularCasinoGames/Slot',
  'GET /api/PopularCasinoGames/Table',
  'GET /api/PopularCasinoGames/Live',
] as const;

export interface CatalogueState {
  /** What has come so far. */
  readonly catalogue: Catalogue;
  readonly isLoading: boolean;
  /** Nothing could be loaded. */
  readonly hasFailed: boolean;
  readonly slowProviders: readonly string[];
  readonly downProviders: readonly string[];
  readonly retry: () => void;
}

/** Each provider's lists are asked for apart, so that none waits for another. With `shelf`, its ranking counts too. */
export function useCatalogue(shelf?: Shelf): CatalogueState {
  const audience = useAudience();
  const lobby = useLobby();
  const lists = useQueries({ queries: LISTS.map(({ route }) => gamesQuery(route, audience)) });
  // A ranking waits for the slowest provider, and all four would use up a browser's connections meanwhile.
  const hasLists = !lists.some(isAwaited);
  const rankings = useQueries({
    queries: RANKINGS.map((route, place) => gamesQuery(route, audience, place === 0 || hasLists)),
  });
  const isOverdue = useIsOverdue(lists.some(({ isLoading }) => isLoading));

  const sources = [lobby, ...lists];
  const ranked =
    shelf?.name === 'top-games' ? rankings.slice(0, 1) : shelf?.name === 'popular' ? rankings.slice(1) : [];
  const integrationsThat = (test: (list: UseQueryResult) => boolean): IntegrationKey[] =>
    LISTS.filter((_, place) => lists[place] && test(lists[place])).map(({ integration }) => integration);
  const down = [
    ...integrationsThat(isDown),
    ...(lobby.data?.Unavailable ?? []),
    ...(isDown(lobby) ? ['house'] : []),
  ];

  return {
    catalogue: sharedCatalogue(
      audience,
      sources.map(({ data }) => data?.Games),
      rankings.map(({ data }) => data?.Games),
    ),
    isLoading: [...sources, ...ranked].some(isAwaited),
    hasFailed: sources.every(isDown) || ranked.some(isDown),
    slowProviders: titlesOf(isOverdue ? integrationsThat(isAwaited) : []),
    downProviders: titlesOf(down),
    retry,
  };
}

/** The operator's settings, and the games of the providers that have no list call of their own. */
export function useLobby(): UseQueryResult<Lobby> {
  return useQuery(gamesQuery('GET /api/casino/games', useAudience()));
}

/** Undefined until it is known. */
export function useHasMultiView(): boolean | undefined {
  const maxOpenGames = useLastKnown(useLobby().data?.MaxOpenGames);

  return maxOpenGames === undefined ? undefined : maxOpenGames > 1;
}

type GamesRoute = ListKey | (typeof RANKINGS)[number] | 'GET /api/casino/games';

function gamesQuery<Key extends GamesRoute>(
  route: Key,
  audience: Audience | undefined,
  isDue = true,
): UseQueryOptions<RouteOutput<Key>> {
  const input = {
    Currency: audience?.currency,
    ...(audience?.country && { Country: audience.country }),
    IsMobile: String(isMobile()),
    ...(route === 'GET /api/casino/games' && { Unlisted: 'true' }),
  };

  return {
    queryKey: [TOPIC, route, audience],
    queryFn: () => load(route, input as RouteInput<Key>),
    enabled: isDue && audience !== undefined,
    staleTime: FRESH_MS,
    retry: false,
    retryOnMount: false,
    refetchInterval: ({ state }) => state.status === 'error' && RETRY_MS,
  };
}

// Asking again after a failure makes a query pending again, and the notice should not blink.
function isDown({ data, errorUpdateCount }: UseQueryResult): boolean {
  return data === undefined && errorUpdateCount > 0;
}

function isAwaited({ data, errorUpdateCount }: UseQueryResult): boolean {
  return data === undefined && errorUpdateCount === 0;
}

function retry(): void {
  void queryClient.invalidateQueries({ queryKey: [TOPIC] });
}

function titlesOf(integrations: readonly string[]): string[] {
  return [...new Set(integrations)].map(providerTitle);
}

function useIsOverdue(isWaiting: boolean): boolean {
  const [isOverdue, setOverdue] = useState(false);

  useEffect(() => {
    const timer = isWaiting ? setTimeout(() => setOverdue(true), SLOW_AFTER_MS) : undefined;

    return () => {
      clearTimeout(timer);
      setOverdue(false);
    };
  }, [isWaiting]);

  return isOverdue;
}

type Answers = readonly (readonly CasinoGame[] | undefined)[];

let built: { readonly from: readonly unknown[]; readonly catalogue: Catalogue } | undefined;

/** The page and both sidebars ask at once, and thousands of games should be sorted only once for them. */
function sharedCatalogue(audience: Audience | undefined, lists: Answers, rankings: Answers): Catalogue {
  const from = [audience?.country, audience?.currency, ...lists, ...rankings];
  if (built?.from.every((part, place) => part === from[place])) return built.catalogue;

  const [top = [], ...popular] = rankings.map((games) => games ?? []);
  const listed = lists.flatMap((games) => games ?? []);
  built = {
    from,
    catalogue: buildCatalogue(
      { listed, top, popular },
      audience,
      nameProvider,
      isTranslated ? wordsFor : undefined,
    ),
  };

  return built.catalogue;
}

function wordsFor({ title, categories }: CasinoGame): { title: string; categories: string[] } {
  return {
    title: localName(title),
    categories: categories.map((name) => translateOr(`casino.shelf.${name}`, name)),
  };
}

function nameProvider({ provider, isSandbox }: CasinoGame): string {
  const name = providerTitle(provider);

  return isSandbox ? t('casino.sandbox.name', { name }) : name;
}
