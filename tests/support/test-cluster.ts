import { Redis } from 'ioredis';
import { onTestFinished } from 'vitest';
import { systemClock } from '#server/clock.ts';
import { type Backing, openBacking, redisPrefixOf } from '#server/cluster/open-backing.ts';
import { openPool } from '#server/cluster/pool.ts';
import { parseConfig, type Settings } from '#server/config.ts';
import { type RunningServer, startServer } from '#server/server.ts';
import type { Player } from './api-client-player.ts';
import { createPostgresDatabase, TEST_DATABASE_URL } from './postgres.ts';
import { type Relay, startRelay } from './relay.ts';
import { ScriptedSource } from './scripted-source.ts';

/** A Redis in which tests may write keys under prefixes of their own. */
export const TEST_REDIS_URL = process.env.TEST_REDIS_URL ?? '';
export const HAS_CLUSTER = Boolean(TEST_DATABASE_URL && TEST_REDIS_URL);

export interface TestNode extends RunningServer {
  readonly url: string;
  readonly backing: Backing;
  readonly postgres: Relay;
  readonly redis: Relay;
}

/** Real servers in this process, each with its own way to one new database and to Redis. They end with the test. */
export async function startTestCluster(settings: Settings = {}, { hasRedis = true } = {}) {
  const config = parseConfig(settings);
  const { url: databaseUrl, drop } = await createPostgresDatabase();
  const pool = openPool({ url: databaseUrl, name: 'test', idleTransactionMs: 0, check() {} });
  const source = Object.assign(new ScriptedSource(), { sql: pool.sql });
  const nodes = new Set<TestNode>();
  const errors: string[] = [];
  const log = {
    warn() {},
    error: (message: string, cause: unknown) => errors.push(`${message} ${(cause as Error).stack}`),
  };

  async function addNode(): Promise<TestNode> {
    const postgres = await startRelay(databaseUrl, 5432);
    const redis = await startRelay(TEST_REDIS_URL, 6379);
    const urls = { databaseUrl: postgres.url, redisUrl: hasRedis ? redis.url : undefined };
    const backing = (await openBacking({ ...urls, log, ...config.cluster })) as Backing;
    const environment = { host: '127.0.0.1', port: 0, siteFolder: null, clock: systemClock, log };
    const server = await startServer({ ...environment, ...backing, config, sources: [source] });

    const node: TestNode = {
      ...{ ...server, backing, postgres, redis, url: `http://127.0.0.1:${server.port}` },
      async stop() {
        nodes.delete(node);
        await server.stop();
        await backing.database.close();
        for (const relay of [postgres, redis]) relay.close();
      },
    };
    nodes.add(node);
    return node;
  }

  /** As a Redis that restarts without its data. Other tests' keys stay. */
  async function emptyRedis(): Promise<number> {
    const prefix = await redisPrefixOf(pool.sql);
    const redis = new Redis(TEST_REDIS_URL);
    const keys = await redis.keys(`${prefix}:*`);

    if (keys.length > 0) await redis.del(keys);
    redis.disconnect();
    return keys.length;
  }

  onTestFinished(async () => {
    await Promise.all([...nodes].map((node) => node.stop()));
    await emptyRedis();
    await pool.close();
    await drop();
  });
  return { sql: pool.sql, databaseUrl, source, errors, addNode, emptyRedis };
}

/** The same session, sent to another node. */
export function at({ url }: TestNode, player: Player): Player {
  return Object.assign(Object.create(Object.getPrototypeOf(player)), player, { url });
}
