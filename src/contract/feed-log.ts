// The public event log as a file: a header line, then a line for each entry, all JSON.

import type { Batch, Resumed, SnapshotPart } from './hub.ts';
import type { FeedState } from './worker.ts';

export const FEED_LOG_FORMAT = 'pitchside-feed-log';
export const FEED_LOG_VERSION = 1;
/** In characters. */
export const MAX_FEED_LOG_LENGTH = 40_000_000;

export interface FeedLogHeader {
  readonly Format: typeof FEED_LOG_FORMAT;
  readonly Version: number;
  /** ISO 8601, by the hub's clock. */
  readonly StartedAt: string;
  /** So that a file cut between two lines is noticed. */
  readonly Entries: number;
  /** Channels that were left out to keep the file within its size. */
  readonly OmittedChannels: number;
}

export type FeedLogEvent =
  | readonly [kind: 'Feed', Batch]
  | readonly [kind: 'Snapshot', SnapshotPart]
  | readonly [kind: 'Resumed', Resumed]
  /** The channel is no longer known to be current, or no longer followed. */
  | readonly [kind: 'Unsynced' | 'Closed', channel: string]
  | readonly [kind: 'State', FeedState]
  /** Forgets every channel. Snapshots of the whole model follow. */
  | readonly [kind: 'Reset', null];

/** The time is in ms after `StartedAt`. */
export type FeedLogEntry = readonly [timeMs: number, ...FeedLogEvent];
