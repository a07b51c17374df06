import { BOOK_KINDS, bookChannel } from '#contract/channels.ts';
import { evenLines } from '#feed/even-lines.ts';
import { type FeedModel, findBook, marketsOf } from '#feed/model.ts';
import { compareByPrice } from '#feed/order.ts';
import type { PriceTrails } from './price-trails.ts';
import { type QueryTable, Topic } from './query.ts';

export function matchPageQueries(
  model: FeedModel,
  trails: PriceTrails,
): Pick<QueryTable, 'priceTrail' | 'favourites' | 'incidents' | 'evenLines'> {
  return {
    priceTrail(matchId, book, oddId) {
      const channel = bookChannel(book, matchId);
      const follower = trails.follow(channel, oddId);

      return {
        channels: [channel],
        topics: [channel],
        answer: () => follower.trail,
        isSame: Object.is,
        stop: () => trails.leave(follower),
      };
    },

    favourites: (matchId, book, marketId) => ({
      channels: [bookChannel(book, matchId)],
      topics: [bookChannel(book, matchId)],
      answer: () =>
        findBook(model, book, matchId)
          ?.markets.get(marketId)
          ?.odds.toSorted(compareByPrice)
          .map(({ ID }) => ID),
    }),

    incidents: (matchId) => ({
      channels: [bookChannel('alternative', matchId)],
      topics: [Topic.markets(matchId)],
      answer() {
        const book = findBook(model, 'alternative', matchId);
        return book?.epoch ? book.incidents : undefined;
      },
    }),

    evenLines(matchId) {
      const channels = BOOK_KINDS.map((kind) => bookChannel(kind, matchId));
      let lines: readonly number[] = [];

      return {
        channels,
        topics: channels,
        answer() {
          lines = evenLines(marketsOf(model, matchId, BOOK_KINDS), lines);
          return lines;
        },
      };
    },
  };
}
