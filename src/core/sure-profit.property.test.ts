import fc from 'fast-check';
import { expect, test } from 'vitest';
import { betOf, repeated, rulesWith } from '#tests/support/engine/builders.ts';
import { Fraction } from '#tests/support/engine/fraction.ts';
import type { Bet } from './bet.ts';
import { BetType } from './bet-type.ts';
import { cashoutOffer, fairChance, takeCashout } from './cashout.ts';
import { LineResult } from './leg.ts';
import { exactPrice } from './price.ts';
import { priceBet } from './price-bet.ts';
import { ratio } from './rational.ts';

const RULES = rulesWith({});

/** The default bonus adds up to 2.05% a leg, so this is the thinnest margin that it cannot beat. */
const THINNEST_BOOK = 1.021;

const markets = fc
  .tuple(
    fc.array(fc.integer({ min: 2, max: 12 }), { minLength: 2, maxLength: 3 }),
    fc.constantFrom(THINNEST_BOOK, 1.06),
  )
  .map(([weights, book]) => {
    const total = weights.reduce((sum, weight) => sum + weight);

    return weights.map((weight) => Math.floor((1000 * total) / weight / book));
  });

/** A bet on one outcome of each market. The legs settle in order, and before each a percentage is cashed out. */
interface Play {
  readonly picks: readonly number[];
  readonly stakeMinor: bigint;
  readonly kind: 'cash' | 'insured' | 'system';
  readonly cashouts: readonly number[];
}

const styles = fc.record({
  kind: fc.constantFrom('cash', 'insured', 'system'),
  cashouts: fc.oneof(fc.constant([]), fc.array(fc.integer({ min: 0, max: 100 }), { maxLength: 5 })),
});

function profit(
  { picks, stakeMinor, kind, cashouts }: Play,
  prices: number[][],
  winners: readonly number[],
): bigint {
  const taken = picks.map((pick, market) => prices[market]?.[pick] ?? 0);
  const plainType = picks.length === 1 ? BetType.SINGLE : BetType.COMBO;
  const after = (settledCount: number): Bet => ({
    type: kind === 'system' && picks.length >= 3 ? BetType.SYSTEM : plainType,
    currency: 'EUR',
    stakeMinor,
    stakesBySizeMinor: { 2: stakeMinor, 3: stakeMinor },
    coverMinor: kind === 'insured' ? stakeMinor : undefined,
    legs: taken.map((price, market) => {
      const settled = picks[market] === winners[market] ? LineResult.WIN : LineResult.LOST;

      return { price: exactPrice(price), result: market < settledCount ? settled : LineResult.PENDING };
    }),
  });

  const placed = priceBet(after(0), RULES);
  let runningMinor = placed.totalStakeMinor;
  let profitMinor = -placed.totalCostMinor;
  for (const [settledCount, percent] of cashouts.entries()) {
    const chanceOf = (_: unknown, market: number) => fairChance(taken[market] ?? 0, prices[market] ?? []);
    const offer = cashoutOffer(after(settledCount), RULES, chanceOf, runningMinor);
    const share = offer.ok ? takeCashout(offer.value, runningMinor, ratio(percent, 100)) : offer;
    if (!share.ok) continue;

    profitMinor += share.value.paidMinor;
    runningMinor = share.value.runningStakeMinor;
  }

  return profitMinor + priceBet(after(picks.length), RULES, runningMinor).payoutMinor;
}

function everyOutcome(prices: number[][]): number[][] {
  return prices.reduce<number[][]>(
    (ways, market) => ways.flatMap((way) => market.map((_, pick) => [...way, pick])),
    [[]],
  );
}

function chance(prices: number[][], winners: readonly number[]): Fraction {
  return Fraction.product(
    prices.map((market, index) => {
      const book = Fraction.sum(market.map((price) => new Fraction(1, price)));

      return new Fraction(book.bottom, book.top * BigInt(market[winners[index] ?? 0] ?? 0));
    }),
  );
}

// A sure profit would have a positive expectation under any probabilities, and expectations add up.
// So if no one play has a positive expectation under these, no mix of plays is a sure profit.
test('no cash bet gains on average, whatever its bonus, insurance and partial cashouts', () => {
  const stakes = fc.oneof(fc.bigInt(1n, 20n), fc.bigInt(1n, 100_000n));

  fc.assert(
    fc.property(
      fc.array(markets, { minLength: 1, maxLength: 4 }),
      styles,
      stakes,
      (prices, style, stakeMinor) => {
        const play = { ...style, stakeMinor, picks: prices.map(() => 0) };
        const gains = everyOutcome(prices).map((winners) =>
          chance(prices, winners).times(new Fraction(profit(play, prices, winners))),
        );

        expect(Fraction.sum(gains).top).toBeLessThanOrEqual(0n);
      },
    ),
    { numRuns: 500 },
  );
});

test('nor does a long combo, whose bonus is the richest', () => {
  fc.assert(
    fc.property(fc.array(markets, { minLength: 5, maxLength: 16, size: 'max' }), (prices) => {
      const picks = prices.map(() => 0);
      const stakeMinor = 100_000n;
      const returnMinor =
        profit({ picks, stakeMinor, kind: 'cash', cashouts: [] }, prices, picks) + stakeMinor;

      expect(chance(prices, picks).times(new Fraction(returnMinor)).floor()).toBeLessThan(stakeMinor);
    }),
    { numRuns: 300 },
  );
});

test('covering every outcome for an equal return leaves one without a profit', () => {
  fc.assert(
    fc.property(fc.array(markets, { minLength: 1, maxLength: 3 }), styles, (prices, style) => {
      const outcomes = everyOutcome(prices);
      const plays = outcomes.map((picks) => ({
        ...style,
        picks,
        stakeMinor: chance(prices, picks).times(new Fraction(1_000_000)).floor(),
      }));
      const total = (winners: number[]) =>
        plays.reduce((sum, play) => sum + profit(play, prices, winners), 0n);

      expect(outcomes.some((winners) => total(winners) <= 0n)).toBe(true);
    }),
    { numRuns: 200 },
  );
});

test('the bonus does beat a thinner margin: eight trebles at 1.99 cost 80.00 and one pays 82.24', () => {
  expect(priceBet(betOf(BetType.COMBO, repeated('1.99 WIN', 3)), RULES).payoutMinor).toBe(8224n);
});

test('so does rounding to nearest at the least stake: 0.10 at 1.05 pays 0.11', () => {
  const bet = betOf(BetType.SINGLE, '1.05 WIN', { stakeMinor: 10n });

  expect(priceBet(bet, rulesWith({}, { rounding: 'nearest' })).payoutMinor).toBe(11n);
});
