import type { Random } from '#server/sources/simulator/random.ts';
import {
  certain,
  type Distribution,
  shifted,
  Tally,
} from '#server/sources/simulator/stepped/distribution.ts';
import {
  drawOne,
  type ScoreShares,
  scoreShares,
  withMisses,
} from '#server/sources/simulator/stepped/score-shares.ts';

export const BALLS = 120;
export const WICKETS = 10;

const WICKET_CHANCE = 0.05;
const SCORES = scoreShares({ 1: 0.61, 2: 0.11, 3: 0.01, 4: 0.19, 6: 0.08 });

/** How a side of one strength bats. */
export class Batting {
  readonly #runs: ScoreShares;
  readonly #known: Distribution[] = [];

  /** `expectedRuns` is for an innings that lasts all its balls. */
  constructor(expectedRuns: number) {
    this.#runs = withMisses(SCORES, expectedRuns / BALLS / (1 - WICKET_CHANCE));
  }

  drawBall(random: Random): number | 'wicket' {
    return random() < WICKET_CHANCE ? 'wicket' : drawOne(this.#runs, random);
  }

  /** Still to come, with so many balls and wickets left and no target. */
  runsFrom(balls: number, wickets: number): Distribution {
    if (balls <= 0 || wickets <= 0) return certain(0);

    const index = (balls - 1) * WICKETS + wickets - 1;
    const known = this.#known[index];
    if (known) return known;

    const tally = new Tally();
    const rest = this.runsFrom(balls - 1, wickets);
    tally.addAll(this.runsFrom(balls - 1, wickets - 1), WICKET_CHANCE);
    for (const [runs, share] of this.#runs) tally.addAll(shifted(rest, runs), share * (1 - WICKET_CHANCE));

    this.#known[index] = tally.distribution();
    return this.#known[index];
  }
}
