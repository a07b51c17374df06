import { expect, test } from 'vitest';
import { everyDeal, returnOver, stacked } from '#tests/support/every-deal.ts';
import { DECK } from './cards.ts';
import { dragonTiger } from './dragon-tiger.ts';

test('every deal of eight decks gives each bet its stated return', () => {
  const deals = [...everyDeal({ decks: 8, kinds: DECK.map((card) => [card]), depth: 2 }, dragonTiger.reveal)];

  for (const [spot, { returnPercent }] of Object.entries(dragonTiger.spots))
    expect(
      returnOver(deals, (showdown) => dragonTiger.payout(spot, 100n, showdown)),
      spot,
    ).toBe(returnPercent);
  expect(dragonTiger.returnPercent).toBe('96.27');
});

test.each([
  ['2S', 'AH', [20n, 0n, 0n, 0n]],
  ['QS', 'KH', [0n, 20n, 0n, 0n]],
  ['7S', '7H', [5n, 5n, 120n, 0n]],
  ['7S', '7S', [5n, 5n, 120n, 510n]],
] as const)('%s against %s', (dragon, tiger, payouts) => {
  const showdown = dragonTiger.reveal(stacked([dragon, tiger]));

  expect(
    ['dragon', 'tiger', 'tie', 'suited-tie'].map((spot) => dragonTiger.payout(spot, 10n, showdown)),
  ).toEqual(payouts);
});
