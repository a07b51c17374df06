import { formatScaled } from './decimal.ts';
import type { OddsFormat } from './odds-format.ts';
import {
  compare,
  divide,
  lowestTerms,
  multiply,
  ONE,
  type Rational,
  ratio,
  round,
  subtract,
} from './rational.ts';

/** The traditional fractions that two decimal places cannot state exactly. */
const LADDER =
  '1/33 1/16 1/14 1/12 1/11 1/9 1/8 1/7 1/6 2/11 2/9 2/7 1/3 4/11 4/9 8/17 8/15 4/7 8/13 2/3 8/11 5/6 ' +
  '20/23 10/11 9/8 11/8 13/8 15/8 17/8 10/3';

const LARGEST_FAMILIAR_TERM = 20n;

function scale(value: Rational, places: number): Rational {
  return multiply(value, ratio(10n ** BigInt(places)));
}

function toPlaces(value: Rational, places: number): bigint {
  return round(scale(value, places), 'nearest');
}

/** Two, or as many as reach the first digit of a value that would otherwise look like nothing. */
function placesToShow(value: Rational, rounding: 'down' | 'nearest'): number {
  let places = 2;
  while (round(scale(value, places), rounding) === 0n) places += 1;

  return places;
}

function formatFraction(profit: Rational, places: number): string {
  const write = ({ numerator, denominator }: Rational) => `${numerator}/${denominator}`;

  const exact = lowestTerms(profit);
  // 11/50 is only the decimal 1.22, which a bookmaker prints as 2/9; 20/21 was a fraction all along.
  const largestNumerator = 1000n % exact.denominator === 0n ? 1n : LARGEST_FAMILIAR_TERM;
  if (exact.denominator <= LARGEST_FAMILIAR_TERM || exact.numerator <= largestNumerator) return write(exact);

  const shown = toPlaces(profit, places);
  const traditional = LADDER.split(' ').find((fraction) => {
    const [top = 0, bottom = 1] = fraction.split('/').map(Number);

    return Math.round((top * 10 ** places) / bottom) === Number(shown);
  });

  return traditional ?? write(lowestTerms(ratio(shown, 10n ** BigInt(places))));
}

/** Shows a decimal price, which must be above 1. What is shown never changes a payout. */
export function formatOdds(price: Rational, format: OddsFormat): string {
  const profit = subtract(price, ONE);
  if (profit.numerator <= 0n) throw new RangeError('A price must be above 1.');

  const places = placesToShow(profit, 'down');
  if (format === 'fractional') return formatFraction(profit, places);
  if (format === 'decimal') return formatScaled(toPlaces(price, places), places);

  const againstEvens = compare(profit, ONE);
  const isNegative = format !== 'hongkong' && againstEvens === (format === 'malay' ? 1 : -1);
  const size = isNegative ? divide(ONE, profit) : profit;
  if (format === 'american') return `${isNegative ? '-' : '+'}${toPlaces(size, 2)}`;

  const sizePlaces = isNegative ? placesToShow(size, 'nearest') : places;

  return (isNegative ? '-' : '') + formatScaled(toPlaces(size, sizePlaces), sizePlaces);
}
