import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DEFAULT_HOUSE_RULES } from '#core/default-rules.ts';
import { isUnderround, NO_PRICE } from '#core/price.ts';
import { quote } from './bookmaker.ts';

const chance = (win: number) => ({ win, loss: 1 - win });

describe('quote', () => {
  it.each([
    { name: 'evens', chances: [chance(0.5), chance(0.5)], prices: [1900, 1900] },
    { name: 'a refund', chances: Array(2).fill({ win: 0.3, loss: 0.3 }), prices: [1900, 1900] },
    { name: 'a decided outcome', chances: [null, chance(0.5), chance(0.5)], prices: [NO_PRICE, 1900, 1900] },
    { name: 'a heavy favourite', chances: [chance(0.98), chance(0.02)], prices: [1010, 45_000] },
    {
      name: 'a hopeless outcome',
      chances: [chance(0.5), chance(0.5), chance(0)],
      prices: [1900, 1900, NO_PRICE],
    },
    {
      name: 'a long shot',
      chances: [chance(0.5), chance(0.4999), chance(0.0001)],
      prices: [1920, 1920, 501_000],
    },
    { name: 'a near certainty', chances: [chance(0.995), chance(0.005)], prices: null },
    {
      name: 'a bet that cannot lose',
      chances: [
        { win: 0.4, loss: 0 },
        { win: 0, loss: 0.4 },
      ],
      prices: null,
    },
  ])('handles $name', ({ chances, prices }) => {
    expect(quote(chances, 1, 0.05)).toEqual(prices);
  });

  it('never gives the player an edge or implies less than 100%', () => {
    const weights = fc.array(fc.integer({ min: 1, max: 100_000 }), { minLength: 2, maxLength: 26 });

    fc.assert(
      fc.property(weights, fc.constantFrom(0, 0.02, 0.05, 0.3), (drawn, margin) => {
        const sum = drawn.reduce((total, weight) => total + weight, 0);
        const probabilities = drawn.map((weight) => weight / sum);
        const prices = quote(probabilities.map(chance), 1, margin);
        fc.pre(prices !== null);

        expect(isUnderround(prices, 1)).toBe(false);
        prices.forEach((price, index) => {
          expect(price * (probabilities[index] ?? 1)).toBeLessThanOrEqual(1000 + 1e-9);
        });
      }),
    );
  });

  it.each([1, 0.25])('leaves no combo a profit with the default bonus, at a margin share of %d', (share) => {
    const { minPrice, percentByWins } = DEFAULT_HOUSE_RULES.accumulatorBonus;

    for (let win = 0.01; win < 0.9; win += 0.005) {
      const price = (quote([chance(win), chance(1 - win)], 1, 0.05, share)?.[0] ?? 0) / 1000;
      if (price < Number(minPrice)) continue;

      for (const [legs, percent] of Object.entries(percentByWins).map((entry) => entry.map(Number))) {
        const paid = price ** (legs ?? 0);
        expect(win ** (legs ?? 0) * (paid + ((paid - 1) * (percent ?? 0)) / 100)).toBeLessThan(1);
      }
    }
  });
});
