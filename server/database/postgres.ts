import { sql as raw } from 'kysely';
import { openPool, type Pool } from '#server/cluster/pool.ts';
import { errorMessage, UserError } from '#server/user-error.ts';

/** For a command, which takes no lock and so may run beside the servers. */
export async function openPostgres(url: string): Promise<Pool> {
  checkDatabaseUrl(url);
  const pool = openPool({ url, name: 'command', idleTransactionMs: 0, check() {} });

  await raw`select 1`.execute(pool.sql).catch(async (error: unknown) => {
    await pool.close();
    throw cannotConnect(error);
  });
  return pool;
}

export function checkDatabaseUrl(url: string): void {
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new UserError('DATABASE_URL must look like postgres://user:password@host:5432/database.');
}

export function cannotConnect(error: unknown): UserError {
  const cause = (error instanceof Error && error.cause) || error;

  return new UserError(`Cannot connect to the database at DATABASE_URL: ${errorMessage(cause)}`);
}
