// What the leader keeps in SQL. These shapes are stored as JSON, so a change to one needs a migration.

import type { MarketDefinition, OddDefinition, Verdict } from '#contract/market.ts';
import type { Match, Score } from '#contract/match.ts';

export type MarketIdRecord = readonly [
  marketKey: string,
  marketId: number,
  odds: readonly (readonly [outcomeKey: string, oddId: number])[],
];

export interface MatchRecord {
  readonly key: string;
  readonly entry: Match;
  readonly ids: readonly MarketIdRecord[];
  readonly resumeState: unknown;
  /** Off the feed for good. */
  readonly isRetired: boolean;
}

/** What the results show of a market, besides its verdicts. */
export interface MarketRecord extends MarketDefinition {
  readonly IsPreview: boolean;
  readonly Odds: readonly OddDefinition[];
}

export interface MatchChanges extends MatchRecord {
  /** Those that are new or different since the match's last record. */
  readonly definedMarkets: readonly MarketRecord[];
}

export interface Cancellation {
  readonly marketId: number;
  readonly fromMs: number;
  readonly toMs: number;
}

export type OddVerdicts = readonly (readonly [oddId: number, verdict: Verdict])[];

/** Each version holds everything that is decided about its match. */
export interface ResultsRecord {
  readonly matchId: number;
  readonly version: number;
  /** The staff's where they have ruled, and otherwise the source's. */
  readonly verdicts: OddVerdicts;
  /** By market, what the source says of the outcomes on which staff have ruled. */
  readonly overruled?: readonly (readonly [marketId: number, sourceVerdicts: OddVerdicts])[];
  readonly cancellations: readonly Cancellation[];
  /** Finished, abandoned or postponed. */
  readonly isOver: boolean;
  /** Only of a finished match, and only if its source keeps score. */
  readonly finalScore: Score | null;
}

export interface IdCounters {
  lastMatchId: number;
  /** Markets and odds share one series. */
  lastItemId: number;
}

/** What must be stored before a step is published. */
export interface StepRecords {
  readonly matches: readonly MatchChanges[];
  readonly results: readonly ResultsRecord[];
  readonly counters: Readonly<IdCounters>;
}

export interface InterruptedRecord {
  readonly match: MatchRecord;
  readonly results: ResultsRecord | null;
}
