import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isAdmissible } from '#tests/support/engine/admissible.ts';
import { selection } from '#tests/support/engine/builders.ts';
import { BetType } from './bet-type.ts';
import { checkBet } from './check-bet.ts';
import { DEFAULT_HOUSE_RULES } from './default-rules.ts';
import { OddsChangePolicy } from './odds-change.ts';
import { priceBet } from './price-bet.ts';
import type { Selection } from './selection.ts';
import { type AmountField, emptySlip, SLIP_TABS, type Slip } from './slip.ts';
import type { SlipAction } from './slip-actions.ts';
import { quoteSlip } from './slip-quote.ts';
import { reduceSlip } from './slip-reducer.ts';

const BALANCE_MINOR = 1_500_000n;
const CONTEXT = {
  language: 'de-DE',
  currency: 'EUR',
  rules: DEFAULT_HOUSE_RULES,
  balanceMinor: BALANCE_MINOR,
} as const;

/** By odd id; the other ids are plain. */
const AWKWARD: Record<number, Partial<Selection>> = {
  13: { matchId: 1 },
  14: { isOutright: true, line: undefined },
  15: { isOutright: true, tournamentId: 2, line: undefined },
  16: { sport: 'american-football' },
  17: { line: { market: 'over', value: 200.25, isMain: true } },
};

const oddIds = fc.integer({ min: 1, max: 17 });
const prices = fc.constantFrom(1100, 1900, 2000, 26_000);
const offered = (oddId: number, price: number) => ({
  ...selection(oddId, AWKWARD[oddId]),
  price,
  label: 'a label',
});

const FIELDS: AmountField[] = ['combo', 'ifbet', 'reversebet', 'teaser', 'system:2', 'system:4', 'system:5'];
const fields = fc.oneof(
  fc.constantFrom(...FIELDS, 'cover'),
  oddIds.map((oddId) => `single:${oddId}` as const),
);
const texts = fc.constantFrom(
  '',
  '0',
  '0,09',
  '0.10',
  '5',
  '5',
  '12,50',
  '1.000',
  '9000',
  '10000,01',
  '-3',
  'x',
);

function action<const Type extends string, Fields>(
  type: Type,
  arbitraries: { [Key in keyof Fields]: fc.Arbitrary<Fields[Key]> },
) {
  return fc.record(arbitraries).map((values) => ({ ...values, type }));
}

const actions: fc.Arbitrary<SlipAction<string>> = fc.oneof(
  {
    weight: 4,
    arbitrary: action('add', { selection: fc.tuple(oddIds, prices).map((pair) => offered(...pair)) }),
  },
  { weight: 4, arbitrary: action('tab', { tab: fc.constantFrom(...SLIP_TABS) }) },
  { weight: 2, arbitrary: action('amount', { field: fields, text: texts }) },
  { weight: 2, arbitrary: action('amounts', { fields: fc.array(fields, { minLength: 6 }), text: texts }) },
  action('remove', { oddId: oddIds }),
  action('banker', { oddId: oddIds, isBanker: fc.boolean() }),
  action('move', { oddId: oddIds, position: fc.integer({ min: -1, max: 12 }) }),
  action('mode', { mode: fc.constantFrom('action', 'win-only') }),
  action('teaser-points', { points: fc.constantFrom('4.5', '7', '9') }),
  action('policy', { policy: fc.constantFrom(...Object.values(OddsChangePolicy)) }),
  action('update', { oddId: oddIds, price: fc.oneof(prices, fc.constant(0)) }),
  action('update', {
    oddId: oddIds,
    isAvailable: fc.boolean(),
    isLive: fc.boolean(),
    isMainLine: fc.boolean(),
  }),
  action('insurance', { isInsured: fc.boolean() }),
  action('free-bet', { freeBet: fc.constantFrom(null, { id: 1, amount: '5.00' }) }),
  fc.constantFrom<SlipAction<string>>(
    { type: 'accept-changes' },
    { type: 'remove-unavailable' },
    { type: 'clear' },
  ),
);

function filledSlip(count: number): Slip<string> {
  const selections = Array.from({ length: count }, (_, index) => offered(index + 1, 1900));
  const slip = reduceSlip(emptySlip<string>(OddsChangePolicy.DECLINE_ANY_ODDS), {
    type: 'replace',
    selections,
  });

  return reduceSlip(slip, { type: 'amounts', fields: [...FIELDS, 'single:1', 'single:2'], text: '2' });
}

const sessions = fc.tuple(fc.nat(11).map(filledSlip), fc.array(actions, { maxLength: 30, size: 'max' }));

test('no sequence of actions yields a placeable slip that the rules refuse', () => {
  const placedTypes = new Set<BetType>();

  fc.assert(
    fc.property(sessions, ([start, steps]) => {
      let slip = start;
      for (const step of steps) {
        slip = reduceSlip(slip, step);
        const { bet, draft, figures } = quoteSlip(slip, CONTEXT);
        expect(checkBet(draft, CONTEXT.rules).length === 0).toBe(isAdmissible(draft));
        if (!bet) continue;

        placedTypes.add(bet.type);
        expect(isAdmissible(bet)).toBe(true);
        expect(
          bet.legs.every(({ selection: leg }) => leg.isAvailable && leg.price === leg.acceptedPrice),
        ).toBe(true);
        expect(figures).toEqual(priceBet(bet, CONTEXT.rules));
        expect(figures?.totalCostMinor).toBeLessThanOrEqual(BALANCE_MINOR);
      }
    }),
    { numRuns: 300 },
  );

  expect(placedTypes).toEqual(new Set(Object.values(BetType)));
});

test('a slip survives JSON, and keeps its identity when nothing changes', () => {
  fc.assert(
    fc.property(sessions, ([start, steps]) => {
      let slip = start;
      for (const step of steps) {
        const next = reduceSlip(slip, step);
        expect(next === slip).toBe(JSON.stringify(next) === JSON.stringify(slip));
        slip = next;
      }

      expect(JSON.parse(JSON.stringify(slip))).toEqual(slip);
    }),
    { numRuns: 300 },
  );
});
