// Invariant: from the moment that a term begins, no statement of an earlier one runs or commits.
// A term's connection takes TERM_LOCK and only then checks the epoch. A new leader raises the epoch and only then
// disconnects the holders of that lock. So each old connection is either disconnected or refused.

import { setTimeout as delay } from 'node:timers/promises';
import { systemClock } from '#server/clock.ts';
import { raiseEpoch } from '#server/leader/store.ts';
import { Outage } from '#server/outage.ts';
import { errorMessage } from '#server/user-error.ts';
import type { Term } from './cluster.ts';
import type { Line } from './line.ts';
import { evictAll, LEADER_LOCK, TERM_LOCK, unlock } from './locks.ts';
import { openPool, type PoolOptions } from './pool.ts';

const LOOK_AGAIN_MS = 20;
/** A leader that thaws must hear from the database before it vouches for another price. */
const CONFIRMED_FOR_MS = 1500;

/** `line` holds the leader's lock. The epoch is raised on it, so a node that has lost the lock cannot raise it. */
export async function beginPostgresTerm(
  line: Line,
  settings: Pick<PoolOptions, 'url' | 'idleTransactionMs'>,
  nowMs: number,
): Promise<Term> {
  const ending = new AbortController();
  const { signal } = ending;
  const over = (): Outage => new Outage('This node no longer leads.');
  let epoch = 0;

  const pool = openPool({
    ...settings,
    name: 'leader',
    check() {
      if (line.signal.aborted) throw over();
    },
    async admit(client) {
      await client.query('select pg_advisory_lock_shared($1)', [TERM_LOCK]);
      const { rows } = await client.query<{ epoch: number }>('select epoch from leader_state');
      if (rows[0]?.epoch === epoch) return;

      ending.abort('the database has a later epoch');
      throw over();
    },
  });

  // A frozen leader may be in the middle of a step, with the epoch's row locked.
  await evictAll(line, TERM_LOCK);
  const { sql, parameters } = raiseEpoch(pool.sql, nowMs).compile();
  epoch = Number((await line.query<{ epoch: string }>(sql, parameters))[0]?.epoch);
  while ((await evictAll(line, TERM_LOCK)) > 0) await delay(LOOK_AGAIN_MS);

  function onLineLost(): void {
    ending.abort(`its lock is lost: ${errorMessage(line.signal.reason)}`);
    pool.cutAll();
  }
  if (line.signal.aborted) onLineLost();
  line.signal.addEventListener('abort', onLineLost);

  return {
    epoch,
    sql: pool.sql,
    signal,
    resign: (reason) => ending.abort(reason),
    async confirm() {
      while (line.silenceMs > CONFIRMED_FOR_MS && !signal.aborted)
        await systemClock.sleep(LOOK_AGAIN_MS, signal);
    },
    async release() {
      await pool.close();
      line.signal.removeEventListener('abort', onLineLost);
      // A line that cannot unlock is cut, which does the same.
      await unlock(line, LEADER_LOCK).catch((error: Error) => line.cut(error));
    },
  };
}
