import { boardChannel } from '#contract/boards.ts';
import { BOOK_KINDS, type BookKind, bookChannel } from '#contract/channels.ts';
import type { OddView, QueryKey, QueryName } from '#contract/worker.ts';
import { LineResult } from '#core/leg.ts';
import { NO_PRICE } from '#core/price.ts';
import { availabilityOf, findDirectory } from '#feed/availability.ts';
import { type FeedModel, findBook, type HeldOdd, marketsOf } from '#feed/model.ts';
import { marketDefinition, oddDefinition } from '#feed/selection-terms.ts';
import type { Boards } from './boards.ts';
import { isSameListing, listingOf, sportCounts, tournamentCounts } from './listings.ts';
import type { MatchIndex } from './match-index.ts';
import { matchPageQueries } from './match-page-queries.ts';
import type { PriceTrails } from './price-trails.ts';
import { type Query, type QueryTable, Topic } from './query.ts';
import type { WorkerReplica } from './replica.ts';

const WITHDRAWN_ODD: OddView = { price: NO_PRICE, availability: 'closed', result: LineResult.PENDING };

/** Returns the function that makes a key's query. */
export function createQueries(
  replica: WorkerReplica,
  index: MatchIndex,
  trails: PriceTrails,
  boards: Boards,
): (key: QueryKey) => Query {
  const { model, pulse } = replica;

  /** Finding nothing means nothing until every list has come. */
  function unlessLoading<Found>(found: Found, sizeOf: (found: Found) => number): Found | undefined {
    return sizeOf(found) > 0 || replica.hasWholeCatalogue ? found : undefined;
  }

  const table: QueryTable = {
    status: () => ({
      topics: [Topic.status],
      answer: () => ({
        state: replica.state,
        sourceKinds: [...new Set(findDirectory(model)?.sources.map((source) => source.Kind))],
        clockOffsetMs: pulse.clockOffsetMs,
      }),
    }),

    sports: (filter) => ({
      topics: [Topic.index],
      answer: () => unlessLoading(sportCounts(index, filter), (counts) => counts.length),
    }),

    tournaments: (filter) => ({
      topics: [Topic.index],
      answer: () => unlessLoading(tournamentCounts(index, filter), (counts) => counts.length),
    }),

    listing: (request) => ({
      topics: [Topic.index],
      answer: () => unlessLoading(listingOf(index, request), ({ total }) => total),
      isSame: isSameListing,
    }),

    match: (matchId) => ({
      topics: [Topic.match(matchId)],
      answer: () => model.matches.get(matchId) ?? (replica.hasWholeCatalogue ? null : undefined),
    }),

    hasLeftFeed: (matchId) => ({
      topics: [Topic.match(matchId)],
      answer: () => !model.listings.has(matchId) && replica.hasWholeCatalogue,
    }),

    markets(matchId, scope) {
      const kinds: readonly BookKind[] = scope === 'all' ? BOOK_KINDS : ['preview'];

      return {
        channels: kinds.map((kind) => bookChannel(kind, matchId)),
        topics: [Topic.markets(matchId)],
        answer() {
          const markets = marketsOf(model, matchId, kinds).map((market) => ({
            ...marketDefinition(market),
            Status: market.Status,
            Lock: market.Lock,
            book: market.book.kind,
            odds: market.odds.map(oddDefinition),
            isSettled: market.odds.every((odd) => odd.Result !== LineResult.PENDING),
          }));
          const isKnown =
            markets.length > 0 || kinds.every((kind) => findBook(model, kind, matchId)?.isSynced);

          return isKnown ? markets : undefined;
        },
      };
    },

    odd: (matchId, book, oddId) => ({
      channels: [bookChannel(book, matchId)],
      topics: [bookChannel(book, matchId), Topic.match(matchId)],
      answer() {
        const odd = findOdd(model, matchId, book, oddId);
        if (!odd) return findBook(model, book, matchId)?.isSynced ? WITHDRAWN_ODD : undefined;

        const availability = availabilityOf(model, odd);
        const isDoubtful = availability !== 'closed' && !replica.isCurrent;
        return { price: odd.Value, availability: isDoubtful ? 'stale' : availability, result: odd.Result };
      },
      isSame: (before, after) =>
        before?.price === after?.price &&
        before?.availability === after?.availability &&
        before?.result === after?.result,
    }),

    board(name) {
      boards.hold(name);

      return {
        topics: [boardChannel(name), Topic.status],
        answer: () => (replica.isCurrent ? boards.stateOf(name) : null),
        stop: () => boards.release(name),
      };
    },

    ...matchPageQueries(model, trails),
  };

  return (key) => {
    const [name, ...parameters] = JSON.parse(key) as [QueryName, ...unknown[]];

    return (table[name] as (...given: unknown[]) => Query)(...parameters);
  };
}

function findOdd(model: FeedModel, matchId: number, kind: BookKind, oddId: number): HeldOdd | undefined {
  const odd = model.odds.get(oddId);
  if (odd?.market.book.matchId === matchId && odd.market.book.kind === kind) return odd;

  // A book that is left from another database may have lost the id to a current one.
  const book = findBook(model, kind, matchId);
  if (!book || book.isSynced) return undefined;

  return [...book.markets.values()].flatMap((market) => market.odds).find(({ ID }) => ID === oddId);
}
