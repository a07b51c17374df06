import type { Odd } from '#contract/market.ts';
import type { HeldMarket } from './model.ts';

/** How much more even another line must be to take over, as a ratio of prices. Drift alone then seldom does it. */
const INCUMBENT_LEAD = 1.25;

/** Of each total and handicap, the id of the line whose two sides are priced most alike. */
export function evenLines(markets: readonly HeldMarket[], incumbents: readonly number[]): number[] {
  const best = new Map<string, { readonly id: number; readonly skew: number }>();

  for (const { ID: id, MarketSpecifications, Status, odds } of markets) {
    const { Type, Period, Competitor, Line } = MarketSpecifications;
    if (Line === undefined || Status === 'closed' || odds.some((odd) => odd.Result)) continue;

    const family = [Type, Period, Competitor, odds.length].join();
    const isIncumbent = incumbents.includes(id);
    const skew =
      (Status === 'open' ? skewOf(odds) : Number.POSITIVE_INFINITY) / (isIncumbent ? INCUMBENT_LEAD : 1);
    const rival = best.get(family)?.skew ?? Number.POSITIVE_INFINITY;
    // While no line can be bet, the incumbent stays.
    if (skew < rival || (isIncumbent && skew === rival)) best.set(family, { id, skew });
  }

  return [...best.values()].map(({ id }) => id).sort((left, right) => left - right);
}

function skewOf(odds: readonly Odd[]): number {
  const prices = odds.filter(({ Outcome }) => Outcome !== 'draw').map(({ Value }) => Value);
  const lowest = Math.min(...prices);

  return prices.length > 1 && lowest > 0 ? Math.max(...prices) / lowest : Number.POSITIVE_INFINITY;
}
