// A source speaks in its own keys. The leader gives out the ids, drops what changes nothing, stores
// results and numbers the events, so a source may repeat itself freely.

import type { SourceKind } from '#contract/feed-events.ts';
import type { MarketSpecifications, MarketStatus, OutcomeKey, Verdict } from '#contract/market.ts';
import type { Incident, MatchInfo } from '#contract/match.ts';
import type { SportAlias } from '#contract/sports.ts';
import type { Thousandths } from '#core/price.ts';
import type { Clock } from '#server/clock.ts';

export interface SourceGrouping {
  readonly name: string;
  /** Lower comes first. */
  readonly rank: number;
  /** Whether the site promotes the tournament. */
  readonly isTop?: boolean | undefined;
}

export interface SourceMatch {
  /** Unique within the source. */
  readonly key: string;
  readonly name: string;
  /** Null for a race or an outright. */
  readonly teams: { readonly home: string; readonly away: string } | null;
  /** The addresses of the teams' pictures. */
  readonly logos?: { readonly home?: string | undefined; readonly away?: string | undefined } | undefined;
  readonly sport: SportAlias;
  readonly category: SourceGrouping;
  readonly tournament: SourceGrouping;
  readonly startsAtMs: number;
  readonly isOutright: boolean;
  /** Its `Status` decides whether the match is prematch, live or finished. */
  readonly info: MatchInfo;
  /** JSON that is stored with the match and handed back after a restart. */
  readonly resumeState?: unknown;
}

export interface SourceOutcome {
  /** Unique within the market, and different for each line. */
  readonly key: string;
  readonly title: string;
  readonly outcome?: OutcomeKey | undefined;
  /** The outcome's own handicap or total. */
  readonly line?: number | undefined;
  /** What a boosted price was before its boost. */
  readonly oldPrice?: Thousandths | undefined;
}

export interface SourceMarket {
  /** Unique within the match, and different for each line. */
  readonly key: string;
  readonly name: string;
  readonly specifications: MarketSpecifications;
  readonly rank: number;
  /** Whether lists show it. Fixed when the market is first seen. */
  readonly isPreview: boolean;
  readonly isDisplayOnly: boolean;
  /** How many outcomes will win, for the underround lock; 0 where that is not fixed. */
  readonly winners: number;
  readonly status: MarketStatus;
  readonly betDelayMs: number;
  /** An outcome that was there before keeps its price and verdict. One left out is hidden, not void. */
  readonly outcomes: readonly SourceOutcome[];
}

interface AboutMatch {
  readonly matchKey: string;
}

interface AboutMarket extends AboutMatch {
  readonly marketKey: string;
}

export type SourceUpdate =
  /** While a source is not alive, all of its prices are locked. It starts out not alive. */
  | { readonly kind: 'health'; readonly isAlive: boolean }
  | { readonly kind: 'match'; readonly match: SourceMatch }
  | (AboutMatch & { readonly kind: 'match-info'; readonly info: MatchInfo })
  | (AboutMatch & { readonly kind: 'match-suspension'; readonly isSuspended: boolean })
  /** All that has happened so far, in order. */
  | (AboutMatch & { readonly kind: 'incidents'; readonly incidents: readonly Incident[] })
  /** Voids what is undecided, closes every market and marks the match abandoned, or postponed if not started. */
  | (AboutMatch & { readonly kind: 'match-abandoned' })
  /** Takes the match off the feed for good, voiding what is still undecided. */
  | (AboutMatch & { readonly kind: 'match-removed' })
  | (AboutMatch & { readonly kind: 'market'; readonly market: SourceMarket })
  | (AboutMarket & { readonly kind: 'market-status'; readonly status: MarketStatus })
  /** Hides the market. Its bets stay open, and a later `market` update brings it back under the same ids. */
  | (AboutMarket & { readonly kind: 'market-removed' })
  /** By outcome key; `NO_PRICE` withdraws one. */
  | (AboutMarket & { readonly kind: 'prices'; readonly prices: readonly (readonly [string, Thousandths])[] })
  /** By outcome key. It may decide only some outcomes, and a different verdict resettles. */
  | (AboutMarket & {
      readonly kind: 'settlement';
      readonly verdicts: readonly (readonly [string, Verdict])[];
    })
  | (AboutMarket & { readonly kind: 'settlement-rollback' })
  /** Voids the market's bets placed from `fromMs` to `toMs`, both included. */
  | (AboutMarket & { readonly kind: 'bets-cancelled'; readonly fromMs: number; readonly toMs: number });

/** A match that was still on the feed when the server last stopped. */
export interface InterruptedMatch {
  readonly key: string;
  readonly resumeState: unknown;
}

export interface SourceContext {
  readonly clock: Clock;
  /** Aborts when the server stops; the source then ends its stream. */
  readonly signal: AbortSignal;
  /** Those that `canResume` accepted. Each keeps its ids, and must be sent again whole and played to its end. */
  readonly resumed: readonly InterruptedMatch[];
  /** True until a match of this source has been stored. */
  readonly isFirstRun: boolean;
  readonly warn: (message: string) => void;
}

export interface FeedSource {
  /** The same at every start; stored with each match. */
  readonly id: string;
  readonly kind: SourceKind;
  /**
   * With more interrupted matches than this, only those that carry an open bet resume. At 0 the source starts
   * nothing, and runs only if there are such matches to finish.
   */
  readonly capacity?: number;
  /** An interrupted match that cannot resume has its undecided markets voided. */
  canResume(match: InterruptedMatch): boolean;
  /**
   * Each list is stored and published as one step. A source must yield at least once a second, if only
   * an empty list: four seconds of silence lock its prices.
   */
  run(context: SourceContext): AsyncIterable<readonly SourceUpdate[]>;
}
