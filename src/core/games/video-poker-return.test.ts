import { expect, test } from 'vitest';
import { DECK } from './cards.ts';
import { judgePokerHand, POKER_PAYS, videoPoker } from './video-poker.ts';

const choose = (from: number, count: number): number =>
  count === 0 ? 1 : (choose(from - 1, count - 1) * from) / count;

const CHOOSE = [0, 1, 2, 3, 4, 5].map((count) => DECK.map((_, from) => choose(from, count)));
/** A hold is five bits. */
const SIZES = Array.from({ length: 32 }, (_, hold) => hold.toString(2).replaceAll('0', '').length);
/** The least number that each hold's count of draws divides, so that all averages are whole in these parts. */
const PARTS = 7_669_695;

/** Visits each hand with its 32 holds, each numbered among all the sets of its size. */
function forEachHand(
  visit: (hand: number[], sets: Int32Array) => void,
  hand: number[] = [],
  sets = new Int32Array(32),
) {
  if (hand.length === 5) return visit(hand, sets);

  const bit = 1 << hand.length;
  for (let card = (hand.at(-1) ?? -1) + 1; card < 52; card++) {
    for (let hold = 0; hold < bit; hold++) sets[hold | bit] = sets[hold] + CHOOSE[SIZES[hold] + 1][card];
    forEachHand(visit, [...hand, card], sets);
  }
}

test('the best hold of every hand, over every draw, returns 99.5439%', () => {
  const paidWith = [0, 1, 2, 3, 4, 5].map((size) => new Int32Array(choose(52, size)));
  forEachHand((hand, sets) => {
    const made = judgePokerHand(hand.map((card) => DECK[card]));
    if (made) for (let hold = 0; hold < 32; hold++) paidWith[SIZES[hold]][sets[hold]] += POKER_PAYS[made];
  });

  const weights = SIZES.map((size) => PARTS / choose(47, 5 - size));
  const paid = new Int32Array(32);
  let total = 0;
  forEachHand((_, sets) => {
    for (let hold = 0; hold < 32; hold++) paid[hold] = paidWith[SIZES[hold]][sets[hold]];
    // A discard cannot be drawn again, so the hands that contain one are taken out, a card at a time.
    for (let bit = 1; bit < 32; bit *= 2)
      for (let hold = 0; hold < 32; hold++) if (!(hold & bit)) paid[hold] -= paid[hold | bit];

    let best = 0;
    for (let hold = 0; hold < 32; hold++) best = Math.max(best, paid[hold] * weights[hold]);
    total += best;
  });

  const percent = (100 * total) / (PARTS * choose(52, 5));
  expect([...weights, total].every(Number.isSafeInteger)).toBe(true);
  expect(percent.toFixed(6)).toBe('99.543904');
  expect(percent.toFixed(2)).toBe(videoPoker.returnPercent);
}, 600_000);
