import { expect, test } from 'vitest';
import { raceSpot, regatta, speedway } from './race.ts';

test.each([
  ['speedway', speedway],
  ['regatta', regatta],
])('in the %s each runner wins as often as stated, and returns what is stated', (_name, race) => {
  const outcomes: { finish: readonly number[]; chance: number }[] = [];
  for (let first = 0; first < 100; first++) {
    for (let second = 0, left = 1; second < left; second++) {
      const bounds: number[] = [];
      const finish = race.reveal((bound) => [first, second][bounds.push(bound) - 1] ?? 0);
      left = bounds[1] ?? 0;
      outcomes.push({ finish, chance: 1 / (bounds[0] ?? 0) / left });
    }
  }
  const mean = (value: (finish: readonly number[]) => number) =>
    outcomes.reduce((total, { finish, chance }) => total + value(finish) * chance, 0);

  expect(new Set(outcomes.map(({ finish }) => finish.toSorted().join()))).toEqual(new Set(['1,2,3,4,5,6']));
  for (const { number, chance } of race.runners) {
    const percentOf = (market: 'win' | 'place') =>
      mean((finish) => Number(race.payout(raceSpot(market, number), 100n, finish)));

    expect(mean(([winner]) => (winner === number ? 100 : 0))).toBeCloseTo(chance, 8);
    expect(percentOf('win').toFixed(2)).toBe(race.returnPercent);
    expect(percentOf('place')).toBeGreaterThanOrEqual(95.4);
    expect(percentOf('place')).toBeLessThanOrEqual(96);
  }
});
