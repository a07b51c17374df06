import { BOOK_KINDS } from '#contract/channels.ts';
import type { MarketStatus } from '#contract/market.ts';
import { type LineResultName, lineResultName } from '#core/leg.ts';
import { formatPrice, NO_PRICE } from '#core/price.ts';
import { type FeedModel, findBook, type HeldOdd } from '#feed/model.ts';
import type { TrackedMatch } from '#server/leader/tracked-match.ts';

export interface OddReport {
  readonly sourceId: string;
  readonly title: string;
  readonly price: string | null;
  readonly result: LineResultName;
}

export interface MarketReport {
  readonly sourceId: string;
  readonly name: string;
  readonly status: MarketStatus;
  readonly odds: readonly OddReport[];
}

export interface MatchReport {
  readonly name: string;
  readonly markets: readonly MarketReport[];
}

/** What the folded model holds of a match, under the source's ids and in the order that it gave them. */
export function reportMatch(
  model: FeedModel,
  match: TrackedMatch,
  outcomeKeysOf: (marketKey: string) => readonly string[],
): MatchReport {
  const books = BOOK_KINDS.flatMap((kind) => findBook(model, kind, match.id) ?? []);

  const markets = match.ids.toRecords().flatMap(([marketKey, marketId, outcomes]) => {
    const market = books.find((book) => book.markets.has(marketId))?.markets.get(marketId);
    if (!market) return [];

    const oddIds = new Map(outcomes);
    const odds = [...new Set(outcomeKeysOf(marketKey))].flatMap((key) => {
      const odd = model.odds.get(oddIds.get(key) ?? 0);
      return odd ? [reportOdd(key, odd)] : [];
    });
    const status = market.Status === 'open' && market.book.isSuspended ? 'suspended' : market.Status;
    return [{ sourceId: marketKey, name: market.Name, status, odds }];
  });

  return { name: model.matches.get(match.id)?.Name ?? match.key, markets };
}

function reportOdd(sourceId: string, { Title, Value, Result }: HeldOdd): OddReport {
  const price = Value === NO_PRICE ? null : formatPrice(Value);

  return { sourceId, title: Title, price, result: lineResultName(Result) };
}
