import { expect, test } from 'vitest';
import { betOf, rulesWith } from '#tests/support/engine/builders.ts';
import { BetType } from './bet-type.ts';
import { cashoutOffer, fairChance, type LegChance, takeCashout } from './cashout.ts';
import { HALF, lowestTerms, ratio } from './rational.ts';

const { SINGLE, COMBO, IFBET } = BetType;

test.each([
  ['a two-way market', 1900, [1900, 1900], 1, HALF],
  ['a favourite', 1250, [1250, 4000], 1, ratio(16, 21)],
  ['a market with two winners', 1400, [1400, 1400, 1400], 2, ratio(2, 3)],
  ['a market under 100%', 2100, [2100, 2100], 1, 'no-price'],
  ['a market with one side unpriced', 1900, [1900, 0], 1, 'no-price'],
  ['an unpriced outcome', 0, [0, 1500, 1500], 1, 'no-price'],
])('the chance in %s', (_, price, prices, winners, expected) => {
  const chance = fairChance(price, prices, winners);

  expect(typeof chance === 'string' ? chance : lowestTerms(chance)).toEqual(expected);
});

test.each<[ReturnType<typeof betOf>, LegChance, bigint | string]>([
  [betOf(COMBO, '2 WIN, 2 WIN, 3'), HALF, 5700n],
  [betOf(COMBO, '100 WIN, 3'), HALF, 10_000n],
  [betOf(SINGLE, '2'), 'suspended', 'suspended'],
  [betOf(SINGLE, '2'), 'no-price', 'no-price'],
  [betOf(SINGLE, '2'), ratio(1, 10_000), 'worthless'],
  [betOf(COMBO, '2 LOST, 2'), HALF, 'decided'],
  [betOf(IFBET, '2, 2'), HALF, 'bet-type'],
  [betOf(SINGLE, '2', { isFreeBet: true }), HALF, 'free-bet'],
  [betOf(SINGLE, '2', { coverMinor: 1n }), HALF, 'insured'],
])('offer %#', (bet, chance, expected) => {
  const offer = cashoutOffer(bet, rulesWith({ maxPayout: '100' }), () => chance);

  expect(offer.ok ? offer.value : offer.reason).toBe(expected);
});

test.each([
  [ratio(1, 3), { paidMinor: 66n, runningStakeMinor: 6n }],
  [ratio(1), { paidMinor: 200n, runningStakeMinor: 0n }],
  [ratio(1, 1000), 'pays-nothing'],
  [ratio(99, 100), 'leaves-nothing'],
  [ratio(0), 'not-a-share'],
  [ratio(3, 2), 'not-a-share'],
])('share %# of 2.00 offered for a stake of 0.10', (share, expected) => {
  const taken = takeCashout(200n, 10n, share);

  expect(taken.ok ? taken.value : taken.reason).toEqual(expected);
});
