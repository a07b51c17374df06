import type { MarketSpecifications, MarketType, OutcomeKey, Side } from '#contract/market.ts';
import { LineResult } from '#core/leg.ts';
import type { SourceOutcome } from '#server/sources/source.ts';
import type { Goals } from './goals.ts';

export interface OutcomeKind extends SourceOutcome {
  readonly grade: (goals: Goals) => LineResult;
  readonly halfTimeLeader?: Side;
}

/** A market on a score, apart from the period of that score. */
export interface MarketKind {
  readonly name: string;
  readonly specifications: Omit<MarketSpecifications, 'Period'>;
  readonly outcomes: readonly OutcomeKind[];
  readonly winners?: number;
}

export function plain(name: string, type: MarketType, outcomes: readonly OutcomeKind[]): MarketKind {
  return { name, specifications: { Type: type }, outcomes };
}

export function winsIf(outcome: OutcomeKey, title: string, wins: (goals: Goals) => boolean): OutcomeKind {
  return keyed(outcome, title, (goals) => wonOrLost(wins(goals)));
}

export function keyed(outcome: OutcomeKey, title: string, grade: OutcomeKind['grade']): OutcomeKind {
  return { key: outcome, outcome, title, grade };
}

export function wonOrLost(hasWon: boolean): LineResult {
  return hasWon ? LineResult.WIN : LineResult.LOST;
}
