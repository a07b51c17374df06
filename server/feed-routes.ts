import { BOOK_KINDS, type BookKind } from '#contract/channels.ts';
import { MatchType } from '#contract/match.ts';
import type { feedRoutes, QuotedMarket } from '#contract/routes/feed.ts';
import { succeed } from '#core/outcome.ts';
import { formatPrice, NO_PRICE, type Thousandths } from '#core/price.ts';
import { availabilityOf, isListable } from '#feed/availability.ts';
import { marketsOf } from '#feed/model.ts';
import { compareMatches } from '#feed/order.ts';
import type { PriceHistory } from './history/price-history.ts';
import type { Handler, Handlers } from './http/handlers.ts';
import { refuse } from './refusal.ts';
import type { Replica } from './replica.ts';

type ListRoute = (typeof feedRoutes)['GET /api/feed/live' | 'GET /api/feed/prematch'];

/** The feed over plain HTTP, for programs. The page gets all but the past from the hub. */
export function feedHandlers(replica: Replica, history: PriceHistory): Handlers<typeof feedRoutes> {
  const { model } = replica;

  function quotedMarkets(matchId: number, kinds: readonly BookKind[]): QuotedMarket[] {
    return marketsOf(model, matchId, kinds).map(({ book, odds, ...market }) => ({
      ...market,
      Odds: odds.map((held) => {
        const { OldValue, ...odd } = held.toPlain();

        return {
          ...odd,
          ...(OldValue && { OldValue: formatPrice(OldValue) }),
          MarketID: market.ID,
          Value: quote(odd.Value),
          IsSuspended: !replica.isFresh || availabilityOf(model, held) !== 'open',
        };
      }),
    }));
  }

  const list =
    (type: MatchType): Handler<ListRoute> =>
    async ({ Page, PageSize, Sport }) => {
      const matches = [...model.matches.values()]
        .filter((match) => match.Type === type && isListable(match))
        .filter((match) => Sport === undefined || match.SportType.Alias === Sport)
        .sort(compareMatches);

      const Matches = matches.slice((Page - 1) * PageSize, Page * PageSize).map((match) => ({
        ...match,
        PreviewOdds: quotedMarkets(match.ID, ['preview']).flatMap((market) => market.Odds),
      }));
      return succeed({ Page, PageSize, TotalRecords: matches.length, Matches });
    };

  return {
    'GET /api/feed/live': list(MatchType.LIVE),
    'GET /api/feed/prematch': list(MatchType.PREMATCH),

    async 'GET /api/feed/match'({ MatchID }) {
      const match = model.matches.get(MatchID);

      return match
        ? succeed({ Match: match, Markets: quotedMarkets(MatchID, BOOK_KINDS) })
        : refuse('NotFound', `Match ${MatchID} is not on the feed.`);
    },

    async 'GET /api/feed/priceHistory'({ OddID }) {
      const odd = model.odds.get(OddID);
      if (!odd) return refuse('NotFound', `Selection ${OddID} is not on the feed.`);

      const { epoch: Epoch, sequence: Sequence } = odd.market.book;
      return succeed({
        Epoch,
        Sequence,
        Points: history.of(odd).map(([Time, price]) => ({ Time, Value: quote(price) })),
      });
    },
  };
}

function quote(price: Thousandths): string | null {
  return price === NO_PRICE ? null : formatPrice(price);
}
