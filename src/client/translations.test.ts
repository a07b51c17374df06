import { expect, test } from 'vitest';
import { MarketType } from '#contract/market.ts';
import { REFUSAL_STATUS } from '#contract/refusals.ts';
import english from '#public/locales/en-US.json';

// These keys are built at run time, where the type checker cannot see them.

test('every refusal that a player can meet has a plain message', () => {
  const forProgrammers = ['InvalidInput', 'ForeignOrigin', 'NotFound', 'RequestIdReused', 'RequestTooLarge'];

  expect(Object.keys(REFUSAL_STATUS).filter((name) => !(name in english.refusal))).toEqual(forProgrammers);
});

test('every known market type has a name', () => {
  expect(Object.values(MarketType).filter((type) => !(type in english.marketType))).toEqual([
    MarketType.OTHER,
  ]);
});
