// Sports that are a race to a number of sets, each a race to a number of points. A tennis game is a point here.

import type { Pair } from '#server/sources/simulator/stepped/position.ts';

export interface SetRules {
  readonly setsToWin: number;
  /** A set is won with this many points and a lead of two. */
  readonly target: number;
  readonly decidingSetTarget: number;
  /** This many win a set whatever the lead. */
  readonly cap: number;
  readonly servesInARow: number;
  readonly pointMs: number;
  readonly breakMs: number;
}

export interface SetMatch {
  readonly rules: SetRules;
  /** Each side's chance of a point on its own serve. */
  readonly holds: Pair;
}

/** `set` counts from 0. */
export function isSetOver(rules: SetRules, set: number, home: number, away: number): boolean {
  const target = set === 2 * (rules.setsToWin - 1) ? rules.decidingSetTarget : rules.target;
  const most = Math.max(home, away);

  return most >= rules.cap || (most >= target && Math.abs(home - away) >= 2);
}

/** The sides take turns to open a set. Both serve in a tie-break. */
export function homeChance({ rules, holds }: SetMatch, set: number, played: number): number {
  const [serving, receiving] = [holds[0], 1 - holds[1]];
  if (played === 2 * (rules.cap - 1)) return (serving + receiving) / 2;

  return (set + Math.floor(played / rules.servesInARow)) % 2 === 0 ? serving : receiving;
}

export function winnerOf(home: number, away: number): Pair {
  return home > away ? [1, 0] : [0, 1];
}
