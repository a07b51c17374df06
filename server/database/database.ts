import type { Kysely } from 'kysely';
import type { Tables } from './tables.ts';

/** The database, or a transaction on it. */
export type Sql = Kysely<Tables>;

export interface Database {
  readonly sql: Sql;
  /** Hears `pg_notify`, which fires only when its transaction commits. */
  listen(channel: string, listener: (payload: string) => void): Promise<void>;
  /** Reclaims the space of dead rows, where the engine does not do so by itself. */
  vacuum(): Promise<void>;
  close(): Promise<void>;
}
