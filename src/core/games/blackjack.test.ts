import { expect, test } from 'vitest';
import { simulateBlackjack } from '#tests/support/blackjack-strategy.ts';
import { blackjack } from './blackjack.ts';
import { RANKS } from './cards.ts';

/** Deals these ranks in order: to the player, the dealer, the player, the dealer's hole, and then as they are needed. */
function play(ranks: string, moves: string) {
  let dealt = 0;
  // Each card comes from another run of thirteen, low in the shoe, where no earlier draw has moved any.
  const draw = () => 13 * dealt + RANKS.indexOf(ranks[dealt++] as (typeof RANKS)[number]);
  const played = blackjack.play({ hand: 10n }, moves.split(' ').filter(Boolean), draw);

  expect(dealt, 'cards dealt').toBe(ranks.length);
  return played;
}

test.each([
  ['a blackjack pays 3 to 2, and the dealer does not draw', 'A5K6', '', 25n],
  ['two blackjacks push', 'AAKT', '', 10n],
  ["the dealer's blackjack ends the round before any move", '5T6A', '', 0n],
  ['the dealer stands on soft 17', 'TA86', 'stand', 20n],
  ['the dealer draws on 16', 'TT965', 'stand', 0n],
  ["a dealer's ace falls back to one", 'TA85T2', 'stand', 10n],
  ['a bust loses, and the dealer does not draw', 'T666K', 'hit', 0n],
  ['21 stands by itself, and pays evens', '5T69T', 'hit', 20n],
  ['a double takes one card', '566T2K', 'double', 40n],
  ['split aces take one card each, and 21 is no blackjack', 'ATA9KA', 'split', 20n],
  ['a split hand may double', '8T873TT', 'split double stand', 60n],
  ['a bust hand loses though the dealer busts too', '868T8TTT', 'split hit stand', 20n],
])('%s', (_rule, ranks, moves, payout) => {
  expect(play(ranks, moves)).toMatchObject({ payout });
});

test.each([
  ['K5T9', '', { hit: 0n, stand: 0n, double: 10n, split: 10n }],
  ['2539', '', { hit: 0n, stand: 0n, double: 10n }],
  ['25292', 'hit', { hit: 0n, stand: 0n }],
  ['8589888', 'split split split', { hit: 0n, stand: 0n, double: 10n }],
])('after %s and "%s" only the face-up card shows, with the right moves', (ranks, moves, choices) => {
  expect(play(ranks, moves)).toEqual({
    view: { hands: expect.any(Array), active: 0, dealer: [expect.stringMatching(/^5/)], results: null },
    turn: { choices, fallback: 'stand' },
  });
});

test('basic strategy comes near the stated return in a short run', () => {
  const { percent, error } = simulateBlackjack(20_000, 1);

  expect(Math.abs(percent - Number(blackjack.returnPercent))).toBeLessThan(3 * error);
});
