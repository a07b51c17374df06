/** An exact fraction. The denominator is positive; the fraction is not always in lowest terms. */
export interface Rational {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

export type Rounding = 'down' | 'nearest';

export function ratio(numerator: bigint | number, denominator: bigint | number = 1n): Rational {
  const top = BigInt(numerator);
  const bottom = BigInt(denominator);
  if (bottom === 0n) throw new RangeError('A fraction cannot have a denominator of zero.');

  return bottom < 0n ? { numerator: -top, denominator: -bottom } : { numerator: top, denominator: bottom };
}

export const ZERO: Rational = ratio(0);
export const HALF: Rational = ratio(1, 2);
export const ONE: Rational = ratio(1);

export function add(left: Rational, right: Rational): Rational {
  if (left.denominator === right.denominator) {
    return { numerator: left.numerator + right.numerator, denominator: left.denominator };
  }

  return {
    numerator: left.numerator * right.denominator + right.numerator * left.denominator,
    denominator: left.denominator * right.denominator,
  };
}

export function multiply(left: Rational, right: Rational): Rational {
  return { numerator: left.numerator * right.numerator, denominator: left.denominator * right.denominator };
}

export function subtract(left: Rational, right: Rational): Rational {
  return add(left, { numerator: -right.numerator, denominator: right.denominator });
}

export function divide(left: Rational, right: Rational): Rational {
  return ratio(left.numerator * right.denominator, left.denominator * right.numerator);
}

export function lowestTerms({ numerator, denominator }: Rational): Rational {
  let [divisor, rest] = [denominator, numerator < 0n ? -numerator : numerator];
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest];

  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

export function compare(left: Rational, right: Rational): -1 | 0 | 1 {
  const difference = left.numerator * right.denominator - right.numerator * left.denominator;
  if (difference === 0n) return 0;

  return difference < 0n ? -1 : 1;
}

/** `down` goes towards minus infinity, and `nearest` takes a half up. */
export function round(value: Rational, rounding: Rounding = 'down'): bigint {
  const { numerator, denominator } = rounding === 'nearest' ? add(value, HALF) : value;
  const truncated = numerator / denominator;

  return numerator % denominator < 0n ? truncated - 1n : truncated;
}

export function roundUp(value: Rational): bigint {
  return -round(subtract(ZERO, value));
}
