import type { LineResult } from '#core/leg.ts';
import type { Market, MarketState } from './market.ts';
import type { Incident, Match, MatchInfo } from './match.ts';

export type SourceKind = 'simulation' | 'recording' | 'live';

export interface SourceStatus {
  readonly ID: string;
  readonly Kind: SourceKind;
  /** No price of a source that is not alive can be bet. */
  readonly IsAlive: boolean;
}

export interface DirectoryEvent {
  readonly Kind: 'DirectoryUpdate';
  readonly Sources: readonly SourceStatus[];
  /** The list channels, live ones first. */
  readonly Lists: readonly string[];
}

export type ListEvent =
  | {
      readonly Kind: 'MatchInsert' | 'MatchUpdate' | 'OutrightInsert' | 'OutrightUpdate';
      readonly Match: Match;
    }
  | {
      readonly Kind: 'MatchInfoUpdate';
      readonly MatchID: number;
      readonly Version: number;
      readonly Info: MatchInfo;
    }
  /** The match left this list; another list may hold it. */
  | { readonly Kind: 'MatchRemove'; readonly MatchID: number };

export type BookEvent =
  /** Replaces the whole channel. */
  | {
      readonly Kind: 'InitPreviewMarkets' | 'InitAlternativeMarkets';
      readonly IsSuspended: boolean;
      readonly Markets: readonly Market[];
      readonly Incidents?: readonly Incident[];
    }
  /** Keeps the first `From` incidents and replaces the rest. Only the alternative book has any. */
  | { readonly Kind: 'IncidentUpdate'; readonly From: number; readonly Incidents: readonly Incident[] }
  /** Covers every market of the channel, whatever its own status. */
  | { readonly Kind: 'Suspension'; readonly IsSuspended: boolean }
  /** Adds a market or replaces it whole. */
  | { readonly Kind: 'MarketUpdate'; readonly Market: Market }
  | ({ readonly Kind: 'MarketState'; readonly MarketID: number } & MarketState)
  | { readonly Kind: 'MarketRemove'; readonly MarketID: number }
  | {
      readonly Kind: 'Settlement';
      readonly MarketID: number;
      readonly Results: readonly (readonly [oddId: number, result: LineResult])[];
    }
  /** Every outcome of the market is undecided again. */
  | { readonly Kind: 'SettlementRollback'; readonly MarketID: number };

export type FeedEvent = DirectoryEvent | ListEvent | BookEvent;
