import type { FastifyInstance } from 'fastify';
import { type Clock, systemClock } from '#server/clock.ts';
import { parseConfig, type Settings } from '#server/config.ts';
import type { Sql } from '#server/database/database.ts';
import { type RunningServer, startServer } from '#server/server.ts';
import type { FeedSource } from '#server/sources/source.ts';
import { checkAnswers } from './answer-check.ts';
import { Player } from './api-client-player.ts';
import { createPlayer, type PlayerOptions } from './create-player.ts';
import type { Engine } from './postgres.ts';
import { ScriptedSource } from './scripted-source.ts';
import { auditLedger } from './test-server-audit.ts';
import { openTestDatabase, type ReusedDatabase } from './test-server-database.ts';

export interface TestServerOptions {
  readonly sources: readonly FeedSource[];
  /** As in a configuration file. */
  readonly config?: Settings;
  readonly siteFolder?: string;
  readonly engine?: Engine;
  /** In place of a database of its own. */
  readonly reused?: ReusedDatabase;
  readonly sourceWaitMs?: number;
  readonly clock?: Clock;
  readonly onApp?: (app: FastifyInstance) => void;
}

export interface TestServer {
  readonly url: string;
  readonly sql: Sql;
  /** What the server logged as errors, and each answer that broke its schema. */
  readonly errors: readonly string[];
  /** A new account with the demo password, signed in. */
  addPlayer(options?: PlayerOptions): Promise<Player>;
  /** Ends a ticket's present wait (trader, offer or delay) now; the clerk sees it within a second. */
  endWait(ticket: { Id: number }): Promise<void>;
  audit(): Promise<string[]>;
  /** On the same port and database. */
  restart(changes?: Partial<TestServerOptions>): Promise<void>;
  stop(): Promise<void>;
}

/** The real server, in this process, on a free port and a fresh database. */
export async function startTestServer(options: TestServerOptions): Promise<TestServer> {
  const { remove, ...backing } = await (options.reused?.borrow() ??
    openTestDatabase(options.engine ?? 'embedded'));
  const { database } = backing;
  const { sql } = database;
  const errors: string[] = [];
  const log = {
    warn() {},
    error: (message: string, cause: unknown) =>
      errors.push(`${message} ${cause instanceof Error ? cause.stack : cause}`),
  };

  function start(
    { sources, config = {}, siteFolder, sourceWaitMs }: TestServerOptions,
    port: number,
  ): Promise<RunningServer> {
    for (const source of sources) if (source instanceof ScriptedSource) source.sql = sql;

    const environment = {
      host: '127.0.0.1',
      port,
      ...backing,
      clock: options.clock ?? systemClock,
      log,
      siteFolder: siteFolder ?? null,
      onApp(app: FastifyInstance) {
        checkAnswers(app, (fault) => errors.push(fault));
        options.onApp?.(app);
      },
    };
    // Every page that a test opens is held to the content security policy.
    const security = { contentPolicy: true, ...config.security };
    return startServer({
      ...environment,
      sources,
      sourceWaitMs,
      config: parseConfig({ ...config, security }),
    });
  }

  let server = await start(options, 0);
  const url = `http://127.0.0.1:${server.port}`;

  return {
    url,
    sql,
    errors,
    addPlayer: async (player = {}) => Player.signIn(url, await createPlayer(sql, player)),
    audit: () => auditLedger(sql),
    async endWait({ Id }) {
      await sql
        .updateTable('bets')
        .set({ due_at: new Date() })
        .where('id', '=', Id)
        .where('due_at', 'is not', null)
        .execute();
    },
    async restart(changes) {
      await server.stop();
      server = await start({ ...options, ...changes }, server.port);
    },
    async stop() {
      await server.stop();
      await database.close();
      await remove();
    },
  };
}
