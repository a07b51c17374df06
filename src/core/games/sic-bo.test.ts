import { expect, test } from 'vitest';
import { returnOver } from '#tests/support/every-deal.ts';
import { type Dice, SIC_BO_BETS, sicBo } from './sic-bo.ts';

test('the 216 rolls give each of the 52 bets its stated return', () => {
  const rolls = Array.from({ length: 216 }, (_, roll) => {
    let digits = roll * 6;
    const dice = sicBo.reveal((bound) => {
      digits = Math.floor(digits / bound);
      return digits % bound;
    });
    return [dice, 1n] as const;
  });

  expect(new Set(rolls.map(([dice]) => dice.join())).size).toBe(216);
  expect(Object.keys(sicBo.spots)).toHaveLength(52);
  for (const { spot, returnPercent } of SIC_BO_BETS)
    expect(
      returnOver(rolls, (dice) => sicBo.payout(spot, 100n, dice)),
      spot,
    ).toBe(returnPercent);
  expect(sicBo.returnPercent).toBe(sicBo.spots.small.returnPercent);
});

test.each<[Dice, Record<string, bigint>]>([
  [[3, 3, 3], { 'double-3': 12n, 'any-triple': 31n, 'triple-3': 181n, 'total-9': 8n, 'single-3': 4n }],
  [
    [5, 1, 5],
    { odd: 2n, big: 2n, 'double-5': 12n, 'total-11': 7n, 'two-1-5': 7n, 'single-1': 2n, 'single-5': 3n },
  ],
  [
    [1, 2, 1],
    { small: 2n, even: 2n, 'double-1': 12n, 'total-4': 63n, 'two-1-2': 7n, 'single-1': 3n, 'single-2': 2n },
  ],
])('%j pays these bets and no others', (dice, winners) => {
  const paid = SIC_BO_BETS.map(({ spot }) => [spot, sicBo.payout(spot, 1n, dice)] as const);

  expect(Object.fromEntries(paid.filter(([, payout]) => payout > 0n))).toEqual(winners);
});
