import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Sql } from '#server/database/database.ts';
import type { Tables } from '#server/database/tables.ts';
import { databaseOutage } from '#server/outage.ts';
import { endsConnection } from './line.ts';

/** For a new connection, and for one of a busy pool. */
const WAIT_MS = 10_000;

export interface PoolOptions {
  readonly url: string;
  readonly name: string;
  /** The server ends a transaction that is left open for this long, so a frozen node keeps no player locked. */
  readonly idleTransactionMs: number;
  /** Throws to refuse a statement at once. */
  check(): void;
  /** Runs on each new connection before anything else, and throws to refuse it. */
  admit?(client: Pick<pg.PoolClient, 'query'>): Promise<void>;
}

export interface Pool {
  readonly sql: Sql;
  /** Fails every statement under way. */
  cutAll(): void;
  close(): Promise<void>;
}

/** Connections whose loss shows as an `Outage`, whichever way they are lost. */
export function openPool({ url, name, idleTransactionMs, check, admit }: PoolOptions): Pool {
  // Ids and counts stay far below 2^53, and PGlite gives them as numbers too.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);

  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: WAIT_MS,
    application_name: `pitchside ${name}`,
    idle_in_transaction_session_timeout: idleTransactionMs,
    types,
  });
  const sound = new Set<pg.PoolClient>();
  const admitted = new WeakSet<pg.PoolClient>();
  const waiting = new Set<(error: Error) => void>();

  pool.on('error', () => {});
  pool.on('connect', (client) => {
    sound.add(client);
    client.on('error', () => sound.delete(client)).on('end', () => sound.delete(client));
  });

  function acquire(): Promise<pg.PoolClient> {
    return new Promise((resolve, reject) => {
      waiting.add(reject);
      pool.connect().then(
        (client) => (waiting.delete(reject) ? resolve(client) : client.release()),
        (error: unknown) => waiting.delete(reject) && reject(databaseOutage(error)),
      );
    });
  }

  async function connect(): Promise<PostgresPoolClient> {
    check();
    const client = await acquire();
    const release = (): void => client.release(!sound.has(client));

    async function query(text: string, values?: unknown[]): Promise<pg.QueryResult> {
      try {
        return await client.query(text, values);
      } catch (error) {
        if (endsConnection(error)) sound.delete(client);
        throw sound.has(client) ? error : databaseOutage(error);
      }
    }

    try {
      if (!admitted.has(client)) await admit?.({ query } as Pick<pg.PoolClient, 'query'>);
    } catch (error) {
      client.release(true);
      throw error;
    }
    admitted.add(client);
    return { query, release } as unknown as PostgresPoolClient;
  }

  function cutAll(): void {
    for (const client of sound) client.connection.stream.destroy();
    sound.clear();
    for (const reject of waiting) reject(databaseOutage());
    waiting.clear();
  }

  const driven: PostgresPool = { connect, async end() {} };
  return {
    sql: new Kysely<Tables>({ dialect: new PostgresDialect({ pool: driven }) }),
    cutAll,
    close: () => pool.end(),
  };
}
