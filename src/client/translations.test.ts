import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LANGUAGES } from '#contract/languages.ts';
import { MarketType } from '#contract/market.ts';
import { REFUSAL_STATUS } from '#contract/refusals.ts';
import { SPORT_ALIASES } from '#contract/sports.ts';
import betting from '#public/locales/en-US/betting.json';
import names from '#public/locales/en-US/names.json';
import { translationFaults } from '#scripts/translation-faults.mjs';

// These keys are built at run time, where the type checker cannot see them.

test('every refusal that a player can meet has a plain message', () => {
  const forProgrammers = [
    'InvalidInput',
    'ForeignOrigin',
    'NotFound',
    'RequestIdReused',
    'RequestTooLarge',
    'InvalidSignature',
    'CallbackMismatch',
    'TransactionIdReused',
    'TransactionRolledBack',
    'RoundNotFound',
    'RoundOutdated',
    'BetsClosed',
    'MoveTooLate',
    'TableFull',
    'WalletUnavailable',
  ];

  expect(Object.keys(REFUSAL_STATUS).filter((name) => !(name in betting.refusal))).toEqual(forProgrammers);
});

test('every known market type has a name', () => {
  expect(Object.values(MarketType).filter((type) => !(type in names.marketType))).toEqual([
    MarketType.OTHER,
    MarketType.PROPOSITION,
  ]);
});

test('every sport has a name', () => {
  expect(Object.keys(names.sport)).toEqual(SPORT_ALIASES);
});

test('no two files of texts share a key, since the later would replace the earlier', () => {
  const folder = 'public/locales/en-US';
  const keys = readdirSync(folder).flatMap((file) =>
    Object.keys(JSON.parse(readFileSync(`${folder}/${file}`, 'utf8'))),
  );

  expect(keys).toEqual([...new Set(keys)]);
});

test.each(LANGUAGES.slice(1))(
  '$code has every text, placeholder and plural form, and no other',
  ({ code }) => {
    expect(translationFaults(code)).toEqual([]);
  },
);

const ENGLISH = {
  hello: 'Hello there, {{name}}',
  bye: 'See you soon',
  bets: { open_one: 'One open bet', open_other: '{{count, number}} open bets' },
};
const RUSSIAN = {
  hello: 'Привет, {{name}}',
  bye: 'Пока',
  bets: {
    open_one: '{{count}} ставка',
    open_few: '{{count}} ставки',
    open_many: '{{count}} ставок',
    open_other: '{{count}} ставки',
  },
};

test.each([
  ['nothing in a whole file', RUSSIAN, []],
  ['a missing key', { ...RUSSIAN, bye: undefined }, ['bye is missing']],
  ['an empty text', { ...RUSSIAN, bye: ' ' }, ['bye is missing']],
  ['an extra key', { ...RUSSIAN, more: 'Ещё' }, ['more is not needed']],
  ['a missing placeholder', { ...RUSSIAN, hello: 'Привет' }, ['hello has the placeholders ()']],
  ['an extra placeholder', { ...RUSSIAN, bye: 'Пока, {{name}}' }, ['bye has the placeholders (name)']],
  ['a missing form', { ...RUSSIAN, bets: { ...RUSSIAN.bets, open_few: undefined } }, ['open_few is missing']],
  ['a copy of the English', ENGLISH, ['open_few is missing', 'open_many is missing', 'are still English']],
  ['a file that is not JSON', '{', ['this is not JSON']],
  ['a missing file', null, ['the file is missing']],
])('the check finds %s', (_, russian, faults) => {
  const folder = mkdtempSync(join(tmpdir(), 'pitchside-locales-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));

  for (const [code, texts] of Object.entries({ 'en-US': ENGLISH, 'ru-RU': russian })) {
    mkdirSync(join(folder, code));
    if (texts)
      writeFileSync(join(folder, code, 'a.json'), typeof texts === 'string' ? texts : JSON.stringify(texts));
  }

  expect(translationFaults('ru-RU', [folder])).toEqual(faults.map((fault) => expect.stringContaining(fault)));
});
