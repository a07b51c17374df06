import {
  type Distribution,
  forEachValue,
  probabilityAt,
  shifted,
  Tally,
} from '#server/sources/simulator/stepped/distribution.ts';
import {
  type Contest,
  type Pair,
  READINGS,
  type Reading,
  scoreIn,
} from '#server/sources/simulator/stepped/position.ts';
import type { TurnMatch } from './play.ts';
import { readOdds, scoreOdds } from './score-odds.ts';

export function turnForecast(match: TurnMatch): Contest['forecast'] {
  const { rules, turns } = match;
  const overtimes = new Map<string, Distribution>();

  // Every reading is linear, so what overtime adds does not depend on the score at which it began.
  const overtime = (reading: Reading, steps: number): Distribution => {
    const key = `${reading}/${steps}`;
    const added = overtimes.get(key) ?? ending(reading, steps, [0, 0]);
    overtimes.set(key, added);

    return added;
  };

  const ending = (reading: Reading, steps: number, score: Pair): Distribution => {
    const read = READINGS[reading];
    const tally = new Tally();
    const left = turns.slice(steps).filter(({ round }) => round === turns[steps]?.round);

    if (left.length === 0) {
      tally.add(read(score[0] + rules.overtime.decidingPoints, score[1]), 0.5);
      tally.add(read(score[0], score[1] + rules.overtime.decidingPoints), 0.5);
      return tally.distribution();
    }

    const odds = scoreOdds(match, left, score);
    const added = overtime(reading, steps + left.length);
    tally.addAll(readOdds(odds, reading), 1);

    // A level score is not the end, so its probability moves to where overtime takes it.
    forEachValue(odds.away, (points, share) => {
      const level = share * probabilityAt(odds.home, points);
      tally.add(read(points, points), -level);
      tally.addAll(shifted(added, read(points, points)), level);
    });
    return tally.distribution();
  };

  return (position, { scope, reading }) => {
    const { range } = scope;
    if (!range) return ending(reading, position.steps, position.score);

    const left = turns.slice(position.steps).filter(({ period }) => period >= range[0] && period < range[1]);
    return readOdds(scoreOdds(match, left, scoreIn(scope, position)), reading);
  };
}
