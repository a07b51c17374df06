import { sql as raw } from 'kysely';
import type { Bus } from '#server/bus.ts';
import type { Database, Sql } from '#server/database/database.ts';
import { migrate } from '#server/database/migrate.ts';
import type { Counters } from '#server/http/counters.ts';
import type { Log } from '#server/log.ts';
import { errorMessage, UserError } from '#server/user-error.ts';
import type { Cluster } from './cluster.ts';
import { FeedStream } from './feed-stream.ts';
import { openPostgresNode } from './postgres-node.ts';
import { connectRedis } from './redis.ts';
import { RedisBus } from './redis-bus.ts';
import { createRedisCounters } from './redis-counters.ts';
import { createRedisMailShelf } from './redis-mail-shelf.ts';

export interface BackingOptions {
  readonly databaseUrl: string | undefined;
  readonly redisUrl: string | undefined;
  readonly leaseMs: number;
  readonly log: Log;
}

/** What a server keeps its state in. Closing the database closes the rest. */
export interface Backing {
  readonly database: Database;
  readonly cluster?: Cluster;
  readonly bus?: Bus;
  readonly counters?: Counters;
}

/** A restored copy has the same id, and must not feed its prices to the original. */
export async function redisPrefixOf(sql: Sql): Promise<string> {
  const { cluster_id, oid } = await sql
    .selectFrom('leader_state')
    .select([
      'cluster_id',
      raw<number>`(select oid from pg_database where datname = current_database())`.as('oid'),
    ])
    .executeTakeFirstOrThrow();

  return `pitchside:{${cluster_id}.${oid}}`;
}

/** Null if neither address is given, and everything stays embedded. */
export async function openBacking(options: BackingOptions): Promise<Backing | null> {
  const { databaseUrl: url, redisUrl, leaseMs, log } = options;
  if (!url && redisUrl)
    throw new UserError('REDIS_URL needs DATABASE_URL, since nodes cannot share the embedded database.');
  if (!url) return null;
  if (!redisUrl) return openPostgresNode({ url, isShared: false, leaseMs, log });

  const closers: (() => unknown)[] = [];
  async function close(): Promise<void> {
    for (const closer of closers.toReversed()) await closer();
  }

  try {
    const commands = await connectRedis(redisUrl);
    closers.push(() => commands.disconnect());
    const reader = await connectRedis(redisUrl);
    closers.push(() => reader.disconnect());
    const { database, cluster } = await openPostgresNode({ url, isShared: true, leaseMs, log });
    closers.push(() => database.close());

    await migrate(database.sql);
    const prefix = await redisPrefixOf(database.sql);
    const stream = new FeedStream(commands, reader, prefix);
    await stream.seek().catch((error: unknown) => {
      throw new UserError(`Cannot read a stream from Redis at REDIS_URL: ${errorMessage(error)}`);
    });
    const bus = new RedisBus(stream, log);
    closers.push(() => bus.close());

    return {
      database: { ...database, close },
      cluster: Object.assign(cluster, { mailShelf: createRedisMailShelf(commands, prefix) }),
      bus,
      counters: createRedisCounters(commands, prefix),
    };
  } catch (error) {
    await close();
    throw error;
  }
}
