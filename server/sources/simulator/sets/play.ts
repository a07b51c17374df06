import type { Random } from '#server/sources/simulator/random.ts';
import { periodAt } from '#server/sources/simulator/stepped/model.ts';
import { type Pair, type Position, plus, scoredBy } from '#server/sources/simulator/stepped/position.ts';
import { drawOne, ONE_POINT } from '#server/sources/simulator/stepped/score-shares.ts';
import { homeChance, isDeciding, type SetMatch } from './rules.ts';

export function* playSets(match: SetMatch, random: Random): Generator<Position> {
  const { rules } = match;
  let [atMs, steps] = [0, 0];
  let score: Pair = [0, 0];
  let periods: readonly Pair[] = [];

  for (let set = 0; Math.max(...score) < rules.setsToWin; set += 1) {
    const inPlay = periodAt(rules.periodKind, set);
    let points: Pair = [0, 0];

    do {
      yield { atMs, status: inPlay, steps, score, periods: [...periods, points], periodsOver: set };
      const isHome = random() < homeChance(match, set, ...points);
      points = plus(points, scoredBy(isHome, drawOne(rules.scores ?? ONE_POINT, random)));
      atMs += rules.stepMs;
      steps += 1;
    } while (random() >= rules.endChance(...points, isDeciding(rules, set)));

    score = plus(score, scoredBy(points[0] > points[1]));
    periods = [...periods, points];
    const status = Math.max(...score) < rules.setsToWin ? 'break' : 'finished';
    if (status === 'finished' || rules.breakMs > 0)
      yield { atMs, status, steps, score, periods, periodsOver: set + 1 };
    atMs += rules.breakMs;
  }
}
