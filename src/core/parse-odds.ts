import { parseDecimal } from './decimal.ts';
import type { OddsFormat } from './odds-format.ts';
import { fail, type Outcome, succeed } from './outcome.ts';
import { add, compare, divide, ONE, type Rational, ratio } from './rational.ts';

export type OddsProblem = 'not-a-number' | 'out-of-range';

function parseFraction(text: string): Outcome<Rational, OddsProblem> {
  const [, top, bottom] = /^(\d{1,30}) ?\/ ?(\d{1,30})$/.exec(text) ?? [];
  if (top === undefined || bottom === undefined) return fail('not-a-number');
  if (BigInt(top) === 0n || BigInt(bottom) === 0n) return fail('out-of-range');

  return succeed(add(ratio(BigInt(top), BigInt(bottom)), ONE));
}

/** Reads odds in a given format as an exact decimal price. */
export function parseOdds(text: string, format: OddsFormat): Outcome<Rational, OddsProblem> {
  const written = text.trim();
  if (format === 'fractional') return parseFraction(written);

  const isNegative = /^[-−]/.test(written);
  const digits = parseDecimal(written.replace(/^[-−+]/, ''));
  if (!digits) return fail('not-a-number');

  const size = format === 'american' ? divide(digits, ratio(100)) : digits;
  const againstOne = compare(size, ONE);
  const isInRange = {
    decimal: !isNegative && againstOne > 0,
    hongkong: !isNegative,
    american: againstOne >= 0,
    indonesian: againstOne >= 0,
    malay: againstOne <= 0,
  };
  if (size.numerator === 0n || !isInRange[format]) return fail('out-of-range');

  return succeed(format === 'decimal' ? size : add(isNegative ? divide(ONE, size) : size, ONE));
}

/** Reads odds whose form tells their format: a sign means American, a slash fractional, otherwise decimal. */
export function parseWrittenOdds(text: string): Outcome<Rational, OddsProblem> {
  if (/^\s*[-−+]/.test(text)) return parseOdds(text, 'american');

  return parseOdds(text, text.includes('/') ? 'fractional' : 'decimal');
}
