import {
  type Distribution,
  forEachValue,
  shifted,
  Tally,
} from '#server/sources/simulator/stepped/distribution.ts';
import { type Contest, READINGS, type Reading, scoreIn } from '#server/sources/simulator/stepped/position.ts';
import { advantageAfter, type EndMatch, resultsOfEnd } from './rules.ts';

/** More than a side can score. A score is kept as one number, home points times this plus away points. */
const BASE = 64;

/** The probability of each score together with who has the advantage: the away side, then the home side. */
type Scores = readonly [Distribution, Distribution];

export function endForecast(match: EndMatch): Contest['forecast'] {
  const { rules } = match;
  let latest: { readonly steps: number; readonly scores: Scores } | undefined;

  const afterEnds = (scores: Scores, count: number): Scores => {
    if (count <= 0) return scores;

    const tallies = [new Tally(), new Tally()] as const;
    scores.forEach((before, advantage) => {
      for (const [points, probability] of resultsOfEnd(match, advantage === 1, false)) {
        const tally = tallies[advantageAfter(rules, advantage === 1, points) ? 1 : 0];
        tally.addAll(shifted(before, points[0] * BASE + points[1]), probability);
      }
    });
    return afterEnds([tallies[0].distribution(), tallies[1].distribution()], count - 1);
  };

  const readScores = (scores: Scores, reading: Reading, countsExtraEnd: boolean): Distribution => {
    const read = READINGS[reading];
    const tally = new Tally();

    scores.forEach((distribution, advantage) => {
      const extraEnd = resultsOfEnd(match, advantage === 1, true);

      forEachValue(distribution, (value, share) => {
        const [home, away] = [Math.floor(value / BASE), value % BASE];
        if (home !== away || !countsExtraEnd) return tally.add(read(home, away), share);

        for (const [points, probability] of extraEnd)
          tally.add(read(home + points[0], away + points[1]), share * probability);
      });
    });
    return tally.distribution();
  };

  return (position, { scope, reading }) => {
    const { steps, periods } = position;
    const [home, away] = scoreIn(scope, position);
    const hasHomeAdvantage = periods
      .slice(0, steps)
      .reduce((hadIt, points) => advantageAfter(rules, hadIt, points), true);
    const chanceOf = (isTrue: boolean) => ({ least: home * BASE + away, probabilities: isTrue ? [1] : [] });
    const now: Scores = [chanceOf(!hasHomeAdvantage), chanceOf(hasHomeAdvantage)];

    // Of the single ends, only the one in play has open markets.
    if (scope.period !== 'match') return readScores(afterEnds(now, 1), reading, false);

    if (latest?.steps !== steps) latest = { steps, scores: afterEnds(now, rules.ends - steps) };
    return readScores(latest.scores, reading, rules.hasExtraEnd && !scope.range);
  };
}
