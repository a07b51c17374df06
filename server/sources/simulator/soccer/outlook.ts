import type { Side } from '#contract/market.ts';
import type { Goals } from './goals.ts';
import { expectedOf, type SoccerIncident } from './rates.ts';
import { type ScoreOdds, scoreOdds, scoreOddsByLeader } from './score-odds.ts';
import type { Situation } from './situation.ts';

export type SoccerPeriod = 'match' | 'first-half' | 'second-half';

/** Of all that a match is expected to bring, the share that is still to come in each half. */
export type SharesLeft = readonly [first: number, second: number];

/**
 * It is given the score and the time left, and never the timeline, so it cannot leak a goal to come. Most
 * bursts reprice a market or two, so each distribution waits until it is needed.
 */
export class Outlook {
  readonly situation: Situation;
  readonly #expectedGoals: Goals;
  readonly #goalShares: SharesLeft;
  readonly #otherShares: SharesLeft;
  readonly #byPeriod: Partial<Record<SoccerPeriod, ScoreOdds>> = {};
  #byLeader: Record<Side, ScoreOdds> | undefined;

  constructor(situation: Situation, expectedGoals: Goals, goalShares: SharesLeft, otherShares: SharesLeft) {
    this.situation = situation;
    this.#expectedGoals = expectedGoals;
    this.#goalShares = goalShares;
    this.#otherShares = otherShares;
  }

  scoresOf(period: SoccerPeriod): ScoreOdds {
    const { match, firstHalf, secondHalf } = this.situation;
    const [first, second] = this.#goalShares;
    const periods = {
      match: [match, first + second],
      'first-half': [firstHalf, first],
      'second-half': [secondHalf, second],
    } as const;
    const [goals, share] = periods[period];

    this.#byPeriod[period] ??= scoreOdds(goals, this.#expected('score', share));
    return this.#byPeriod[period];
  }

  /** The final scores together with this leader at half-time. */
  scoresAfter(leader: Side): ScoreOdds {
    this.#byLeader ??= scoreOddsByLeader(
      this.scoresOf('first-half'),
      this.#expected('score', this.#goalShares[1]),
    );

    return this.#byLeader[leader];
  }

  /** How many each side can expect from now to the end. */
  stillToCome(kind: SoccerIncident): Goals {
    const [first, second] = kind === 'score' ? this.#goalShares : this.#otherShares;

    return this.#expected(kind, first + second);
  }

  #expected(kind: SoccerIncident, share: number): Goals {
    const [home, away] = expectedOf(kind, this.#expectedGoals);

    return [home * share, away * share];
  }
}
