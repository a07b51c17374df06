import { z } from 'zod';
import type { Market, Odd } from '#contract/market.ts';
import type { Match } from '#contract/match.ts';
import { id, pageInfo, paging, price, type Routes, typed } from './route.ts';

export interface QuotedOdd extends Omit<Odd, 'Value' | 'OldValue'> {
  readonly MarketID: number;
  /** What a boosted price was before its boost. */
  readonly OldValue?: string;
  /** A decimal string; null without a price. */
  readonly Value: string | null;
  /** True whenever the odd cannot be bet, for any reason. */
  readonly IsSuspended: boolean;
}

export interface QuotedMarket extends Omit<Market, 'Odds'> {
  readonly Odds: readonly QuotedOdd[];
}

export interface PreviewedMatch extends Match {
  readonly PreviewOdds: readonly QuotedOdd[];
}

/** The price from `Time` (ms since 1970) until the next point; null while there was none. */
const pricePoint = z.object({ Time: z.int(), Value: price.nullable() });

const queryId = z.coerce.number<number>().pipe(id);

const matchList = {
  access: 'anyone',
  input: paging.extend({ Sport: z.string().max(40).optional() }),
  output: pageInfo.extend({ Matches: z.array(typed<PreviewedMatch>()) }),
} as const;

export const feedRoutes = {
  'GET /api/feed/live': { summary: 'Matches in play, with their preview odds.', ...matchList },
  'GET /api/feed/prematch': { summary: 'Matches yet to start, with their preview odds.', ...matchList },
  'GET /api/feed/match': {
    summary: 'One match with all of its markets.',
    access: 'anyone',
    input: z.object({ MatchID: queryId }),
    output: z.object({ Match: typed<Match>(), Markets: z.array(typed<QuotedMarket>()) }),
  },
  'GET /api/feed/priceHistory': {
    summary: "A selection's recent prices, oldest first, up to the position that its book has reached.",
    access: 'anyone',
    input: z.object({ OddID: queryId }),
    output: z.object({ Epoch: z.int(), Sequence: z.int(), Points: z.array(pricePoint) }),
  },
} as const satisfies Routes;
