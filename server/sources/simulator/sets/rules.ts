// Sports that are a race to a number of sets, each of which goes to the side with more points. A map, a leg or a
// frame is a set here, and a game of tennis, a round or a kill is a point.

import type { PeriodKind } from '#contract/market.ts';
import type { Pair } from '#server/sources/simulator/stepped/position.ts';
import type { ScoreShares } from '#server/sources/simulator/stepped/score-shares.ts';

/** However far momentum goes, the trailing side keeps this chance of a point. */
const LEAST_CHANCE = 0.1;

/** The chance that a set ends on reaching these points. It is 0 while they are level, and 1 sooner or later. */
export type EndChance = (home: number, away: number, isDecidingSet: boolean) => number;

export interface SetRules {
  readonly periodKind: PeriodKind;
  readonly setsToWin: number;
  readonly endChance: EndChance;
  /** What a step is worth, if not one point. */
  readonly scores?: ScoreShares;
  readonly servesInARow: number;
  /** Both sides serve in the step that follows so many points. */
  readonly tieBreakAfter?: number;
  /** What each point of lead in a set adds to the chance of the next. */
  readonly momentum?: number;
  readonly stepMs: number;
  readonly breakMs: number;
}

export interface SetMatch {
  readonly rules: SetRules;
  /** Each side's chance of a point on its own serve. */
  readonly holds: Pair;
}

/** `set` counts from 0. */
export function isDeciding({ setsToWin }: SetRules, set: number): boolean {
  return set === 2 * (setsToWin - 1);
}

/** The sides take turns to open a set. */
export function homeChance({ rules, holds }: SetMatch, set: number, home: number, away: number): number {
  const { tieBreakAfter, servesInARow, momentum = 0 } = rules;
  const [serving, receiving] = [holds[0], 1 - holds[1]];
  if (home + away === tieBreakAfter) return (serving + receiving) / 2;

  const even = (set + Math.floor((home + away) / servesInARow)) % 2 === 0 ? serving : receiving;
  if (momentum === 0) return even;

  return Math.max(LEAST_CHANCE, Math.min(1 - LEAST_CHANCE, even + momentum * (home - away)));
}
