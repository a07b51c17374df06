import { NO_PRICE, type Thousandths } from '#core/price.ts';
import type { Chance } from './sport-model.ts';

const SHORTEST_PRICE: Thousandths = 1010;
const LONGEST_WITHOUT_BONUS: Thousandths = 1190;
const LONGEST_PRICE: Thousandths = 501_000;

const LADDER: readonly (readonly [below: Thousandths, step: Thousandths])[] = [
  [3000, 10],
  [4000, 20],
  [6000, 50],
  [10_000, 100],
  [15_000, 250],
  [30_000, 500],
  [60_000, 1000],
  [100_000, 2000],
  [LONGEST_PRICE, 10_000],
];

/**
 * Prices a market; a null chance is an outcome that is decided. The margin comes out of the winnings, not
 * the stake, so a heavy favourite still has a price, and equal stakes on every outcome lose the margin.
 * Null if an outcome is so nearly certain that even the shortest price would be a gift.
 */
export function quote(
  given: readonly (Chance | null)[],
  winners: number,
  houseMargin: number,
  marginShare = 1,
): Thousandths[] | null {
  // What can only lose is not for sale.
  const chances = given.map((chance) => (chance?.win === 0 && chance.loss > 0 ? null : chance));
  const undecided = chances.reduce((count, chance) => count + (chance ? 1 : 0), 0);
  const margin = houseMargin * marginShare;
  const cut = (margin / (1 + margin)) * (undecided / (undecided - winners));
  const prices: Thousandths[] = [];

  for (const chance of chances) {
    const price =
      chance &&
      Math.min(1000 + (1000 * (1 - cut) * chance.loss) / chance.win, bonusProof(chance, houseMargin));
    if (price !== null && !(price >= SHORTEST_PRICE && undecided > winners)) return null;
    prices.push(price === null ? NO_PRICE : stepDown(price));
  }
  return prices;
}

/**
 * The longest price that keeps half the margin on its own stake, or else earns no accumulator bonus. On thinner
 * favourites or boosts the bonus would pay more than the margins take.
 */
function bonusProof({ win, loss }: Chance, margin: number): number {
  return Math.max(LONGEST_WITHOUT_BONUS, 1000 + (1000 * (loss - (margin / 2) * (win + loss))) / win);
}

// Always down, so that rounding cannot take a market under 100%.
function stepDown(price: number): Thousandths {
  for (const [below, step] of LADDER) {
    if (price < below) return Math.floor(price / step) * step;
  }
  return LONGEST_PRICE;
}
