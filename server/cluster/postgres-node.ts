import { setTimeout as delay } from 'node:timers/promises';
import pg from 'pg';
import type { Database } from '#server/database/database.ts';
import { cannotConnect, checkDatabaseUrl } from '#server/database/postgres.ts';
import type { Log } from '#server/log.ts';
import { databaseOutage } from '#server/outage.ts';
import { errorMessage, UserError } from '#server/user-error.ts';
import type { Cluster } from './cluster.ts';
import { keepLine } from './kept-line.ts';
import { Line, Unanswered } from './line.ts';
import { evictSilent, LEADER_LOCK, MEMBER_LOCK, START_LOCK, tryLock, unlock } from './locks.ts';
import { openPool } from './pool.ts';
import { beginPostgresTerm } from './postgres-term.ts';

const START_TURN_POLL_MS = 100;

export interface PostgresNodeOptions {
  readonly url: string;
  readonly isShared: boolean;
  readonly leaseMs: number;
  readonly log: Log;
}

/**
 * A server's connections to PostgreSQL, which come back by themselves. It resolves when it is this node's turn to
 * prepare the database, and the turn lasts until the node first stands for election.
 */
export async function openPostgresNode(
  options: PostgresNodeOptions,
): Promise<{ database: Database; cluster: Cluster }> {
  const { url, isShared, leaseMs, log } = options;
  const listeners: [channel: string, listener: (payload: string) => void][] = [];
  const reconnectListeners: (() => void)[] = [];
  const listen = (line: Line, channel: string): Promise<unknown> =>
    line.query(`listen ${pg.escapeIdentifier(channel)}`);

  async function openListening(): Promise<Line> {
    const line = await Line.open(url, 'notifications');
    line.onNotification((heard, payload) => {
      for (const [channel, listener] of listeners) {
        try {
          if (channel === heard) listener(payload);
        } catch (error) {
          log.error(`Cannot act on a notification of ${channel}.`, error);
        }
      }
    });
    for (const [channel] of listeners) await listen(line, channel).catch(cutting(line));

    return line;
  }

  const [firstLocks, firstListening] = await connectFirst(options, openListening);
  let hasStartTurn = true;

  const settings = { url, idleTransactionMs: leaseMs };
  const pool = openPool({
    ...settings,
    name: 'requests',
    check() {
      if (!listening.line) throw databaseOutage();
    },
  });
  const locks = keepLine(firstLocks, { reopen: () => openMember(options, true) });
  const listening = keepLine(firstListening, {
    reopen: openListening,
    onLost(cause) {
      log.warn(`Lost the connection to the database, and will keep trying: ${errorMessage(cause)}`);
      if (cause instanceof Unanswered) pool.cutAll();
    },
    onBack() {
      log.warn('The database is back.');
      for (const listener of reconnectListeners) listener();
    },
  });

  return {
    database: {
      sql: pool.sql,
      async listen(channel, listener) {
        listeners.push([channel, listener]);
        if (listening.line) await listen(listening.line, channel);
      },
      async vacuum() {},
      async close() {
        await pool.close();
        await Promise.all([locks.close(), listening.close()]);
      },
    },
    cluster: {
      isShared,
      leaseMs,
      get isDatabaseReachable() {
        return listening.line !== null;
      },
      onReconnect: (listener) => void reconnectListeners.push(listener),
      async stand(nowMs) {
        const { line } = locks;
        if (!line) return null;

        if (hasStartTurn) await unlock(line, START_LOCK);
        hasStartTurn = false;
        if (await tryLock(line, LEADER_LOCK))
          return beginPostgresTerm(line, settings, nowMs).catch(cutting(line));

        await evictSilent(line, LEADER_LOCK, leaseMs);
        return null;
      },
    },
  };
}

async function connectFirst(
  options: PostgresNodeOptions,
  openListening: () => Promise<Line>,
): Promise<[locks: Line, listening: Line]> {
  checkDatabaseUrl(options.url);

  let line: Line | undefined;
  try {
    line = await openMember(options, false);
    while (!(await tryLock(line, START_LOCK))) {
      await evictSilent(line, START_LOCK, options.leaseMs);
      await delay(START_TURN_POLL_MS);
    }
    return [line, await openListening()];
  } catch (error) {
    await line?.close();
    throw error instanceof UserError ? error : cannotConnect(error);
  }
}

async function openMember(
  { url, isShared, leaseMs }: PostgresNodeOptions,
  isReturning: boolean,
): Promise<Line> {
  const line = await Line.open(url, 'locks');
  if (await tryLock(line, MEMBER_LOCK, isShared ? 'shared' : 'alone').catch(cutting(line))) return line;

  // The holder may be this server's own last connection, whose end the database never heard of.
  if (isReturning) await evictSilent(line, MEMBER_LOCK, leaseMs).catch(cutting(line));
  await line.close();
  throw new UserError(
    'The database at DATABASE_URL is in use by another Pitchside server. Servers share one only if all have REDIS_URL.',
  );
}

/** For a failure after which nobody knows what the line holds. */
function cutting(line: Line): (error: Error) => never {
  return (error) => {
    line.cut(error);
    throw error;
  };
}
