// Sports of a fixed number of ends, in each of which at most one side scores. A game of chess is an end here.

import type { PeriodKind } from '#contract/market.ts';
import { type Pair, scoredBy } from '#server/sources/simulator/stepped/position.ts';
import type { ScoreShares } from '#server/sources/simulator/stepped/score-shares.ts';

export interface EndRules {
  readonly periodKind: PeriodKind;
  readonly ends: number;
  readonly endMs: number;
  readonly scores: ScoreShares;
  /** Of the ends, those in which nobody scores. */
  readonly blankShare: number;
  /** How many times likelier a side is to score with the last stone or the white pieces. Home has it first. */
  readonly advantage: number;
  readonly advantagePasses: 'by-turns' | 'from-scorer';
  /** It is never blank. Without it a level match is a draw. */
  readonly hasExtraEnd: boolean;
}

export interface EndMatch {
  readonly rules: EndRules;
  readonly strengths: Pair;
}

export type EndResult = readonly [points: Pair, probability: number];

export function resultsOfEnd(
  { rules, strengths }: EndMatch,
  hasHomeAdvantage: boolean,
  isExtra: boolean,
): EndResult[] {
  const homeOdds = (strengths[0] / strengths[1]) * (hasHomeAdvantage ? rules.advantage : 1 / rules.advantage);
  const blank = isExtra ? 0 : rules.blankShare;
  const awayScores = (1 - blank) / (1 + homeOdds);

  const scoring = rules.scores.flatMap(([points, share]): EndResult[] => [
    [scoredBy(true, points), share * awayScores * homeOdds],
    [scoredBy(false, points), share * awayScores],
  ]);
  return blank > 0 ? [...scoring, [[0, 0], blank]] : scoring;
}

/** Whether the home side has the advantage in the next end. */
export function advantageAfter({ advantagePasses }: EndRules, hadIt: boolean, [home, away]: Pair): boolean {
  if (advantagePasses === 'by-turns') return !hadIt;

  return home === away ? hadIt : away > home;
}

export function isMatchOver({ ends, hasExtraEnd }: EndRules, played: number, [home, away]: Pair): boolean {
  return played >= ends && (home !== away || !hasExtraEnd);
}
