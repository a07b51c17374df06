import type { Random } from '#server/sources/simulator/random.ts';
import { certain, type Distribution, sumOf, Tally } from '#server/sources/simulator/stepped/distribution.ts';
import type { TurnRules } from './rules.ts';

/** How a side of one strength scores. */
export class Scoring {
  readonly #turn: Distribution;
  readonly #byTurns: Distribution[] = [certain(0)];

  /** `expectedScore` is for all of regular time. */
  constructor({ scores, breaksMs, turnsPerPeriod }: TurnRules, expectedScore: number) {
    const meanPoints = scores.reduce((sum, [points, share]) => sum + points * share, 0);
    const scoringChance = expectedScore / meanPoints / ((breaksMs.length * turnsPerPeriod) / 2);
    const tally = new Tally();

    tally.add(0, 1 - scoringChance);
    for (const [points, share] of scores) tally.add(points, share * scoringChance);
    this.#turn = tally.distribution();
  }

  drawTurn(random: Random): number {
    let left = random();
    const index = this.#turn.probabilities.findIndex((probability) => {
      left -= probability;
      return left < 0;
    });

    return this.#turn.least + Math.max(0, index);
  }

  pointsIn(turns: number): Distribution {
    const points = this.#byTurns[turns] ?? sumOf(this.#turn, this.pointsIn(turns - 1));
    this.#byTurns[turns] = points;

    return points;
  }
}
