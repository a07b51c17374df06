import {
  type Distribution,
  forEachValue,
  negated,
  probabilityAt,
  probabilityOf,
  shifted,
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

  // Independent scores need no table of every pair.
  if (!beforeChase && reading === 'home') return home;
  if (!beforeChase && reading === 'total') return sumOf(home, away);
  if (!beforeChase && reading === 'lead') return sumOf(negated(away), home);

  const read = READINGS[reading];
  const tally = new Tally();
  const unchased = beforeChase ?? home;

  forEachValue(away, (target, share) => {
    const isShort = (score: number) => score <= target;
    // A chase that would have passed the target stops one beyond it.
    tally.add(
      read(target + 1, target),
      share * (probabilityOf(unchased, isShort) - probabilityOf(home, isShort)),
    );

    for (let score = unchased.least; score < home.least + home.probabilities.length; score += 1) {
      tally.add(read(score, target), share * probabilityAt(isShort(score) ? home : unchased, score));
    }
  });
  return tally.distribution();
}
