import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { MEMBER_LOCK } from '#server/cluster/locks.ts';
import { errorMessage, UserError } from '#server/user-error.ts';
import type { Database } from './database.ts';
import type { Tables } from './tables.ts';

const CONNECT_TIMEOUT_MS = 10_000;

/** For a command that needs the database to itself. `onLost` is called if its lock is lost: a server could now start. */
export async function openPostgres(url: string, onLost: (cause: Error) => void): Promise<Database> {
  const settings = { connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS };
  const anchor = await connectAnchor(settings);
  anchor.on('error', onLost);

  const { rows } = await anchor.query<{ held: boolean }>('select pg_try_advisory_lock($1) as held', [
    MEMBER_LOCK,
  ]);
  if (!rows[0]?.held) {
    await anchor.end();
    throw new UserError('The database at DATABASE_URL is in use by another Pitchside server.');
  }

  // Ids and counts stay far below 2^53, and PGlite gives them as numbers too.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);

  const pool = new pg.Pool({ ...settings, types });
  // The pool replaces a broken connection, and a query on one fails by itself.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const sql = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });

  return {
    sql,
    async listen(channel, listener) {
      anchor.on('notification', (notice) => notice.channel === channel && listener(notice.payload ?? ''));
      await anchor.query(`listen ${pg.escapeIdentifier(channel)}`);
    },
    async vacuum() {},
    async close() {
      await sql.destroy();
      await anchor.end();
    },
  };
}

async function connectAnchor(settings: pg.ClientConfig & { connectionString: string }): Promise<pg.Client> {
  if (!/^postgres(ql)?:\/\//.test(settings.connectionString)) {
    throw new UserError('DATABASE_URL must look like postgres://user:password@host:5432/database.');
  }

  try {
    const client = new pg.Client(settings);
    await client.connect();
    return client;
  } catch (error) {
    throw new UserError(`Cannot connect to the database at DATABASE_URL: ${errorMessage(error)}`);
  }
}
