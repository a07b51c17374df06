import type { RouteOutput } from '#contract/routes/index.ts';
import type { PriceTrail } from '#contract/worker.ts';
import { NO_PRICE, parsePrice, type Thousandths } from '#core/price.ts';

/** The price from this time until the next point's. `NO_PRICE` is a gap. */
export interface PricePoint {
  readonly timeMs: number;
  readonly price: Thousandths;
}

export type ServedHistory = RouteOutput<'GET /api/feed/priceHistory'>;

/** The server's past and then the worker's changes, joined by sequence. Null if the two do not meet. */
export function joinHistory(served: ServedHistory, trail: PriceTrail): PricePoint[] | null {
  if (served.Epoch !== trail.epoch || served.Sequence < trail.sequence) return null;

  const points = served.Points.map(({ Time, Value }) => ({
    timeMs: Time,
    price: parsePrice(Value ?? '') ?? NO_PRICE,
  }));
  for (const { sequence, timeMs, price } of trail.changes) {
    const last = points.at(-1);
    const isNews = sequence > served.Sequence && price !== (last?.price ?? NO_PRICE);
    // The worker knows the server's time only roughly.
    if (isNews) points.push({ timeMs: Math.max(timeMs, last?.timeMs ?? timeMs), price });
  }
  return points;
}

/** The points from `startMs` on, beginning with the price that stood then. */
export function pointsSince(points: readonly PricePoint[], startMs: number): readonly PricePoint[] {
  const standing = points.findLast(({ timeMs }) => timeMs <= startMs);
  if (!standing) return points;

  return [{ ...standing, timeMs: startMs }, ...points.filter(({ timeMs }) => timeMs > startMs)];
}

export function landmarksOf(
  points: readonly PricePoint[],
): Record<'first' | 'lowest' | 'highest' | 'latest', Thousandths> | null {
  const prices = points.map(({ price }) => price).filter((price) => price !== NO_PRICE);
  const [first] = prices;
  if (first === undefined) return null;

  return { first, lowest: Math.min(...prices), highest: Math.max(...prices), latest: prices.at(-1) ?? first };
}
