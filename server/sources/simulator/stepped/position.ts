// A stepped sport moves from one position to the next by a draw that depends on the position alone.
// Nothing can be learnt between steps, so a price stays right until the next one, and betting need not stop.

import type { Period } from '#contract/market.ts';
import type { MatchStatus } from '#contract/match.ts';
import type { Random } from '#server/sources/simulator/random.ts';
import type { Distribution } from './distribution.ts';

export type Pair = readonly [home: number, away: number];

/** What a spectator knows. */
export interface Position {
  /** Since the start, at real speed. */
  readonly atMs: number;
  readonly status: MatchStatus;
  readonly steps: number;
  readonly score: Pair;
  /** Of the periods that have begun. */
  readonly periods: readonly Pair[];
  readonly periodsOver: number;
  readonly clock?: RunningClock | undefined;
  /** In which the last step ended, where there is a clock. */
  readonly minute?: number | undefined;
  /** Of each side at bat, in the whole match. */
  readonly outs?: Pair | undefined;
}

export interface RunningClock {
  readonly fromMs: number;
  /** What it reads at that moment. */
  readonly readsMs: number;
  readonly isCountDown: boolean;
}

/** A part of a match that markets are about. */
export interface Scope {
  readonly period: Period;
  /** Its periods, counted from 0 and without `to`. Null for the match, overtime included. */
  readonly range: readonly [from: number, to: number] | null;
}

export const MATCH: Scope = { period: 'match', range: null };
/** The games, points or rounds of a match whose score counts something else. */
export const ALL_PERIODS: Scope = { period: 'match', range: [0, Number.POSITIVE_INFINITY] };

const SCORE_BASE = 10;

/** The numbers that can be read from a score. `exact` tells apart all scores under ten. */
export const READINGS = {
  lead: (home: number, away: number) => home - away,
  total: (home: number, away: number) => home + away,
  home: (home: number) => home,
  away: (_home: number, away: number) => away,
  exact: (home: number, away: number) => home * SCORE_BASE + away,
} satisfies Record<string, (home: number, away: number) => number>;

export type Reading = keyof typeof READINGS;

/** The number that decides a market. */
export interface Measure {
  readonly scope: Scope;
  readonly reading: Reading;
}

/** One match's rules, given how strong its sides are. */
export interface Contest {
  /** From the start to the finish. */
  play(random: Random): Iterable<Position>;
  /** It is given a position, and never the draws, so it cannot leak what is to come. */
  forecast(position: Position, measure: Measure): Distribution;
}

export function scoreIn({ range }: Scope, { score, periods }: Position): Pair {
  return range ? periods.slice(...range).reduce(plus, [0, 0]) : score;
}

export function isOver({ range }: Scope, { status, periodsOver }: Position): boolean {
  return status === 'finished' || (range !== null && periodsOver >= range[1]);
}

/** Points for one side, as a pair. */
export function scoredBy(isHome: boolean, points = 1): Pair {
  return isHome ? [points, 0] : [0, points];
}

export function plus(first: Pair, second: Pair): Pair {
  return [first[0] + second[0], first[1] + second[1]];
}
