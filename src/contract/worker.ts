import type { LineResult } from '#core/leg.ts';
import type { Thousandths } from '#core/price.ts';
import type { BookKind } from './channels.ts';
import type { Diagnostics } from './diagnostics.ts';
import type { SourceKind } from './feed-events.ts';
import type { UserEvent } from './hub.ts';
import type { Listing, ListingRequest, MatchFilter, SportCount, TournamentCount } from './listing.ts';
import type { Availability, MarketDefinition, MarketState, OddDefinition } from './market.ts';
import type { Incident, Match } from './match.ts';

export type FeedState = 'connecting' | 'live' | 'stale';

export interface FeedStatus {
  readonly state: FeedState;
  readonly sourceKinds: readonly SourceKind[];
  /** Add it to the device's time to get the server's. */
  readonly clockOffsetMs: number;
}

/** A market without its prices, which change too often to travel with it. */
export interface MarketView extends MarketDefinition, Pick<MarketState, 'Status' | 'Lock'> {
  readonly book: BookKind;
  readonly odds: readonly OddDefinition[];
  /** Whether every outcome has its result. */
  readonly isSettled: boolean;
}

export interface OddView {
  readonly price: Thousandths;
  readonly availability: Availability;
  readonly result: LineResult;
}

/** Every change of one price since its book stood at `epoch` and `sequence`. Times are the server's. */
export interface PriceTrail {
  readonly epoch: number;
  readonly sequence: number;
  readonly changes: readonly {
    readonly sequence: number;
    readonly timeMs: number;
    readonly price: Thousandths;
  }[];
}

/** What the page can watch. `undefined` means that the answer is not known yet. */
export interface Queries {
  status(): FeedStatus;
  sports(filter: MatchFilter): readonly SportCount[] | undefined;
  tournaments(filter: MatchFilter): readonly TournamentCount[] | undefined;
  listing(request: ListingRequest): Listing | undefined;
  match(matchId: number): Match | null | undefined;
  /** `match` cannot tell: it keeps the last entry of a match whose prices are watched. */
  hasLeftFeed(matchId: number): boolean;
  markets(matchId: number, scope: 'preview' | 'all'): readonly MarketView[] | undefined;
  odd(matchId: number, book: BookKind, oddId: number): OddView | undefined;
  priceTrail(matchId: number, book: BookKind, oddId: number): PriceTrail | undefined;
  /** A market's odd ids, shortest price first. */
  favourites(matchId: number, book: BookKind, marketId: number): readonly number[] | undefined;
  /** The ids of the markets that are the most evenly priced line of their total or handicap. */
  evenLines(matchId: number): readonly number[];
  /** Known once the alternative book has come. */
  incidents(matchId: number): readonly Incident[] | undefined;
  /** Null until its state comes, and while the connection is stale. */
  board(name: string): unknown;
}

export type QueryName = keyof Queries;

/** A query's name and arguments, as a JSON array. */
export type QueryKey = string;

export function queryKey<Name extends QueryName>(
  name: Name,
  ...parameters: Parameters<Queries[Name]>
): QueryKey {
  return JSON.stringify([name, ...parameters]);
}

/** The watched answers that changed. An empty patch comes each second, to show that the worker is alive. */
export interface Patch {
  readonly values: readonly (readonly [key: QueryKey, value: unknown])[];
  readonly userEvents: readonly UserEvent[];
  /** How long open prices may stay so without another patch, from a time by the device's clock. */
  readonly lease?: { readonly fromMs: number; readonly durationMs: number } | undefined;
}

export interface WorkerApi {
  /** Only the first call counts. */
  connect(hubUrl: string): void;
  /** Connects, if need be. The next patch waits until `onPatch` has returned. */
  start(hubUrl: string, onPatch: (patch: Patch) => Promise<void> | void): void;
  /** A key that is watched again is answered again. */
  watch(added: readonly QueryKey[], removed: readonly QueryKey[]): void;
  /** A worker cannot see its tab's visibility. */
  setHidden(isHidden: boolean): void;
  identify(hubKey: string | null): void;
  diagnostics(): Promise<Diagnostics>;
  /** The public event log, as the bytes of a file. */
  exportLog(): Promise<ArrayBuffer>;
}
