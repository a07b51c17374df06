// Sports in which the sides take turns, each turn scores by itself, and a level match may go on.

import type { PeriodKind } from '#contract/market.ts';
import type { MatchStatus } from '#contract/match.ts';
import type { ScoreShares } from '#server/sources/simulator/stepped/score-shares.ts';
import { MINUTE_MS } from '#server/sources/simulator/time.ts';

export const HOME = 0;
const AWAY = 1;

export interface TurnRules {
  readonly periodKind: PeriodKind | 'half';
  /** The break after each period. Their number is that of the periods. */
  readonly breaksMs: readonly number[];
  /** Of both sides together. */
  readonly turnsPerPeriod: number;
  readonly turnMs: number;
  readonly scores: ScoreShares;
  /** The clock shows the time played in the match, not what is left of the period. */
  readonly countsUp?: true;
  /** A side has all its turns of a period in a row. There is no clock, and the home side stops once it has won. */
  readonly hasInnings?: true;
  /** Without it a level match is a draw. */
  readonly overtime?: {
    readonly status: MatchStatus;
    /** A lead wins at the end of any round, so rounds of one turn are sudden death. */
    readonly turnsPerRound: number;
    readonly rounds: number;
    /** If the last round ends level, a toss gives these to one side. */
    readonly decidingPoints: number;
  };
}

export interface Turn {
  readonly side: typeof HOME | typeof AWAY;
  /** All of overtime is one period. */
  readonly period: number;
  /** 0 for regular time. */
  readonly round: number;
  /** Played only while the home side does not lead, and worth no more than a lead of one. */
  readonly isChase: boolean;
}

export function breaksOf(...minutes: readonly number[]): number[] {
  return minutes.map((length) => length * MINUTE_MS);
}

/** Every turn that a match can have. */
export function turnsOf({ breaksMs, turnsPerPeriod, hasInnings, overtime }: TurnRules): Turn[] {
  const periods = breaksMs.length;
  const regular = periods * turnsPerPeriod;
  const { rounds = 0, turnsPerRound = 0 } = overtime ?? {};
  const inARow = hasInnings ? turnsPerPeriod / 2 : 1;

  return Array.from({ length: regular + rounds * turnsPerRound }, (_, index) => {
    const side = Math.floor(index / inARow) % 2 === 0 ? AWAY : HOME;
    const period = Math.min(periods, Math.floor(index / turnsPerPeriod));
    const round = index < regular ? 0 : 1 + Math.floor((index - regular) / turnsPerRound);

    return { side, period, round, isChase: hasInnings === true && side === HOME && period >= periods - 1 };
  });
}
