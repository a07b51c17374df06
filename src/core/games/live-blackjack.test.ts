import { expect, test } from 'vitest';
import { simulateBlackjack } from '#tests/support/blackjack-strategy.ts';
import { isBlackjack } from './blackjack.ts';
import { seededDraw } from './fairness.ts';
import { liveBlackjack, seatInPlay, seatMove } from './live-blackjack.ts';

const BET = { hand: 10n };
const ROUNDS = Array.from({ length: 100 }, (_, round) => () => seededDraw('table', String(round)));

test("seats share the dealer's hand whatever they do, but not their cards", () => {
  let alike = 0;

  for (const draw of ROUNDS) {
    const [one, other] = [1, 2].map((place) => seatInPlay(BET, [seatMove(place)], draw()));
    const moves = one && 'hit' in one.choices ? ['hit'] : [];
    alike += Number(JSON.stringify(one?.view.hands) === JSON.stringify(other?.view.hands));

    const dealer = liveBlackjack.reveal(draw());
    expect(one?.view.dealer).toEqual(dealer.slice(0, 1));
    expect(liveBlackjack.play(BET, [seatMove(1), ...moves], draw()).view.dealer).toEqual(dealer);
  }
  expect(alike).toBeLessThan(3);
});

test("a player who does not answer stands, and a dealer's blackjack leaves no move", () => {
  const naturals = ROUNDS.filter((draw) => isBlackjack(liveBlackjack.reveal(draw())));
  const choosing = ROUNDS.filter((draw) => 'stand' in seatInPlay(BET, [seatMove(1)], draw()).choices);

  expect(naturals.length).toBeGreaterThan(0);
  expect(naturals.filter((draw) => choosing.includes(draw))).toEqual([]);
  expect(choosing.map((draw) => liveBlackjack.play(BET, [seatMove(1)], draw()))).toEqual(
    choosing.map((draw) => liveBlackjack.play(BET, [seatMove(1), 'stand'], draw())),
  );
});

test('basic strategy comes near the stated return in a short run', () => {
  const { percent, error } = simulateBlackjack(5000, 1, 'blackjack-live');

  expect(Math.abs(percent - Number(liveBlackjack.returnPercent))).toBeLessThan(3 * error);
});
