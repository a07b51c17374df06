import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CURRENCY_PLACES, type Currency } from './money.ts';
import { filterTypedAmount, readTypedAmount, writeTypedAmount } from './typed-amount.ts';

const LANGUAGES = ['en-US', 'fr-FR', 'de-DE', 'pt-PT', 'ru-RU', 'zh-CHS', 'zh-CHT', 'ko-KR', 'es-ES'];

function read(text: string, language: string, currency: Currency = 'EUR') {
  const amount = readTypedAmount(text, language, currency);

  return amount.ok ? amount.value : amount.reason;
}

test.each([
  ['10,50', 'de-DE', 1050n],
  [',5', 'es-ES', 50n],
  ['1.000,50', 'de-DE', 100_050n],
  ['1.000.000', 'pt-PT', 100_000_000n],
  ['1 000,50', 'fr-FR', 100_050n],
  ['1\u202f000,50\u00a0€', 'fr-FR', 100_050n],
  ['1,000', 'en-US', 100_000n],
  ['1,000.5', 'ko-KR', 100_050n],
  ['1,00,000', 'en-US', 10_000_000n],
  ['1.000', 'en-US', 100n],
  ['１，０００．５', 'zh-CHS', 100_050n],
  ['10。5', 'zh-CHT', 1050n],
  ['R$ 10,5', 'pt-PT', 1050n],
  ['10 eur', 'en-US', 1000n],
  ['10.', 'en-US', 1000n],
  ['10,50', 'en-US', 'ambiguous'],
  ['0,001', 'en-US', 'ambiguous'],
  ['1.000,50', 'en-US', 'ambiguous'],
  ['1.000', 'de-DE', 'ambiguous'],
  ['1,000', 'de-DE', 'ambiguous'],
  ['1,000', 'ru-RU', 'ambiguous'],
  ['10.505', 'en-US', 'too-precise'],
  ['123456789012345', 'en-US', 'too-long'],
  [' € ', 'en-US', 'empty'],
  ['.', 'en-US', 'not-a-number'],
  ['-5', 'en-US', 'not-a-number'],
  ['1e3', 'en-US', 'not-a-number'],
  ['10 5', 'fr-FR', 'not-a-number'],
  ['5²', 'en-US', 'not-a-number'],
])('%s in %s reads as %s', (text, language, expected) => {
  expect(read(text, language)).toBe(expected);
});

test.each(LANGUAGES)('a decimal point means the same in %s', (language) => {
  expect(read('10.50', language)).toBe(1050n);
  expect(read('0.001', language, 'BTC')).toBe(100_000n);
  expect(read('0.001', language)).toBe('too-precise');
});

const WITH_DECIMAL_COMMA = ['fr-FR', 'de-DE', 'pt-PT', 'ru-RU', 'es-ES'];

test.each([
  // Typed, and what it is with a decimal point and with a decimal comma.
  ['10,50', 'ambiguous', 1050n],
  ['1,000', 100_000n, 'ambiguous'],
  ['1.000', 100n, 'ambiguous'],
  ['1,00,000', 10_000_000n, 'ambiguous'],
  ['1,000.50', 100_050n, 'ambiguous'],
  ['1.000,50', 'ambiguous', 100_050n],
  ['1 000,50', 'ambiguous', 100_050n],
  ['1 000.50', 100_050n, 100_050n],
  ['€１０．５０', 1050n, 1050n],
])('%s is %s or %s, in each language', (text, withPoint, withComma) => {
  expect(LANGUAGES.map((language) => read(text, language))).toEqual(
    LANGUAGES.map((language) => (WITH_DECIMAL_COMMA.includes(language) ? withComma : withPoint)),
  );
});

test.each(LANGUAGES)('an amount as it is shown in %s can be pasted back', (language) => {
  const format = new Intl.NumberFormat(language.replace(/-CH.$/, ''), { style: 'currency', currency: 'EUR' });

  expect(read(filterTypedAmount(format.format(12_345.6)), language)).toBe(1_234_560n);
});

test.each([
  ['-5', '5'],
  ['1..5', '1.5'],
  ['1.5.', '1.5'],
  ['1.000.000', '1.000.000'],
  ['123456789012345', '12345678901234'],
  ['１０', '10'],
])('the field keeps of %s only %s', (text, kept) => {
  expect(filterTypedAmount(text)).toBe(kept);
});

test('a written amount passes the field and reads back the same in every language and currency', () => {
  const amounts = fc
    .tuple(fc.bigInt(0n, 99_999n), fc.bigInt(0n, 7n))
    .map(([digits, zeros]) => digits * 10n ** zeros);
  const currencies = fc.constantFrom(...(Object.keys(CURRENCY_PLACES) as Currency[]));

  fc.assert(
    fc.property(amounts, fc.constantFrom(...LANGUAGES), currencies, (minor, language, currency) => {
      expect(read(filterTypedAmount(writeTypedAmount(minor, currency)), language, currency)).toBe(minor);

      const local = writeTypedAmount(minor, currency, language);
      expect(read(filterTypedAmount(local), language, currency)).toBe(minor);
      expect(local).not.toContain(/^(de|es|fr|pt|ru)/.test(language) ? '.' : ',');
    }),
    { numRuns: 2000 },
  );
});
