import type { Random } from '#server/sources/simulator/random.ts';
import { periodAt } from '#server/sources/simulator/stepped/model.ts';
import { type Pair, type Position, plus } from '#server/sources/simulator/stepped/position.ts';
import { drawOne } from '#server/sources/simulator/stepped/score-shares.ts';
import { advantageAfter, type EndMatch, isMatchOver, resultsOfEnd } from './rules.ts';

export function* playEnds(match: EndMatch, random: Random): Generator<Position> {
  const { rules } = match;
  let hasHomeAdvantage = true;
  let score: Pair = [0, 0];
  let periods: readonly Pair[] = [];

  for (let steps = 0; ; steps += 1) {
    const reached = { atMs: steps * rules.endMs, steps, score, periodsOver: steps };
    if (isMatchOver(rules, steps, score)) return yield { ...reached, status: 'finished', periods };

    const isExtra = steps === rules.ends;
    yield {
      ...reached,
      status: isExtra ? 'overtime' : periodAt(rules.periodKind, steps),
      periods: [...periods, [0, 0]],
    };

    const points = drawOne(resultsOfEnd(match, hasHomeAdvantage, isExtra), random);
    hasHomeAdvantage = advantageAfter(rules, hasHomeAdvantage, points);
    score = plus(score, points);
    periods = [...periods, points];
  }
}
