import { expect, test } from 'vitest';
import { betOf, repeated, rulesWith, selection } from '#tests/support/engine/builders.ts';
import type { Bet, SelectedLeg } from './bet.ts';
import { BetType } from './bet-type.ts';
import { checkBet } from './check-bet.ts';
import { checkHouseRules } from './check-rules.ts';
import { DEFAULT_HOUSE_RULES } from './default-rules.ts';
import { rulesForCurrency } from './house-rules.ts';
import { CURRENCY_PLACES } from './money.ts';
import type { Selection } from './selection.ts';

const { SINGLE, COMBO, SYSTEM, IFBET, REVERSEBET, TEASER } = BetType;
const teaser = { sport: 'basketball', points: '4' };

function pair(type: BetType, second: Partial<Selection>): Bet<SelectedLeg> {
  const bet = betOf(type, '2, 2', { teaser });

  return {
    ...bet,
    legs: bet.legs.map((leg, index) => (index ? { ...leg, selection: selection(2, second) } : leg)),
  };
}

function system(legs: string, stakesBySizeMinor: Record<number, bigint>) {
  return betOf(SYSTEM, legs, { stakesBySizeMinor });
}

const elsewhere = { isOutright: true, tournamentId: 2 };

test.each([
  [pair(COMBO, { oddId: 1 }), { name: 'LineAlreadyAddedException', oddIds: [1] }],
  [pair(COMBO, { matchId: 1 }), { name: 'IncompatibleSelectionsException', pairs: [[1, 2]] }],
  [pair(IFBET, { matchId: 1 }), { cause: 'clash', oddIds: [1, 2] }],
  [pair(COMBO, { isOutright: true }), { cause: 'clash' }],
  [pair(IFBET, elsewhere), { name: 'InvalidOutrightsCombinationException', oddIds: [2] }],
  [pair(REVERSEBET, elsewhere), { cause: 'outright' }],
  [
    pair(TEASER, { isLive: true }),
    { name: 'InvalidMarketsCombinationException', obstacle: 'live', oddIds: [2] },
  ],
  [pair(TEASER, { sport: 'soccer' }), { obstacle: 'sport' }],
  [pair(TEASER, { sport: 'american-football' }), { obstacle: 'mixed-sports' }],
  [pair(TEASER, { line: undefined }), { obstacle: 'market' }],
  [pair(TEASER, { line: { market: 'over', value: 200.25, isMain: true } }), { obstacle: 'quarter-line' }],
  [pair(TEASER, { line: { market: 'over', value: 200, isMain: false } }), { obstacle: 'alternative-line' }],
  [betOf(TEASER, '2, 2', { teaser: { ...teaser, points: '6' } }), { offered: ['4', '4.5', '5'] }],
  [system('2, 2 WIN banker, 2 WIN banker', { 1: 10n }), { cause: 'too-few-non-bankers' }],
  [system('2, 2, 2 WIN banker', { 3: 10n }), { cause: 'impossible-size', size: 3, limit: 2 }],
  [system(repeated('2', 10), { 5: 10n, 10: 10n }), { cause: 'too-many-lines', lineCount: 253 }],
  [system('2, 2, 2', { 2: 0n }), { name: 'InvalidStakeException', cause: 'no-stake' }],
  [system('2, 2, 2', { 2: 10n, 3: 9n }), { name: 'MinimumAllowedStakeException', size: 3, limitMinor: 10n }],
  [system('2, 2, 2', { 2: 333_334n }), { cause: 'stake-too-high', limitMinor: 1_000_000n }],
  [
    betOf(COMBO, '2, 2 WIN banker'),
    { name: 'IncompatibleBetTypesException', cause: 'banker-outside-system' },
  ],
  [betOf(IFBET, '2, 2', { isFreeBet: true }), { cause: 'free-bet-type' }],
  [betOf(IFBET, '2, 2', { coverMinor: 1n }), { cause: 'insurance-type' }],
  [betOf(SINGLE, '2', { isFreeBet: true, coverMinor: 1n }), { cause: 'insured-free-bet' }],
  [betOf(SINGLE, '2', { coverMinor: 1001n }), { cause: 'cover', limitMinor: 1000n }],
  [betOf(SINGLE, '2', { stakeMinor: -100n }), { cause: 'no-stake' }],
  [betOf(SINGLE, '2', { currency: 'BTC' }), { cause: 'currency' }],
])('refusal %#', (bet, refusal) => {
  expect(checkBet(bet, rulesForCurrency(DEFAULT_HOUSE_RULES, 'EUR'))).toMatchObject([refusal]);
});

test.each([
  pair(COMBO, elsewhere),
  betOf(SINGLE, '2', { stakeMinor: 10n }),
  betOf(SINGLE, '2', { stakeMinor: 1_000_000n, coverMinor: 1_000_000n }),
  system('2, 2, 2 WIN banker', { 2: 10n }),
])('acceptance %#', (bet) => {
  expect(checkBet(bet, DEFAULT_HOUSE_RULES)).toEqual([]);
});

test('the default rules are sound and have limits for every currency', () => {
  expect(checkHouseRules(DEFAULT_HOUSE_RULES)).toEqual([]);
  expect(Object.keys(DEFAULT_HOUSE_RULES.limits).sort()).toEqual(Object.keys(CURRENCY_PLACES).sort());
});

test('each fault in rules is named by its path', () => {
  const rules = rulesWith(
    { minStake: '0.001', maxStake: '100', maxPayout: '50' },
    { cashoutMarginPercent: '5%', teasers: [{ points: { basketball: '4.25' }, prices: ['+50'] }] },
  );

  expect(checkHouseRules(rules).map((fault) => fault.split(' ')[0])).toEqual([
    'limits.EUR.minStake',
    'limits.EUR.maxPayout',
    'cashoutMarginPercent',
    'teasers.0.prices',
    'teasers.0.points.basketball',
  ]);
});
