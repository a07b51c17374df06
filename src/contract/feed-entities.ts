// The feed as plain HTTP gives it. These fields follow from the hub's, which leaves them out to save bytes.

import type { SourceKind } from './feed-events.ts';
import type { Market, Odd, OutcomeKey } from './market.ts';
import type { Grouping, Match, MatchInfo } from './match.ts';
import type { SportType } from './sport-type.ts';

export interface QuotedOdd extends Omit<Odd, 'Value' | 'OldValue'> {
  readonly MarketID: number;
  /** What a boosted price was before its boost. */
  readonly OldValue?: string;
  /** A decimal string; null without a price. */
  readonly Value: string | null;
  /** True whenever the odd cannot be bet, for any reason. */
  readonly IsSuspended: boolean;
  /** It cannot be bet, and not for a passing suspension: it is closed, unpriced or for display only. */
  readonly disabled: boolean;
  /** The source's own words. */
  readonly OriginalTitle: string;
  /** The outcome's line as text, a handicap's with its sign; empty without a line. */
  readonly TitleSuffix: string;
  /** The column that it belongs under. */
  readonly HeaderType: OutcomeKey | null;
}

export interface QuotedMarket extends Omit<Market, 'Odds'> {
  readonly Odds: readonly QuotedOdd[];
}

export interface LinkedSport extends SportType {
  readonly Name: string;
  readonly SportLink: string;
}

export interface LinkedCategory extends Grouping {
  readonly OriginalName: string;
  readonly CategoryLink: string;
}

export interface LinkedTournament extends Grouping {
  readonly SportTypeID: number;
  readonly SportCategoryID: number;
  readonly TournamentLink: string;
}

export interface TimedInfo extends MatchInfo {
  readonly SportSystemID: number;
  /** The minute that is being played, from 1, where the clock counts up. */
  readonly MatchMinute: number | null;
}

export interface PreviewedMatch extends Match {
  readonly SportType: LinkedSport;
  readonly Category: LinkedCategory;
  readonly Tournament: LinkedTournament;
  readonly Info: TimedInfo;
  readonly SportSystemID: number;
  readonly SportTypeID: number;
  readonly SportCategoryID: number;
  readonly MatchLink: string;
  /** The tournament's. */
  readonly Rank: number;
  /** `DateOfMatch` in ms since 1970. */
  readonly StartDateJs: number;
  readonly BettingSourceType: SourceKind | null;
  /** Its source is alive. */
  readonly IsActive: boolean;
  /** It belongs in lists: it is not over, and has a market. */
  readonly IsVisible: boolean;
  /** It is announced, but no market has come yet. */
  readonly isIncomplete: boolean;
  /** In the markets that are not closed. */
  readonly OutcomesCount: number;
  /** How many odds can be bet now, and in how many markets. */
  readonly ActiveOdds: number;
  readonly ActiveMarkets: number;
  readonly PreviewMarkets: readonly Omit<Market, 'Odds'>[];
  readonly PreviewMarketOrder: readonly number[];
  readonly PreviewOdds: readonly QuotedOdd[];
}
