import { expect, test } from 'vitest';
import { selection } from '#tests/support/engine/builders.ts';
import { BetType } from './bet-type.ts';
import { DEFAULT_HOUSE_RULES } from './default-rules.ts';
import { LineResult } from './leg.ts';
import { OddsChangePolicy } from './odds-change.ts';
import { addRefusal, emptySlip, type Slip, type SlipTab, type StakeField } from './slip.ts';
import type { SlipAction } from './slip-actions.ts';
import type { SlipContext } from './slip-bet.ts';
import { maxSlipStake } from './slip-max-stake.ts';
import { quoteSlip } from './slip-quote.ts';
import { reduceSlip } from './slip-reducer.ts';

const CONTEXT: SlipContext = { language: 'en-US', currency: 'EUR', rules: DEFAULT_HOUSE_RULES };

type Action = SlipAction<null>;

const offered = (oddId: number) => ({ ...selection(oddId), price: 2000, label: null });
const stake = (field: StakeField, text = '10'): Action => ({ type: 'amount', field, text });

function slipOf(tab: SlipTab, count: number, ...actions: Action[]): Slip<null> {
  const selections = Array.from({ length: count }, (_, index) => offered(index + 1));
  const filling: Action = { type: 'replace', selections, tab };

  return [filling, ...actions].reduce(reduceSlip<null>, emptySlip<null>(OddsChangePolicy.DECLINE_ANY_ODDS));
}

function causes(slip: Slip<null>, context: Partial<SlipContext> = {}): string[] {
  return quoteSlip(slip, { ...CONTEXT, ...context }).problems.map(({ cause }) => cause);
}

test.each([
  ['combo', 'combo', 2, 30],
  ['system', 'system:2', 3, 10],
  ['ifbet', 'ifbet', 2, 10],
  ['reversebet', 'reversebet', 2, 10],
  ['teaser', 'teaser', 2, 8],
] as const)('the %s tab (%s) takes %d to %d selections', (tab, field, fewest, most) => {
  const counts = [fewest - 1, fewest, most, most + 1];

  expect(counts.map((count) => causes(slipOf(tab, count, stake(field))))).toEqual([
    ['too-few-legs'],
    [],
    [],
    ['too-many-legs'],
  ]);
});

test('a system takes 252 lines but not 253', () => {
  expect(causes(slipOf('system', 10, stake('system:5')))).toEqual([]);
  expect(causes(slipOf('system', 10, stake('system:5'), stake('system:10')))).toEqual(['too-many-lines']);
});

test('the slip holds 50 selections, each once', () => {
  expect(slipOf('single', 51).selections).toHaveLength(50);
  expect(addRefusal(slipOf('single', 49), 99)).toBeNull();
  expect(addRefusal(slipOf('single', 50), 99)).toMatchObject({ cause: 'too-many-legs' });
  expect(addRefusal(slipOf('single', 2), 2)).toMatchObject({ name: 'LineAlreadyAddedException' });
});

test.each([
  ['DECLINE_ANY_ODDS', [['odds-changed'], ['odds-changed']]],
  ['ACCEPT_BETTER_ODDS', [[], ['odds-changed']]],
  ['ACCEPT_ANY_ODDS', [[], []]],
] as const)('under %s a rise and a fall give %j until accepted', (name, expected) => {
  const policy: Action = { type: 'policy', policy: OddsChangePolicy[name] };
  const moved = [2100, 1900].map((price) =>
    slipOf('single', 1, stake('single:1'), policy, { type: 'update', oddId: 1, price }),
  );

  expect(moved.map((slip) => causes(slip))).toEqual(expected);
  expect(
    moved.map(
      (slip) =>
        quoteSlip(reduceSlip(slip, { type: 'accept-changes' }), CONTEXT).bet?.legs[0]?.selection.price,
    ),
  ).toEqual([2100, 1900]);
});

test('a suspended leg blocks the bet and keeps its stakes', () => {
  const open = slipOf('combo', 2, stake('combo'), stake('single:1'));
  const suspended = reduceSlip(open, { type: 'update', oddId: 1, price: 0 });

  expect(quoteSlip(suspended, CONTEXT).problems).toMatchObject([{ cause: 'unavailable', oddIds: [1] }]);
  expect(suspended.selections[1]).toBe(open.selections[1]);
  expect(reduceSlip(suspended, { type: 'update', oddId: 1, price: 2000, isAvailable: true })).toEqual(open);
});

test('singles without a stake are left out of the bet', () => {
  const one = slipOf('single', 3, stake('single:2'), { type: 'update', oddId: 1, isAvailable: false });
  const two = reduceSlip(one, stake('single:3', '5'));

  expect(quoteSlip(one, CONTEXT).bet).toMatchObject({
    type: BetType.SINGLE,
    stakeMinor: 1000n,
    legs: [{ selection: { oddId: 2 } }],
  });
  expect(quoteSlip(two, CONTEXT).bet).toMatchObject({
    type: BetType.MULTIPLE_SINGLES,
    legs: [{ stakeMinor: 1000n }, { stakeMinor: 500n }],
  });
});

test('problems come in the order to mend them', () => {
  const slip = slipOf(
    'system',
    3,
    { type: 'add', selection: { ...offered(4), matchId: 1 } },
    { type: 'update', oddId: 2, price: 1500, isAvailable: false },
    stake('system:2'),
    stake('system:3', '10,50'),
  );

  expect(causes(slip, { isInProgress: true, balanceMinor: 5999n })).toEqual([
    'in-progress',
    'unavailable',
    'clash',
    'odds-changed',
    'unreadable-amount',
    'balance',
  ]);
});

test('a what-if changes the quoted payout, not the bet to send', () => {
  const slip = slipOf('system', 4, stake('system:2'), { type: 'banker', oddId: 4, isBanker: true });
  const { figures, bet } = quoteSlip(slip, { ...CONTEXT, whatIf: { 1: LineResult.LOST } });

  expect(figures).toMatchObject({ lineCount: 3, payoutMinor: 8000n, greatestReturnMinor: 24_000n });
  expect(bet?.legs[0]?.result).toBe(LineResult.PENDING);
});

test('leg order, mode and teaser points reach the bet', () => {
  const chain = slipOf(
    'ifbet',
    3,
    stake('ifbet'),
    { type: 'move', oddId: 3, position: 0 },
    { type: 'mode', mode: 'win-only' },
  );
  const teaserWith = (points: string) =>
    quoteSlip(slipOf('teaser', 2, { type: 'teaser-points', points }), CONTEXT).draft.teaser;

  expect(quoteSlip(chain, CONTEXT).bet).toMatchObject({
    mode: 'win-only',
    legs: [3, 1, 2].map((oddId) => ({ selection: { oddId } })),
  });
  expect([teaserWith('5')?.points, teaserWith('7')?.points]).toEqual(['5', '4']);
});

test('insurance covers the whole stake unless told, and gives way to a free bet', () => {
  const insured = slipOf('single', 1, stake('single:1'), { type: 'insurance', isInsured: true });
  const partly = reduceSlip(insured, { type: 'amount', field: 'cover', text: '4' });
  const free = reduceSlip(insured, { type: 'free-bet', freeBet: { id: 7, amount: '5.00' } });

  expect([insured, partly].map((slip) => quoteSlip(slip, CONTEXT).figures?.totalCostMinor)).toEqual([
    1525n,
    1210n,
  ]);
  expect(quoteSlip(free, { ...CONTEXT, balanceMinor: 0n })).toMatchObject({
    problems: [],
    figures: { totalCostMinor: 0n, premiumMinor: 0n, payoutMinor: 500n },
  });
});

test('removing a selection drops its stake, and an emptied slip keeps only the policy', () => {
  const policy = OddsChangePolicy.ACCEPT_ANY_ODDS;
  const slip = slipOf(
    'combo',
    2,
    stake('single:1'),
    stake('combo'),
    { type: 'policy', policy },
    { type: 'remove', oddId: 1 },
  );

  expect([slip.tab, slip.amounts]).toEqual(['single', { combo: '10' }]);
  expect(reduceSlip(slip, { type: 'clear' })).toEqual(emptySlip(policy));
});

test('max bet leaves the other stakes as typed', () => {
  const context = { ...CONTEXT, balanceMinor: 10_000n };

  expect(maxSlipStake(slipOf('single', 2, stake('single:1')), 'single:2', context)).toBe(9000n);
  expect(maxSlipStake(slipOf('system', 3, stake('system:3')), 'system:2', context)).toBe(3000n);
  expect(maxSlipStake(slipOf('combo', 2), 'combo', CONTEXT)).toBe(1_000_000n);
  expect(maxSlipStake(slipOf('teaser', 9), 'teaser', context)).toBe(0n);
});

test('a stake on a system size that is gone does not come back with the next selection', () => {
  const staked = [stake('system:3', '2'), stake('system:4', '9')];
  const swapped = slipOf(
    'system',
    4,
    ...staked,
    { type: 'remove', oddId: 4 },
    { type: 'add', selection: offered(5) },
  );
  const banked = slipOf('system', 4, ...staked, { type: 'banker', oddId: 1, isBanker: true });

  expect([swapped.amounts, banked.amounts]).toEqual([{ 'system:3': '2' }, { 'system:3': '2' }]);
});
