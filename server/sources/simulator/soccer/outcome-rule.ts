import type { Side } from '#contract/market.ts';
import { LineResult } from '#core/leg.ts';
import { type Goals, MAX_GOALS } from './goals.ts';

/** A table of scores has this many rows (home goals) and columns (away goals). */
export const TABLE_SIZE = MAX_GOALS + 1;

const WON_SHARES: Partial<Record<LineResult, number>> = { [LineResult.WIN]: 1, [LineResult.HALFWIN]: 0.5 };
const LOST_SHARES: Partial<Record<LineResult, number>> = { [LineResult.LOST]: 1, [LineResult.HALFLOSE]: 0.5 };

/** An outcome's result for every score of its period. Both its price and its verdict are read from this. */
export interface OutcomeRule {
  readonly results: readonly LineResult[];
  readonly wonShares: Float64Array;
  readonly lostShares: Float64Array;
  /** The outcome is also lost unless the first half ends this way. */
  readonly halfTimeLeader: Side | undefined;
}

export function tabulate(grade: (goals: Goals) => LineResult, halfTimeLeader?: Side): OutcomeRule {
  const results = Array.from({ length: TABLE_SIZE ** 2 }, (_, cell) =>
    grade([Math.floor(cell / TABLE_SIZE), cell % TABLE_SIZE]),
  );

  return {
    results,
    wonShares: Float64Array.from(results, (result) => WON_SHARES[result] ?? 0),
    lostShares: Float64Array.from(results, (result) => LOST_SHARES[result] ?? 0),
    halfTimeLeader,
  };
}

/** Pending while more goals could change it. */
export function resultAt({ results }: OutcomeRule, [home, away]: Goals, isPeriodOver: boolean): LineResult {
  const result = results[home * TABLE_SIZE + away] ?? LineResult.PENDING;
  if (isPeriodOver) return result;

  for (let row = home; row < TABLE_SIZE; row += 1) {
    for (let column = away; column < TABLE_SIZE; column += 1) {
      if (results[row * TABLE_SIZE + column] !== result) return LineResult.PENDING;
    }
  }
  return result;
}
