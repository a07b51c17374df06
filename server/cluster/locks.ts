// PostgreSQL's advisory locks, which last as long as the connection that took them.

import type { Line } from './line.ts';

/** Held alone by a single server, and together by the nodes of a cluster. */
export const MEMBER_LOCK = 0x70_69_74_63;
/** Held by the node that is migrating and seeding. */
export const START_LOCK = MEMBER_LOCK + 1;
export const LEADER_LOCK = MEMBER_LOCK + 2;
/** Held together by every connection that a leader works through, so that its successor can find them. */
export const TERM_LOCK = MEMBER_LOCK + 3;

const HOLDERS = `
  from pg_locks join pg_stat_activity using (pid)
  where locktype = 'advisory' and granted and classid = 0 and objid = $1 and objsubid = 1
    and datname = current_database() and pid <> pg_backend_pid()`;

export async function tryLock(
  line: Line,
  lock: number,
  mode: 'alone' | 'shared' = 'alone',
): Promise<boolean> {
  const take = mode === 'alone' ? 'pg_try_advisory_lock' : 'pg_try_advisory_lock_shared';
  const [row] = await line.query<{ held: boolean }>(`select ${take}($1) as held`, [lock]);

  return row?.held === true;
}

export async function unlock(line: Line, lock: number): Promise<void> {
  await line.query('select pg_advisory_unlock($1)', [lock]);
}

/** Disconnects a holder whose line has not pinged for `silentMs`, by the database's clock. */
export async function evictSilent(line: Line, lock: number, silentMs: number): Promise<void> {
  await line.query(
    `select pg_terminate_backend(pid) ${HOLDERS}
      and application_name = current_setting('application_name')
      and state_change < clock_timestamp() - $2 * interval '1 millisecond'`,
    [lock, silentMs],
  );
}

/** Tells every holder to disconnect, and gives how many there still were. */
export async function evictAll(line: Line, lock: number): Promise<number> {
  return (await line.query(`select pg_terminate_backend(pid) ${HOLDERS}`, [lock])).length;
}
