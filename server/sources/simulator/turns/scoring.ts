import type { Random } from '#server/sources/simulator/random.ts';
import { certain, type Distribution, sumOf, Tally } from '#server/sources/simulator/stepped/distribution.ts';
import { drawOne, type ScoreShares, withMisses } from '#server/sources/simulator/stepped/score-shares.ts';
import type { TurnRules } from './rules.ts';

/** How a side of one strength scores. */
export class Scoring {
  readonly #shares: ScoreShares;
  readonly #turn: Distribution;
  readonly #byTurns: Distribution[] = [certain(0)];

  /** `expectedScore` is for all of regular time. */
  constructor({ scores, breaksMs, turnsPerPeriod }: TurnRules, expectedScore: number) {
    this.#shares = withMisses(scores, expectedScore / ((breaksMs.length * turnsPerPeriod) / 2));

    const tally = new Tally();
    for (const [points, share] of this.#shares) tally.add(points, share);
    this.#turn = tally.distribution();
  }

  drawTurn(random: Random): number {
    return drawOne(this.#shares, random);
  }

  pointsIn(turns: number): Distribution {
    const points = this.#byTurns[turns] ?? sumOf(this.#turn, this.pointsIn(turns - 1));
    this.#byTurns[turns] = points;

    return points;
  }
}
