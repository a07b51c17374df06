import { createSelectorCreator, lruMemoize } from '@reduxjs/toolkit';
import { BOOK_KINDS, type BookKind, bookChannel } from '#contract/channels.ts';
import type { Availability, Market } from '#contract/market.ts';
import type { Match } from '#contract/match.ts';
import type { Queries, QueryKey, QueryName } from '#contract/worker.ts';
import { LineResult } from '#core/leg.ts';
import { isPrice } from '#core/price.ts';
import { compareMarkets } from '#feed/order.ts';
import { listingOf, sportCounts, tournamentCounts } from '#worker/listings.ts';
import { MatchIndex } from '#worker/match-index.ts';
import type { FeedState, StoredBook, StoredPrice } from './slice.ts';

const TREND_MS = 3000;

/** Each selector serves one cell, so remembering its last result is enough, and cheaper than the default cache. */
const createSelector = createSelectorCreator({ memoize: lruMemoize, argsMemoize: lruMemoize });

export interface Selection {
  readonly channels?: readonly string[];
  readonly select: (state: FeedState) => unknown;
}

const index = new MatchIndex();
const filed = new Map<number, Match>();
let indexVersion = 0;

/** The product's own incremental index, so that neither side wins on sorting. A goal leaves the version as it is. */
const selectIndexVersion = createSelector([(state: FeedState) => state.entries], (entries) => {
  for (const matchId of new Set([...filed.keys(), ...Object.keys(entries).map(Number)])) {
    const entry = entries[matchId];
    if (entry === filed.get(matchId)) continue;

    if (entry) filed.set(matchId, entry);
    else filed.delete(matchId);
    if (index.update({ matches: filed, listings: filed }, matchId)) indexVersion += 1;
  }
  return indexVersion;
});

function fromIndex(read: () => unknown): Selection {
  return { select: createSelector([selectIndexVersion], (version) => (version > 0 ? read() : undefined)) };
}

const isLive = ({ isCurrent, sources }: FeedState): boolean =>
  isCurrent && sources.some((source) => source.IsAlive);

/** What the live list and the multi-view ask for. Each watcher gets a memoised selector of its own. */
const SELECTIONS: { [Name in QueryName]?: (...parameters: Parameters<Queries[Name]>) => Selection } = {
  status: () => ({
    select: createSelector([isLive, (state: FeedState) => state.sources], (isNowLive, sources) => ({
      state: isNowLive ? 'live' : sources.length > 0 ? 'stale' : 'connecting',
      sourceKinds: sources.map((source) => source.Kind),
      clockOffsetMs: 0,
    })),
  }),
  sports: (filter) => fromIndex(() => sportCounts(index, filter)),
  tournaments: (filter) => fromIndex(() => tournamentCounts(index, filter)),
  listing: (request) => fromIndex(() => listingOf(index, request)),
  match: (matchId) => ({ select: (state) => state.entries[matchId] }),
  hasLeftFeed: () => ({ select: () => false }),

  board: () => ({ select: () => null }),

  markets(matchId, scope) {
    const kinds = scope === 'all' ? BOOK_KINDS : (['preview'] as const);
    const inputs = kinds.map((kind) => (state: FeedState) => state.books[matchId]?.[kind]?.markets);

    return {
      channels: kinds.map((kind) => bookChannel(kind, matchId)),
      select: createSelector(inputs, (...books) =>
        books.includes(undefined)
          ? undefined
          : kinds
              .flatMap((book, place) =>
                Object.values(books[place] ?? {}).map((market) => ({ ...market, book, odds: market.Odds })),
              )
              .sort(compareMarkets),
      ),
    };
  },

  odd: (matchId, kind, oddId) => ({
    channels: [bookChannel(kind, matchId)],
    select: selectOdd(matchId, kind, oddId),
  }),
};

export function selectionOf(key: QueryKey): Selection {
  const [name, ...parameters] = JSON.parse(key) as [QueryName, ...unknown[]];
  const make = SELECTIONS[name] as ((...given: unknown[]) => Selection) | undefined;
  if (!make) throw new Error(`The baseline has no "${name}" query.`);

  return make(...parameters);
}

function selectOdd(matchId: number, kind: BookKind, oddId: number): Selection['select'] {
  const bookOf = (state: FeedState): StoredBook | undefined => state.books[matchId]?.[kind];
  const priceOf = (state: FeedState): StoredPrice | undefined => {
    const book = bookOf(state);
    return book?.prices[book.places[oddId] ?? -1];
  };
  const marketOf = createSelector([(state: FeedState) => bookOf(state)?.markets], (markets = {}) =>
    Object.values(markets).find((market) => market.Odds.some(({ ID }) => ID === oddId)),
  );

  return createSelector(
    [
      priceOf,
      marketOf,
      isLive,
      (state: FeedState) => bookOf(state)?.results[oddId] ?? LineResult.PENDING,
      (state: FeedState) => bookOf(state)?.isSuspended === true,
      (state: FeedState) => state.nowMs - (priceOf(state)?.movedAtMs ?? 0) < TREND_MS,
    ],
    (price, market, isNowLive, result, isSuspended, isTrending) =>
      price &&
      market && {
        price: price.value,
        availability: isNowLive ? availabilityOf(price.value, result, market, isSuspended) : 'stale',
        result,
        trend: isTrending ? price.trend : undefined,
      },
  );
}

function availabilityOf(
  price: number,
  result: LineResult,
  market: Market,
  isSuspended: boolean,
): Availability {
  if (market.Status === 'closed' || result !== LineResult.PENDING) return 'closed';
  if (!isPrice(price)) return 'unpriced';

  return market.Status === 'open' && market.Lock === null && !isSuspended ? 'open' : 'suspended';
}
