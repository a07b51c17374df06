import type { Distribution } from '#server/sources/simulator/stepped/distribution.ts';
import {
  type Contest,
  type Pair,
  type Reading,
  scoreIn,
} from '#server/sources/simulator/stepped/position.ts';
import type { TurnMatch } from './play.ts';
import { readOdds, readWithTieBreak, scoreOdds, tossFor } from './score-odds.ts';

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
    const left = turns.slice(steps).filter(({ round }) => round === turns[steps]?.round);
    if (!rules.overtime) return readOdds(scoreOdds(match, left, score), reading);
    if (left.length === 0) return tossFor(rules.overtime.decidingPoints, score, reading);

    return readWithTieBreak(scoreOdds(match, left, score), reading, overtime(reading, steps + left.length));
  };

  return (position, { scope, reading }) => {
    const { range } = scope;
    if (!range) return ending(reading, position.steps, position.score);

    const left = turns.slice(position.steps).filter(({ period }) => period >= range[0] && period < range[1]);
    return readOdds(scoreOdds(match, left, scoreIn(scope, position)), reading);
  };
}
