import type { Random } from '#server/sources/simulator/random.ts';
import { type Pair, type Position, plus } from '#server/sources/simulator/stepped/position.ts';
import { homeChance, isSetOver, type SetMatch, winnerOf } from './rules.ts';

export function* playSets(match: SetMatch, random: Random): Generator<Position> {
  const { rules } = match;
  let [atMs, steps] = [0, 0];
  let score: Pair = [0, 0];
  let periods: readonly Pair[] = [];

  for (let set = 0; Math.max(...score) < rules.setsToWin; set += 1) {
    let points: Pair = [0, 0];

    while (!isSetOver(rules, set, ...points)) {
      yield { atMs, status: `set-${set + 1}`, steps, score, periods: [...periods, points], periodsOver: set };
      points = plus(points, random() < homeChance(match, set, points[0] + points[1]) ? [1, 0] : [0, 1]);
      atMs += rules.pointMs;
      steps += 1;
    }

    score = plus(score, winnerOf(...points));
    periods = [...periods, points];
    const status = Math.max(...score) < rules.setsToWin ? 'break' : 'finished';
    yield { atMs, status, steps, score, periods, periodsOver: set + 1 };
    atMs += rules.breakMs;
  }
}
