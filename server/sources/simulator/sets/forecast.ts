import {
  certain,
  type Distribution,
  shifted,
  Tally,
} from '#server/sources/simulator/stepped/distribution.ts';
import {
  type Contest,
  type Pair,
  plus,
  READINGS,
  type Reading,
  scoreIn,
} from '#server/sources/simulator/stepped/position.ts';
import { homeChance, isSetOver, type SetMatch, winnerOf } from './rules.ts';

interface SetEnding {
  readonly points: Pair;
  readonly probability: number;
}

/** What is read: the final score in sets, or the points of all sets that are not yet over. */
type Unit = 'sets' | 'points';

export function setForecast(match: SetMatch): Contest['forecast'] {
  const wholeSets: SetEnding[][] = [];
  const betweenSets = new Map<string, Distribution>();
  let latest: { readonly steps: number; readonly endings: SetEnding[] } | undefined;

  const throughSet = (unit: Unit, reading: Reading, sets: Pair, endings: readonly SetEnding[]) => {
    const tally = new Tally();

    for (const { points, probability } of endings) {
      const rest = afterSet(unit, reading, plus(sets, winnerOf(...points)));
      tally.addAll(unit === 'points' ? shifted(rest, READINGS[reading](...points)) : rest, probability);
    }
    return tally.distribution();
  };

  const afterSet = (unit: Unit, reading: Reading, sets: Pair): Distribution => {
    if (Math.max(...sets) === match.rules.setsToWin) {
      return certain(unit === 'sets' ? READINGS[reading](...sets) : 0);
    }

    const set = sets[0] + sets[1];
    const key = `${unit}/${reading}/${READINGS.exact(...sets)}`;
    wholeSets[set] ??= setEndings(match, set, [0, 0]);
    const rest = betweenSets.get(key) ?? throughSet(unit, reading, sets, wholeSets[set]);
    betweenSets.set(key, rest);

    return rest;
  };

  return (position, { scope, reading }) => {
    const { steps, score, periods, periodsOver: set } = position;
    if (latest?.steps !== steps) latest = { steps, endings: setEndings(match, set, periods[set] ?? [0, 0]) };
    if (!scope.range) return throughSet('sets', reading, score, latest.endings);

    const read = READINGS[reading];
    if (scope.period === 'match') {
      const earlier = scoreIn({ ...scope, range: [0, set] }, position);
      return shifted(throughSet('points', reading, score, latest.endings), read(...earlier));
    }

    // Only the set that is being played, or is about to be, has open markets.
    const tally = new Tally();
    for (const { points, probability } of latest.endings) tally.add(read(...points), probability);
    return tally.distribution();
  };
}

function setEndings(match: SetMatch, set: number, [home, away]: Pair): SetEnding[] {
  const endings: SetEnding[] = [];
  // After each further point, the probability of play going on, by the number that the home side won.
  let running = [1];

  for (let added = 0; running.some((probability) => probability > 0); added += 1) {
    const chance = homeChance(match, set, home + away + added);
    const before = running;

    running = [...before, 0].map((stays, won) => {
      const probability = stays * (1 - chance) + (won > 0 ? (before[won - 1] ?? 0) * chance : 0);
      const lost = added + 1 - won;
      if (probability === 0 || !isSetOver(match.rules, set, home + won, away + lost)) return probability;

      endings.push({ points: [home + won, away + lost], probability });
      return 0;
    });
  }
  return endings;
}
