import { NO_PRICE, type Thousandths } from '#core/price.ts';
import type { PricePoint } from './price-series.ts';

const TICK_COUNT = 5;
const LEAST_RATIO = 1.04;
const LEAST_PRICE: Thousandths = 1010;

/** Logarithmic, so that a drift to 50.00 does not flatten all that happened around 2.00. */
export function priceScale(
  lowest: Thousandths,
  highest: Thousandths,
): { ticks: Thousandths[]; share(price: Thousandths): number } {
  const padding = Math.sqrt(Math.max(1, (LEAST_RATIO * lowest) / highest));
  const bottom = Math.max(Math.min(lowest, LEAST_PRICE), lowest / padding);
  const ratio = (highest * padding) / bottom;
  const ticks = Array.from({ length: TICK_COUNT }, (_, tick) =>
    Math.max(LEAST_PRICE, rounded(bottom * ratio ** (tick / (TICK_COUNT - 1)))),
  );

  // Rounding may put the outer ticks beyond the prices.
  const low = Math.min(bottom, ...ticks);
  const high = Math.max(bottom * ratio, ...ticks);

  return { ticks: [...new Set(ticks)], share: (price) => Math.log(price / low) / Math.log(high / low) };
}

/** A price holds until the next, and the line breaks where there was none. */
export function stepPath(
  points: readonly PricePoint[],
  endMs: number,
  xOf: (timeMs: number) => number,
  yOf: (price: Thousandths) => number,
): string {
  const steps = points.map(({ timeMs, price }, index) => {
    if (price === NO_PRICE) return '';

    const start = points[index - 1]?.price ? 'V' : `M${xOf(timeMs).toFixed(1)} `;
    return `${start}${yOf(price).toFixed(1)}H${xOf(points[index + 1]?.timeMs ?? endMs).toFixed(1)}`;
  });

  return steps.join('');
}

function rounded(price: number): Thousandths {
  return Number(price.toPrecision(3));
}
