import { expect, test } from 'vitest';
import { BALLS, BALLS_DRAWN, MAX_PICKS, numberDraw, ticketOf } from './number-draw.ts';

const ways = (among: number, taken: number): number =>
  taken === 0 ? 1 : (ways(among - 1, taken - 1) * among) / taken;

test.each(BALLS.slice(0, MAX_PICKS))('a ticket of %i numbers returns what is stated', (picks) => {
  const ticket = ticketOf(BALLS.slice(0, picks));
  let percent = 0;

  for (let hits = 0; hits <= picks; hits++) {
    const drawn = BALLS.slice(picks - hits, picks - hits + BALLS_DRAWN);
    const draws = ways(picks, hits) * ways(BALLS.length - picks, BALLS_DRAWN - hits);
    percent += (draws / ways(BALLS.length, BALLS_DRAWN)) * Number(numberDraw.payout(ticket, 100n, drawn));
  }
  expect(percent.toFixed(1)).toBe(numberDraw.returnPercent);
});

test('each ball is drawn among all those left', () => {
  expect(numberDraw.reveal(() => 0)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(numberDraw.reveal((bound) => bound - 1)).toEqual([36, 35, 34, 33, 32, 31, 30, 29, 28]);
});

test.each(['', '0', '37', '2-1', '3-3', '01', '1-2-3-4-5-6', '1.5'])('"%s" is no ticket', (spot) => {
  expect(numberDraw.limitOf(spot)).toBeUndefined();
});
