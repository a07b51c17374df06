import { expect, test } from 'vitest';
import { colourOf, ROULETTE_SPOTS, roulette, WHEEL } from './roulette.ts';
import { sum } from './rules.ts';

const POCKETS = Array.from({ length: 37 }, (_, pocket) => pocket);

test('every bet gives back 36 of each 37 staked, which is the stated return', () => {
  for (const spot of ROULETTE_SPOTS.keys()) {
    const plays = POCKETS.map((pocket) =>
      roulette.play({ [spot]: 10n }, [], (bound) => (bound === 37 ? pocket : -1)),
    );

    expect(sum(plays.map((play) => ('payout' in play ? play.payout : 0n))), spot).toBe(360n);
  }
  expect(((100 * 36) / 37).toFixed(2)).toBe(roulette.returnPercent);
});

test('the table has the 157 bets of a European layout', () => {
  const sizes = [...ROULETTE_SPOTS.values()].map((numbers) => numbers.length);
  const counts = [1, 2, 3, 4, 6, 12, 18].map((size) => sizes.filter((each) => each === size).length);

  expect(counts).toEqual([37, 60, 14, 23, 11, 6, 6]);
  expect(['3-4', '3-4-6-7', '2-3-4', '36-39'].map(roulette.limitOf)).toEqual(Array(4).fill(undefined));
});

test('the wheel has each number once, in alternating colours', () => {
  expect(WHEEL.toSorted((one, other) => one - other)).toEqual(POCKETS);
  expect(WHEEL.map(colourOf)).toEqual(['green', ...Array(18).fill(['red', 'black']).flat()]);
});

test.each([
  [0, []],
  [18, ['dozen-2', 'column-3', 'low', 'even', 'red']],
  [29, ['dozen-3', 'column-2', 'black', 'odd', 'high']],
])('%i wins the outside bets %j', (pocket, winners) => {
  const outside = [...ROULETTE_SPOTS.keys()].filter((spot) => /^\D/.test(spot));

  expect(outside.filter((spot) => roulette.payout(spot, 10n, pocket) > 0n)).toEqual(winners);
});
