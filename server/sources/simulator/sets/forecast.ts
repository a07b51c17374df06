import {
  certain,
  type Distribution,
  shifted,
  sumOf,
  Tally,
} from '#server/sources/simulator/stepped/distribution.ts';
import {
  type Contest,
  type Pair,
  plus,
  READINGS,
  type Reading,
  scoredBy,
  scoreIn,
} from '#server/sources/simulator/stepped/position.ts';
import { isDeciding, type SetMatch } from './rules.ts';
import { pointsOf, type SetOdds, setOdds } from './set-odds.ts';

/** What is read: the final score in sets, or the points of all sets that are not yet over. */
type Unit = 'sets' | 'points';

export function setForecast(match: SetMatch): Contest['forecast'] {
  const wholeSets = new Map<number | 'deciding', SetOdds>();
  const betweenSets = new Map<string, Distribution>();
  let latest: { readonly steps: number; readonly odds: SetOdds } | undefined;

  // Sets differ only in who opens them, and in whether they decide the match.
  const wholeSet = (set: number): SetOdds => {
    const key = isDeciding(match.rules, set) ? 'deciding' : set % 2;
    const odds = wholeSets.get(key) ?? setOdds(match, set, [0, 0]);
    wholeSets.set(key, odds);

    return odds;
  };

  const throughSet = (unit: Unit, reading: Reading, sets: Pair, odds: SetOdds): Distribution => {
    const tally = new Tally();

    odds.forEach((win, side) => {
      const rest = afterSet(unit, reading, plus(sets, scoredBy(side === 0)));
      if (unit === 'sets') tally.addAll(rest, win.chance);
      else tally.addAll(sumOf(pointsOf(win, reading), rest), 1);
    });
    return tally.distribution();
  };

  const afterSet = (unit: Unit, reading: Reading, sets: Pair): Distribution => {
    if (Math.max(...sets) === match.rules.setsToWin) {
      return certain(unit === 'sets' ? READINGS[reading](...sets) : 0);
    }

    const key = `${unit}/${reading}/${READINGS.exact(...sets)}`;
    const rest = betweenSets.get(key) ?? throughSet(unit, reading, sets, wholeSet(sets[0] + sets[1]));
    betweenSets.set(key, rest);

    return rest;
  };

  return (position, { scope, reading }) => {
    const { steps, score, periods, periodsOver: set } = position;
    const points = periods[set] ?? [0, 0];
    if (latest?.steps !== steps) {
      latest = { steps, odds: points[0] + points[1] === 0 ? wholeSet(set) : setOdds(match, set, points) };
    }
    if (!scope.range) return throughSet('sets', reading, score, latest.odds);

    if (scope.period === 'match') {
      const earlier = scoreIn({ ...scope, range: [0, set] }, position);
      return shifted(throughSet('points', reading, score, latest.odds), READINGS[reading](...earlier));
    }

    // Only the set that is being played, or is about to be, has open markets.
    const tally = new Tally();
    for (const win of latest.odds) tally.addAll(pointsOf(win, reading), 1);
    return tally.distribution();
  };
}
