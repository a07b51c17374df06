import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES } from '#contract/languages.ts';
import { MarketType } from '#contract/market.ts';
import { REFUSAL_STATUS } from '#contract/refusals.ts';
import { SPORT_ALIASES } from '#contract/sports.ts';
import betting from '#public/locales/en-US/betting.json';
import names from '#public/locales/en-US/names.json';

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

/** Each text's key, with the names of its placeholders. */
function shapeOf(tree: object, prefix = ''): string[] {
  return Object.entries(tree).flatMap(([name, branch]) =>
    typeof branch === 'string'
      ? `${prefix}${name} ${[...new Set(branch.match(/(?<=\{\{)\w+/g))].sort()}`
      : shapeOf(branch, `${prefix}${name}.`),
  );
}

test.each(LANGUAGES.slice(1))(
  '$code has every text and placeholder that English has, and no other',
  ({ code }) => {
    for (const root of ['public/locales', 'public/games/locales']) {
      const read = (language: string) =>
        readdirSync(`${root}/${language}`)
          .flatMap((file) =>
            shapeOf(JSON.parse(readFileSync(`${root}/${language}/${file}`, 'utf8')), `${file} `),
          )
          .sort();

      expect(read(code)).toEqual(read('en-US'));
    }
  },
);
