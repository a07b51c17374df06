// Twenty overs a side. The away side bats first, and the home side stops one run past it. A position's `steps`
// count the balls of both innings, with any that the first side left unused.

import type { Random } from '#server/sources/simulator/random.ts';
import { certain, shifted } from '#server/sources/simulator/stepped/distribution.ts';
import { periodAt } from '#server/sources/simulator/stepped/model.ts';
import {
  type Contest,
  type Pair,
  type Position,
  plus,
  scoredBy,
} from '#server/sources/simulator/stepped/position.ts';
import { MINUTE_MS } from '#server/sources/simulator/time.ts';
import { readOdds, readWithTieBreak, tossFor } from '#server/sources/simulator/turns/score-odds.ts';
import { BALLS, type Batting, WICKETS } from './batting.ts';

const BALL_MS = 40_000;
const BREAK_MS = 15 * MINUTE_MS;
const SUPER_OVER_MS = 10 * MINUTE_MS;

type Sides = readonly [home: Batting, away: Batting];

export function cricketContest(sides: Sides): Contest {
  return {
    play: (random) => playCricket(sides, random),

    forecast({ status, steps, score, outs = [0, 0] }, { scope, reading }) {
      if (status === 'overtime') return tossFor(1, score, reading);

      const away = shifted(sides[1].runsFrom(BALLS - steps, WICKETS - outs[1]), score[1]);
      // Only the first innings has markets of its own.
      if (scope.range) return readOdds({ home: certain(0), away, beforeChase: null }, reading);

      const home = shifted(
        sides[0].runsFrom(Math.min(BALLS, 2 * BALLS - steps), WICKETS - outs[0]),
        score[0],
      );
      return readWithTieBreak(
        { home, away, beforeChase: certain(score[0]) },
        reading,
        tossFor(1, [0, 0], reading),
      );
    },
  };
}

function* playCricket(sides: Sides, random: Random): Generator<Position> {
  const first = yield* playInnings(
    sides,
    { atMs: 0, steps: 0, score: [0, 0], periods: [], periodsOver: 0 },
    random,
  );
  const interval: Position = { ...first, status: 'break', steps: BALLS, periodsOver: 1 };
  yield interval;

  const second = yield* playInnings(sides, { ...interval, atMs: interval.atMs + BREAK_MS }, random);
  const { atMs, score, periods } = second;
  if (score[0] !== score[1]) return yield { ...second, status: 'finished' };

  const superOver: Position = {
    ...second,
    status: 'overtime',
    periods: [...periods, [0, 0]],
    periodsOver: 2,
  };
  yield superOver;

  const run = scoredBy(random() < 0.5);
  yield {
    ...superOver,
    status: 'finished',
    atMs: atMs + SUPER_OVER_MS,
    score: plus(score, run),
    periods: [...periods, run],
  };
}

/** Returns the position after the last ball, without yielding it. */
function* playInnings(
  sides: Sides,
  start: Omit<Position, 'status'>,
  random: Random,
): Generator<Position, Position> {
  const { periodsOver, periods } = start;
  const isChase = periodsOver === 1;
  const side = isChase ? 0 : 1;
  const status = periodAt('inning', periodsOver);
  const enough = isChase ? start.score[1] + 1 : Number.POSITIVE_INFINITY;
  let outs: Pair = start.outs ?? [0, 0];
  let runs = 0;

  for (let balls = 0; ; balls += 1) {
    const scored = scoredBy(isChase, runs);
    const [atMs, steps, score] = [
      start.atMs + balls * BALL_MS,
      start.steps + balls,
      plus(start.score, scored),
    ];
    const position = { atMs, status, steps, score, periods: [...periods, scored], periodsOver, outs };
    if (balls === BALLS || outs[side] === WICKETS || runs === enough) return position;
    yield position;

    const ball = sides[side].drawBall(random);
    if (ball === 'wicket') outs = plus(outs, scoredBy(isChase));
    else runs = Math.min(enough, runs + ball);
  }
}
