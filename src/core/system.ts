import type { Bet, BetLeg } from './bet.ts';
import { legMultiplier } from './leg.ts';
import { multiply, type Rational, ratio } from './rational.ts';

export const MAX_SYSTEM_LINES = 252;
export const MIN_NON_BANKERS = 2;

export function countCombinations(count: number, size: number): number {
  if (!Number.isInteger(size) || size < 0 || size > count) return 0;

  let combinations = 1;
  for (let taken = 1; taken <= size; taken += 1) combinations = (combinations * (count - taken + 1)) / taken;

  return combinations;
}

export function combinations<Item>(items: readonly Item[], size: number): Item[][] {
  if (size === 0) return [[]];

  return items.flatMap((item, index) =>
    combinations(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

export function countNonBankers(legs: readonly Pick<BetLeg, 'isBanker'>[]): number {
  return legs.filter((leg) => !leg.isBanker).length;
}

/** The sizes on offer, and the lines that each makes. */
export function systemSizes(
  legs: readonly Pick<BetLeg, 'isBanker'>[],
): { size: number; lineCount: number }[] {
  const count = countNonBankers(legs);

  return Array.from({ length: count }, (_, index) => ({
    size: index + 1,
    lineCount: countCombinations(count, index + 1),
  }));
}

/** The sizes that carry a stake, smallest first. */
export function stakedSizes(bet: Bet): { size: number; stakeMinor: bigint }[] {
  return Object.entries(bet.stakesBySizeMinor ?? {})
    .map(([size, stakeMinor]) => ({ size: Number(size), stakeMinor }))
    .filter(({ stakeMinor }) => stakeMinor !== 0n);
}

/**
 * No line is listed: in the product of (1 + multiplier × x) over the non-bankers, the coefficient of x^k
 * is the sum of all lines of size k. One common denominator keeps the coefficients whole.
 */
export function systemReturn(bet: Bet): Rational {
  let coefficients = [1n];
  let shared = ratio(1);

  for (const leg of bet.legs) {
    const { numerator, denominator } = legMultiplier(leg);
    shared = multiply(shared, { numerator: leg.isBanker ? numerator : 1n, denominator });
    if (leg.isBanker) continue;

    const previous = coefficients;
    coefficients = [...previous, 0n].map(
      (coefficient, size) =>
        coefficient * denominator + (size === 0 ? 0n : (previous[size - 1] ?? 0n) * numerator),
    );
  }

  const weighted = stakedSizes(bet).reduce(
    (sum, { size, stakeMinor }) => sum + stakeMinor * (coefficients[size] ?? 0n),
    0n,
  );

  return multiply(shared, ratio(weighted));
}
