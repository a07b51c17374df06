import { expect, test } from 'vitest';
import { autoSpot, flightMs, HIGHEST_CASH_OUT, LOWEST_CASH_OUT, multiplierAt, rocket } from './rocket.ts';

const WORDS = 2 ** 32;
const crashOf = (word: number) => rocket.reveal(() => word);
const crashingAt = (crash: number) => () => Math.floor((97 * WORDS) / (crash + 0.5));

test('every cash-out from 1.01 to 1,000.00 returns 97.00%', () => {
  const wrong: number[] = [];

  for (let target = LOWEST_CASH_OUT; target <= HIGHEST_CASH_OUT; target++) {
    // The crash point only falls as the word rises, so the first word that misses counts those that reach.
    let [reaching, missing] = [0, WORDS - 1];
    while (missing - reaching > 1) {
      const word = Math.floor((reaching + missing) / 2);
      if (crashOf(word) >= target) reaching = word;
      else missing = word;
    }
    if (((missing / WORDS) * target).toFixed(2) !== rocket.returnPercent) wrong.push(target);
  }
  expect(wrong).toEqual([]);
});

test.each([
  ['manual', [], 0n],
  ['manual', ['1.55'], 15n],
  ['manual', ['2.50'], 25n],
  ['manual', ['2.51'], 0n],
  ['auto-2.50', [], 25n],
  ['auto-2.51', [], 0n],
  ['auto-2.00', ['1.20'], 12n],
  ['auto-2.00', ['2.40'], 20n],
  ['manual', ['interrupted'], 10n],
  ['auto-2.00', ['interrupted'], 20n],
  ['auto-3.00', ['interrupted'], 10n],
])('with a crash at 2.50, %s and moves %j pay %i on 10', (spot, moves, payout) => {
  expect(rocket.play({ [spot]: 10n }, moves, crashingAt(250))).toEqual({ view: 250, payout });
});

test('the longest flight cashes everybody out, and the shortest nobody', () => {
  expect(rocket.play({ manual: 10n }, [], () => 0)).toEqual({ view: HIGHEST_CASH_OUT, payout: 10_000n });
  expect(rocket.play({ [autoSpot(101)]: 100n }, [], () => WORDS - 1)).toEqual({ view: 100, payout: 0n });
});

test('no moment of a flight is worth more than its crash point', () => {
  const passed = Array.from({ length: HIGHEST_CASH_OUT - 99 }, (_, step) => step + 100).filter(
    (crash) => multiplierAt(flightMs(crash, 7000) - 1, 7000) > crash,
  );

  expect(passed).toEqual([]);
});

test.each(['auto-1.00', 'auto-1000.01', 'auto-2', 'auto-02.00', 'auto--2.00', ''])(
  '"%s" is no spot',
  (spot) => {
    expect(rocket.limitOf(spot)).toBeUndefined();
  },
);
