import {
  type Distribution,
  forEachValue,
  massOf,
  negated,
  probabilityAt,
  shifted,
  splitAfter,
  sumOf,
  Tally,
} from '#server/sources/simulator/stepped/distribution.ts';
import { type Pair, READINGS, type Reading } from '#server/sources/simulator/stepped/position.ts';
import type { TurnMatch } from './play.ts';
import { HOME, type Turn } from './rules.ts';

/** Each side's score after some turns, as if the home side played all of its own. */
export interface ScoreOdds {
  readonly home: Distribution;
  readonly away: Distribution;
  /** The home side's score before its chase, where it has one. */
  readonly beforeChase: Distribution | null;
}

export function scoreOdds({ sides }: TurnMatch, turns: readonly Turn[], [home, away]: Pair): ScoreOdds {
  const homeTurns = turns.filter(({ side }) => side === HOME).length;
  const chaseTurns = turns.filter(({ isChase }) => isChase).length;

  return {
    home: shifted(sides[0].pointsIn(homeTurns), home),
    away: shifted(sides[1].pointsIn(turns.length - homeTurns), away),
    beforeChase: chaseTurns > 0 ? shifted(sides[0].pointsIn(homeTurns - chaseTurns), home) : null,
  };
}

export function readOdds({ home, away, beforeChase }: ScoreOdds, reading: Reading): Distribution {
  if (reading === 'away') return away;

  if (reading === 'exact') throw new Error('Scores of turns are too high to read exactly.');

  // Independent scores need no table of every pair.
  if (!beforeChase && reading === 'home') return home;
  if (!beforeChase) return sumOf(reading === 'lead' ? negated(away) : away, home);

  const read = READINGS[reading];
  const tally = new Tally();

  forEachValue(away, (target, share) => {
    const [fellShort] = splitAfter(home, target);
    const [hadToChase, ledAlready] = splitAfter(beforeChase, target);

    // A chase that would have passed the target stops one beyond it.
    tally.add(read(target + 1, target), share * (massOf(hadToChase) - massOf(fellShort)));
    tally.addAll(shifted(fellShort, read(0, target)), share);
    tally.addAll(shifted(ledAlready, read(0, target)), share);
  });
  return tally.distribution();
}

/** A level score is not the end, so its probability moves on by what the tie-break adds to the reading. */
export function readWithTieBreak(odds: ScoreOdds, reading: Reading, added: Distribution): Distribution {
  const read = READINGS[reading];
  const tally = new Tally();
  tally.addAll(readOdds(odds, reading), 1);

  forEachValue(odds.away, (points, share) => {
    const level = share * probabilityAt(odds.home, points);
    tally.add(read(points, points), -level);
    tally.addAll(shifted(added, read(points, points)), level);
  });
  return tally.distribution();
}

export function tossFor(points: number, [home, away]: Pair, reading: Reading): Distribution {
  const tally = new Tally();
  tally.add(READINGS[reading](home + points, away), 0.5);
  tally.add(READINGS[reading](home, away + points), 0.5);

  return tally.distribution();
}
