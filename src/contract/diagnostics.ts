import type { FeedState } from './worker.ts';

export type TransportName = 'WebSockets' | 'ServerSentEvents' | 'LongPolling';

/** A change is a price or an event of a batch. Bytes are counted as characters, after any decompression. */
export type Traffic = Record<'changes' | 'messages' | 'bytes', number>;

/** What the worker has measured since it started. */
export interface FeedFigures {
  readonly state: FeedState;
  /** Null between connections. */
  readonly transport: TransportName | null;
  readonly total: Readonly<Traffic>;
  readonly perSecond: Readonly<Traffic>;
  /** How much later than the connection's quickest the last heartbeat came. Null before the first. */
  readonly lagMs: number | null;
  readonly heartbeatAgeMs: number | null;
  readonly resyncs: number;
  readonly reconnections: number;
  readonly channels: Readonly<Record<'lists' | 'books' | 'unsynced', number>>;
  readonly matches: number;
  readonly prices: number;
  /** How far back an export would reach. */
  readonly logSpanMs: number;
}

export interface Diagnostics extends FeedFigures {
  readonly isStoring: boolean;
  /** The browser's estimate, if it gives one. */
  readonly storedBytes: number | null;
}
