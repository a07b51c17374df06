import { Dexie, type DexieOptions, type Table } from 'dexie';
import type { FeedEvent } from '#contract/feed-events.ts';
import type { Match } from '#contract/match.ts';
import type { ChannelMessage } from '#feed/message.ts';

/** Tabs share the rows. Within an epoch, a row never gives way to a lower version. */
export interface Versioned {
  readonly epoch: number;
  readonly version: number;
}

export interface MatchRow extends Versioned {
  readonly id: number;
  readonly match: Match;
}

/** A channel as it stood after batch `version`: a list names its matches, any other holds its snapshot. */
export interface ChannelRow extends Versioned {
  readonly name: string;
  readonly members?: readonly (readonly [matchId: number, version: number])[];
  readonly events?: readonly FeedEvent[];
}

/** What arrived after the rows were written, in order. */
interface LogRow {
  readonly id?: number;
  readonly messages: readonly ChannelMessage[];
}

/** Public feed data only: nothing of an account is ever stored. */
export type FeedDatabase = Dexie & {
  readonly matches: Table<MatchRow, number>;
  readonly channels: Table<ChannelRow, string>;
  readonly log: Table<LogRow, number>;
};

export function openFeedDatabase(options: DexieOptions = {}): FeedDatabase {
  // Nothing here uses live queries, and relaxed writes may lose only what the hub will send again.
  const settings: DexieOptions = { cache: 'disabled', chromeTransactionDurability: 'relaxed', ...options };
  const database = new Dexie('pitchside-feed', settings) as FeedDatabase;
  database.version(1).stores({ matches: 'id', channels: 'name', log: '++id' });

  return database;
}
