import { expect, it } from 'vitest';
import { endOf, nextNoticeOf, type Plan, shownStartOf } from '#server/sources/simulator/plan.ts';
import { Lane } from './lane.ts';

const LENGTH_MS = 1000;

function successorOf(playedMs: number): Plan {
  const grouping = { name: 'Any', rank: 0 };
  const lane = new Lane(1, LENGTH_MS, (startsAtMs) => ({
    ...{
      sport: 'basketball',
      version: 1,
      seed: 1,
      category: grouping,
      tournament: grouping,
      home: 'A',
      away: 'B',
    },
    ...{ expectedScores: [1, 1], isExpress: true, startsAtMs, lengthMs: LENGTH_MS, playedMs },
  }));
  const [first, successor] = lane.replenish(250);
  if (!first || !successor) throw new Error('The lane planned too few matches.');

  expect([first.startsAtMs, successor.startsAtMs]).toEqual([0, endOf(first)]);
  return successor;
}

it('announces a start that does not tell how long the match before it lasts', () => {
  expect([800, 1000, 1250].map((playedMs) => shownStartOf(successorOf(playedMs), 500))).toEqual([
    1000, 1000, 1000,
  ]);
});

it('puts an announced start back whenever it passes, until the true one comes', () => {
  const plan = successorOf(1250);

  expect([999, 1000, 1150, 1249, 1250].map((nowMs) => shownStartOf(plan, nowMs))).toEqual([
    1000, 1100, 1200, 1300, 1250,
  ]);
  expect([999, 1000, 1250].map((nowMs) => nextNoticeOf(plan, nowMs))).toEqual([
    1000,
    1100,
    Number.POSITIVE_INFINITY,
  ]);
});
