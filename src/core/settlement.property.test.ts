import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as sample from '#tests/support/engine/arbitraries.ts';
import { rulesWith } from '#tests/support/engine/builders.ts';
import { Fraction } from '#tests/support/engine/fraction.ts';
import {
  oracleGross,
  oracleLines,
  oraclePayout,
  oraclePremium,
  oracleStake,
} from '#tests/support/engine/oracle.ts';
import type { Bet } from './bet.ts';
import { BetType } from './bet-type.ts';
import { cashoutOffer } from './cashout.ts';
import { grossReturn, isPayoutCertain } from './gross-return.ts';
import { LineResult } from './leg.ts';
import { listLines } from './lines.ts';
import { maxStake } from './max-stake.ts';
import { formatAmount } from './money.ts';
import { priceBet } from './price-bet.ts';
import { ratio } from './rational.ts';

const { PENDING, WIN, HALFWIN, REFUND, CANCELLED, HALFLOSE, LOST } = LineResult;
const RUNS = { numRuns: 600 };
const UNLIMITED = rulesWith({});

const houses = fc
  .record({ capMinor: fc.constantFrom(60_000n, 10n ** 12n), isNearest: fc.boolean() })
  .map((terms) => ({
    terms,
    rules: rulesWith(
      { maxPayout: formatAmount(terms.capMinor, 'EUR') },
      { rounding: terms.isNearest ? 'nearest' : 'down' },
    ),
  }));

const partlyCashedOut = fc
  .tuple(sample.cashableBets, sample.stakes)
  .map(([bet, minor]) => ({ bet, runningStakeMinor: 1n + (minor % oracleStake(bet)) }));
const runningTickets = fc.oneof(
  { weight: 3, arbitrary: sample.tickets.map((bet) => ({ bet, runningStakeMinor: undefined })) },
  { weight: 1, arbitrary: partlyCashedOut },
);

const payout = (bet: Bet) => priceBet(bet, UNLIMITED).payoutMinor;

test('every ticket costs and pays what the oracle says, and never less than nothing', () => {
  fc.assert(
    fc.property(runningTickets, houses, ({ bet, runningStakeMinor }, { rules, terms }) => {
      const figures = priceBet(bet, rules, runningStakeMinor);

      expect(figures).toMatchObject({
        lineCount: oracleLines(bet).length,
        totalCostMinor: bet.isFreeBet ? 0n : oracleStake(bet) + oraclePremium(bet),
        payoutMinor: oraclePayout(bet, { ...terms, runningStakeMinor }),
      });
      expect(figures.payoutMinor).toBeGreaterThanOrEqual(0n);
    }),
    { numRuns: 3000 },
  );
});

test('before rounding, a system or a reverse equals the sum of its lines', () => {
  fc.assert(
    fc.property(fc.oneof(sample.systems, sample.reverses), (bet) => {
      expect(Fraction.of(grossReturn(bet, UNLIMITED))).toEqual(oracleGross(bet));
    }),
    RUNS,
  );
});

test('leg order changes nothing but an if-bet', () => {
  const reordered = sample.tickets
    .filter(({ type }) => type !== BetType.IFBET)
    .chain((bet) =>
      fc.shuffledSubarray([...bet.legs], { minLength: bet.legs.length }).map((legs) => ({ bet, legs })),
    );

  fc.assert(
    fc.property(reordered, ({ bet, legs }) => {
      expect(priceBet({ ...bet, legs }, UNLIMITED)).toEqual(priceBet(bet, UNLIMITED));
    }),
    RUNS,
  );
});

test('a void leg equals its removal from a combo', () => {
  fc.assert(
    fc.property(sample.combos, sample.legs, fc.constantFrom(REFUND, CANCELLED), (bet, leg, result) => {
      expect(payout({ ...bet, legs: [{ ...leg, result }, ...bet.legs] })).toBe(payout(bet));
    }),
    RUNS,
  );
});

test('in uninsured combos and systems without dead heats, a better result never pays less', () => {
  fc.assert(
    fc.property(fc.oneof(sample.combos, sample.systems), fc.nat(), (bet, pick) => {
      const payouts = [LOST, HALFLOSE, REFUND, HALFWIN, WIN].map((better) =>
        payout({
          ...bet,
          legs: bet.legs.map((leg, position) => ({
            ...leg,
            deadHeat: undefined,
            result: position === pick % bet.legs.length ? better : leg.result,
          })),
        }),
      );

      expect(payouts).toEqual(payouts.toSorted((one, other) => Number(one - other)));
    }),
    RUNS,
  );
});

test('listed lines and adjustments add up to the payout, each line within a minor unit of its exact return', () => {
  fc.assert(
    fc.property(runningTickets, houses, ({ bet, runningStakeMinor }, { rules, terms }) => {
      const { lines, adjustments } = listLines(bet, rules, runningStakeMinor);
      const rows = [...lines.map((line) => line.returnMinor), ...adjustments.map((row) => row.amountMinor)];
      expect(rows.reduce((sum, row) => sum + row)).toBe(oraclePayout(bet, { ...terms, runningStakeMinor }));

      const running = new Fraction(runningStakeMinor ?? oracleStake(bet), oracleStake(bet));
      const lineType = { [BetType.SYSTEM]: BetType.COMBO, [BetType.REVERSEBET]: BetType.IFBET }[
        bet.type as 3 | 5
      ];
      for (const line of lines) {
        const legs = line.legs.flatMap((position) => bet.legs[position] ?? []);
        const exact = oracleGross({ ...bet, ...line, legs, type: lineType ?? bet.type }).times(running);

        expect(exact.bottom === 1n ? [0n] : [0n, 1n]).toContain(line.returnMinor - exact.floor());
      }
    }),
    RUNS,
  );
});

test('the least and greatest returns are the smallest and largest wins', () => {
  const short = sample.tickets.filter((bet) => bet.legs.length <= 5 && bet.coverMinor === undefined);

  fc.assert(
    fc.property(short, houses, (bet, { rules, terms }) => {
      const undivided = { ...bet, legs: bet.legs.map((leg) => ({ ...leg, deadHeat: undefined })) };
      const wins = sample
        .everyResolution(undivided, () => [WIN, LOST])
        .filter((resolved) => oracleGross(resolved).top > 0n)
        .map((resolved) => oraclePayout(resolved, terms))
        .sort((one, other) => Number(one - other));

      expect(priceBet(bet, rules)).toMatchObject({
        leastReturnMinor: wins[0],
        greatestReturnMinor: wins.at(-1),
      });
    }),
    { numRuns: 300 },
  );
});

test('a payout is certain exactly when no results of the pending legs could change it', () => {
  const fewPending = sample.tickets.filter(
    ({ legs }) => legs.filter(({ result }) => result === PENDING).length <= 2,
  );

  fc.assert(
    fc.property(fewPending, (bet) => {
      const returns = sample
        .everyResolution(bet, ({ result }) => (result === PENDING ? [WIN, REFUND, LOST] : [result]))
        .map((resolved) => Object.values(oracleGross(resolved)).join('/'));

      expect(isPayoutCertain(bet, UNLIMITED)).toBe(new Set(returns).size === 1);
    }),
    RUNS,
  );
});

test('a cashout offer is 95% of the expected return of what still runs, rounded down', () => {
  const open = partlyCashedOut.filter(({ bet }) =>
    [1, 2].includes(bet.legs.filter((leg) => leg.result === PENDING).length),
  );

  fc.assert(
    fc.property(open, fc.integer({ min: 1, max: 99 }), ({ bet, runningStakeMinor }, percent) => {
      const expected = sample
        .everyResolution(bet, ({ result }) => (result === PENDING ? [PENDING, LOST] : [result]))
        .map((resolved) => {
          const chances = resolved.legs
            .filter((_, position) => bet.legs[position]?.result === PENDING)
            .map(({ result }) => new Fraction(result === LOST ? 100 - percent : percent, 100));

          return Fraction.product([oracleGross(resolved), ...chances]);
        });
      const share = new Fraction(95n * runningStakeMinor, 100n * oracleStake(bet));
      const offer = cashoutOffer(
        bet,
        rulesWith({}, { rounding: 'nearest' }),
        () => ratio(percent, 100),
        runningStakeMinor,
      );

      if (isPayoutCertain(bet, UNLIMITED)) expect(offer).toEqual({ ok: false, reason: 'decided' });
      else expect(offer.ok ? offer.value : 0n).toBe(Fraction.sum(expected).times(share).floor());
    }),
    { numRuns: 300 },
  );
});

test('max bet fits the stake limit, the cap and the balance, and one unit more does not', () => {
  const rules = rulesWith({ maxStake: '500', maxPayout: '2000' });
  const unitStaked = fc.oneof(sample.singles, sample.combos, sample.ifBets, sample.reverses, sample.teasers);

  fc.assert(
    fc.property(unitStaked, fc.bigInt(0n, 90_000n), (bet, balanceMinor) => {
      const won = bet.legs.map(({ price }) => ({ price, result: WIN }));
      const fits = (stakeMinor: bigint) => {
        const staked = { ...bet, legs: won, stakeMinor };
        const mostMinor = oraclePayout(staked, { capMinor: 200_001n, isNearest: false });

        return oracleStake(staked) <= 50_000n && oracleStake(staked) <= balanceMinor && mostMinor <= 200_000n;
      };
      const largestMinor = maxStake(bet, rules, { balanceMinor });

      expect([largestMinor === 0n || fits(largestMinor), fits(largestMinor + 1n)]).toEqual([true, false]);
    }),
    { numRuns: 200 },
  );
});
