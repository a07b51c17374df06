// All that the simulator knows about a sport. A model says what happens and how likely each outcome is.
// Schedule, pacing, margin and feed updates are the same for every sport, and live outside it.

import type { Incident, MatchInfo } from '#contract/match.ts';
import type { SportAlias } from '#contract/sports.ts';
import type { LineResult } from '#core/leg.ts';
import type { SourceMarket } from '#server/sources/source.ts';
import type { Plan } from './plan.ts';

export type Fixture = Pick<Plan, 'category' | 'tournament' | 'home' | 'away' | 'expectedScores'>;
export type Tournament = readonly Fixture[];

/** The shares of a stake that are expected to be won and lost. The rest comes back. */
export interface Chance {
  readonly win: number;
  readonly loss: number;
}

export interface ModelMarket {
  readonly definition: Omit<SourceMarket, 'status' | 'betDelayMs'>;
  readonly isPrematchOnly: boolean;
  /** How much of the margin the house takes, if not all. */
  readonly marginShare?: number;
}

export interface Forecast<Market extends ModelMarket = ModelMarket> {
  /** In the order of the market's outcomes. */
  chancesOf(market: Market): readonly Chance[];
}

/** A stretch of a match in which its status and score stand still. */
export interface Stage<Market extends ModelMarket = ModelMarket> {
  readonly info: MatchInfo;
  /** All that has happened so far. */
  readonly incidents?: readonly Incident[];
  readonly endsAtMs: number;
  /** When betting stops, ahead of the next score or the end of a period. */
  readonly suspendsAtMs: number;
  /** Every market offered so far, decided or not. */
  readonly markets: readonly Market[];
  /** In the order of the market's outcomes. Once the match is over, none is pending. */
  resultsOf(market: Market): readonly LineResult[];
  /** Uses only what a spectator knows, given that betting is still open at that time. */
  forecast(atMs: number): Forecast<Market>;
}

export interface Game {
  /** Depends on the plan and the time alone, so a match can be joined at any point. Time only goes on. */
  stageAt(nowMs: number): Stage;
}

export interface SportModel {
  readonly sport: SportAlias;
  /** Must rise when a stored plan would get other results or other markets. */
  readonly version: number;
  /** Of a typical match in real time, breaks included. */
  readonly lengthMs: number;
  /** How long betting stays stopped after a score. */
  readonly pauseAfterScoreMs: number;
  readonly tournaments: readonly Tournament[];
  /** Played on a fast clock. */
  readonly expressTournaments: readonly Tournament[];
  /** By the wall clock, for a sport whose matches differ in length. */
  playedLength?(plan: Plan): number;
  play(plan: Plan): Game;
}
