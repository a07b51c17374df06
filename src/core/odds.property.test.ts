import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Fraction } from '#tests/support/engine/fraction.ts';
import { formatOdds } from './format-odds.ts';
import { ODDS_FORMATS, type OddsFormat } from './odds-format.ts';
import { parseOdds } from './parse-odds.ts';
import { exactPrice } from './price.ts';
import type { Rational } from './rational.ts';

function read(text: string, format: OddsFormat): Rational {
  const price = parseOdds(text, format);
  if (!price.ok) throw new Error(`${text} was refused as ${format}.`);

  return price.value;
}

function hundredths(min: number, max: number, sign = '') {
  return fc.integer({ min, max }).map((value) => sign + (value / 100).toFixed(2));
}

const EXACT_VALUES: Record<OddsFormat, fc.Arbitrary<string>> = {
  decimal: hundredths(101, 100_000),
  hongkong: hundredths(1, 100_000),
  indonesian: fc.oneof(hundredths(100, 100_000), hundredths(101, 100_000, '-')),
  malay: fc.oneof(hundredths(1, 100), hundredths(1, 99, '-')),
  american: fc
    .integer({ min: 100, max: 100_000 })
    .chain((size) => fc.constantFrom(`+${size}`, `-${size + 1}`)),
  fractional: fc
    .tuple(fc.integer({ min: 1, max: 500 }), fc.integer({ min: 1, max: 20 }))
    .map(([top, bottom]) => Object.values(new Fraction(top, bottom)).join('/')),
};

test.each(ODDS_FORMATS)('exact values round-trip through %s', (format) => {
  fc.assert(
    fc.property(EXACT_VALUES[format], (text) => {
      expect(formatOdds(read(text, format), format)).toBe(text);
    }),
    { numRuns: 500 },
  );
});

test('every offered price shows as valid odds in each format, and its fraction agrees with its decimal', () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.integer({ min: 1001, max: 5000 }), fc.integer({ min: 1001, max: 1e9 })),
      (thousandths) => {
        const price = exactPrice(thousandths);
        const fraction = read(formatOdds(price, 'fractional'), 'fractional');

        expect(formatOdds(fraction, 'decimal')).toBe(formatOdds(price, 'decimal'));
        expect(ODDS_FORMATS.filter((format) => !parseOdds(formatOdds(price, format), format).ok)).toEqual([]);
      },
    ),
    { numRuns: 2000 },
  );
});
