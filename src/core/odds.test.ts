import { expect, test } from 'vitest';
import { price } from '#tests/support/engine/builders.ts';
import { formatOdds } from './format-odds.ts';
import { ODDS_FORMATS } from './odds-format.ts';
import { parseOdds } from './parse-odds.ts';

test.each([
  ['2', '2.00 +100 1/1 1.00 1.00 1.00'],
  ['3.5', '3.50 +250 5/2 2.50 2.50 -0.40'],
  ['-110', '1.91 -110 10/11 0.91 -1.10 0.91'],
  ['1.91', '1.91 -110 10/11 0.91 -1.10 0.91'],
  ['1.855', '1.86 -117 43/50 0.86 -1.17 0.86'],
  ['1.01', '1.01 -10000 1/100 0.01 -100.00 0.01'],
  ['1.005', '1.005 -20000 1/200 0.005 -200.00 0.005'],
  ['201', '201.00 +20000 200/1 200.00 200.00 -0.01'],
  ['251', '251.00 +25000 250/1 250.00 250.00 -0.004'],
])('%s shows as %s', (odds, shown) => {
  expect(ODDS_FORMATS.map((format) => formatOdds(price(odds), format)).join(' ')).toBe(shown);
});

test.each([
  ['2.30', '13/10'],
  ['4.33', '10/3'],
  ['1.22', '2/9'],
  ['1.73', '8/11'],
  ['2.38', '11/8'],
  ['1.04', '1/25'],
  ['-105', '20/21'],
  ['100/30', '10/3'],
])('a bookmaker prints %s as %s', (odds, fraction) => {
  expect(formatOdds(price(odds), 'fractional')).toBe(fraction);
});

test.each([
  ['decimal', '1', 'out-of-range'],
  ['decimal', '-2', 'out-of-range'],
  ['decimal', '2.5x', 'not-a-number'],
  ['decimal', '', 'not-a-number'],
  ['american', '+99', 'out-of-range'],
  ['american', '-99', 'out-of-range'],
  ['american', '+-110', 'not-a-number'],
  ['fractional', '0/1', 'out-of-range'],
  ['fractional', '1/0', 'out-of-range'],
  ['fractional', '5/2/1', 'not-a-number'],
  ['hongkong', '0', 'out-of-range'],
  ['hongkong', '-0.5', 'out-of-range'],
  ['indonesian', '0.99', 'out-of-range'],
  ['indonesian', '-0.99', 'out-of-range'],
  ['malay', '0', 'out-of-range'],
  ['malay', '-1.01', 'out-of-range'],
] as const)('%s "%s" is %s', (format, text, reason) => {
  expect(parseOdds(text, format)).toEqual({ ok: false, reason });
});
