import { expect, test } from 'vitest';
import { betOf, repeated, rulesWith } from '#tests/support/engine/builders.ts';
import { BetType } from './bet-type.ts';
import { listLines } from './lines.ts';
import { maxStake } from './max-stake.ts';
import { namedCovers } from './named-covers.ts';
import { priceBet } from './price-bet.ts';

const { SINGLE, MULTIPLE_SINGLES, COMBO, SYSTEM, IFBET, REVERSEBET, TEASER } = BetType;
const RULES = rulesWith({});
const teaser = { sport: 'american-football', points: '6.5' };

test.each([
  ['no floating point', betOf(SINGLE, '1.15', { stakeMinor: 10_000n }), 11_500n],
  ['a bonus on three legs from 1.20', betOf(COMBO, '2, 2, 1.2'), 4990n],
  ['no bonus for a leg under 1.20', betOf(COMBO, '2, 2, 1.19'), 4760n],
  ['no bonus for a half win', betOf(COMBO, '2, 2, 2 HALFWIN'), 6000n],
  ['no bonus without a profit', betOf(COMBO, '1.2, 1.2, 1.2, 2 HALFLOSE'), 864n],
  ['a bonus of at most 30%', betOf(COMBO, repeated('2', 14), { stakeMinor: 10n }), 212_989n],
  ['a free bet', betOf(COMBO, '2, 2, 2', { isFreeBet: true }), 7000n],
  ['a half-lost free bet', betOf(SINGLE, '2 HALFLOSE', { isFreeBet: true }), 0n],
  ['insurance on a loss', betOf(SINGLE, '2 LOST', { coverMinor: 400n }), 400n],
  ['no insurance on a half loss', betOf(SINGLE, '2 HALFLOSE', { coverMinor: 400n }), 500n],
  ['the premium back when void', betOf(SINGLE, '2 REFUND', { coverMinor: 400n }), 1210n],
  ['an if-bet past a refund', betOf(IFBET, '2 REFUND, 3'), 3000n],
  ['a win-only if-bet', betOf(IFBET, '2 REFUND, 3', { mode: 'win-only' }), 1000n],
  ['an if-bet ended by a half loss', betOf(IFBET, '2, 2 HALFLOSE, 9'), 1500n],
  ['a reverse', betOf(REVERSEBET, '3, 2 LOST'), 2000n],
  ['a teaser', betOf(TEASER, '9, 9, 9', { teaser }), 2600n],
  ['a teaser with a push', betOf(TEASER, '9, 9, 9 REFUND', { teaser }), 1833n],
  ['a teaser with one leg left', betOf(TEASER, '9, 9 REFUND', { teaser }), 1000n],
  ['a teaser with a push and a loss', betOf(TEASER, '9 LOST, 9 REFUND', { teaser }), 0n],
])('pays right: %s', (_, bet, payoutMinor) => {
  expect(priceBet(bet, RULES).payoutMinor).toBe(payoutMinor);
});

test('only a wholly void free bet gives its token back', () => {
  const isReturned = (legs: string) =>
    priceBet(betOf(COMBO, legs, { isFreeBet: true }), RULES).isFreeBetReturned;

  expect([isReturned('2 REFUND, 2 CANCELLED'), isReturned('2 REFUND, 2 LOST')]).toEqual([true, false]);
});

test('multiple singles are rounded and capped one by one', () => {
  const bet = betOf(MULTIPLE_SINGLES, '1.555, 1.555, 50');
  const staked = { ...bet, legs: bet.legs.map((leg) => ({ ...leg, stakeMinor: 100n })) };
  const rules = rulesWith({ maxPayout: '20' });

  expect(priceBet(staked, rules)).toMatchObject({
    lineCount: 3,
    totalCostMinor: 300n,
    leastReturnMinor: 155n,
    greatestReturnMinor: 2310n,
    isCapped: true,
  });
  expect(listLines(staked, rules)).toEqual({
    lines: [
      { legs: [0], stakeMinor: 100n, returnMinor: 155n },
      { legs: [1], stakeMinor: 100n, returnMinor: 155n },
      { legs: [2], stakeMinor: 100n, returnMinor: 5000n },
    ],
    adjustments: [{ kind: 'cap', amountMinor: -3000n }],
    payoutMinor: 2310n,
  });
});

test('the named covers have their known numbers of lines', () => {
  const covers = [3, 4, 5, 6, 7, 8, 9].flatMap((count) => namedCovers(Array(count).fill({})));

  expect(Object.fromEntries(covers.map(({ name, lineCount }) => [name, lineCount]))).toEqual({
    Trixie: 4,
    Patent: 7,
    Yankee: 11,
    'Lucky 15': 15,
    Canadian: 26,
    'Lucky 31': 31,
    Heinz: 57,
    'Lucky 63': 63,
    'Super Heinz': 120,
    Goliath: 247,
  });
});

test('max bet leaves room for other sizes and the premium, and is nothing below the least stake', () => {
  const rules = rulesWith({ minStake: '1', maxStake: '100' });
  const system = betOf(SYSTEM, '2, 2, 2', { stakesBySizeMinor: { 2: 100n, 3: 1000n } });

  expect(maxStake(system, rules, { size: 2 })).toBe(3000n);
  expect(maxStake(system, rules)).toBe(2500n);
  expect(maxStake(betOf(SINGLE, '2', { coverMinor: 1000n }), rules, { balanceMinor: 3050n })).toBe(2000n);
  expect(maxStake(betOf(SINGLE, '2'), rules, { balanceMinor: 99n })).toBe(0n);
});
