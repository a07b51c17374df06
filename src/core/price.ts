import { formatScaled, parseScaled } from './decimal.ts';
import { add, compare, type Rational, ratio, ZERO } from './rational.ts';

/** An offered decimal price in whole thousandths: 1.85 is 1850. */
export type Thousandths = number;

export const NO_PRICE: Thousandths = 0;

const SCALE = 1000;
const MAX_PRICE: Thousandths = 1_000_000 * SCALE;

export function isPrice(value: number): boolean {
  return Number.isInteger(value) && value > SCALE && value <= MAX_PRICE;
}

/** The one step from a source's floating-point price to an exact one. What cannot be a price gives none. */
export function quantisePrice(decimal: number): Thousandths {
  const price = Math.round(decimal * SCALE);

  return isPrice(price) ? price : NO_PRICE;
}

export function parsePrice(text: string): Thousandths | null {
  const scaled = parseScaled(text, 3);

  return typeof scaled === 'bigint' && isPrice(Number(scaled)) ? Number(scaled) : null;
}

/** Two places, or three where the price has them. */
export function formatPrice(price: Thousandths): string {
  return price % 10 === 0 ? formatScaled(BigInt(price / 10), 2) : formatScaled(BigInt(price), 3);
}

export function exactPrice(price: Thousandths): Rational {
  return ratio(price, SCALE);
}

/**
 * Whether the prices of a market's undecided outcomes imply less than 100%. With several `winners`
 * the bar is 100% for each, but only a fully priced market can be held to that.
 */
export function isUnderround(prices: readonly Thousandths[], winners: number): boolean {
  const offered = prices.filter((price) => price !== NO_PRICE);
  if (winners < 1 || offered.length === 0) return false;

  const bar = offered.length === prices.length ? winners : 1;
  const estimate = offered.reduce((sum, price) => sum + SCALE / price, 0);
  if (Math.abs(estimate - bar) > 1e-9) return estimate < bar;

  const implied = offered.reduce((sum, price) => add(sum, ratio(SCALE, price)), ZERO);
  return compare(implied, ratio(bar)) < 0;
}
