import { randomUUID, scryptSync } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { UserType } from '#contract/users.ts';
import { type Currency, parseAmount } from '#core/money.ts';
import { DEMO_PASSWORD } from '#server/auth/demo-accounts.ts';
import { grantFreeBet } from '#server/bets/free-bets.ts';
import { type Clock, systemClock } from '#server/clock.ts';
import { parseConfig, type Settings } from '#server/config.ts';
import type { Sql } from '#server/database/database.ts';
import { Ledger } from '#server/ledger/ledger.ts';
import { type RunningServer, startServer } from '#server/server.ts';
import type { FeedSource } from '#server/sources/source.ts';
import { checkAnswers } from './answer-check.ts';
import { Player } from './api-client-player.ts';
import type { Engine } from './postgres.ts';
import { ScriptedSource } from './scripted-source.ts';
import { auditLedger } from './test-server-audit.ts';
import { openTestDatabase, type ReusedDatabase } from './test-server-database.ts';

// A hash names its own cost, and a trivial one lets each test have its own player.
const CHEAP_HASH = `scrypt$16$1$1$$${scryptSync(DEMO_PASSWORD, '', 32, { N: 16, r: 1, p: 1 }).toString('base64')}`;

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

export interface PlayerOptions {
  /** 1000 by default. */
  readonly balance?: string;
  readonly currency?: Currency;
  /** IE by default. */
  readonly country?: string;
  readonly freeBet?: string;
  readonly userType?: number;
  readonly isStaff?: boolean;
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
  const { database, remove } = await (options.reused?.borrow() ??
    openTestDatabase(options.engine ?? 'embedded'));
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
      database,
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

async function createPlayer(
  sql: Sql,
  {
    balance = '1000',
    currency = 'EUR',
    country = 'IE',
    freeBet,
    userType = UserType.USER,
    isStaff = false,
  }: PlayerOptions,
): Promise<string> {
  const minor = (text: string): bigint => {
    const amount = parseAmount(text, currency);
    if (!amount.ok) throw new Error(`${text} is not an amount of ${currency}.`);

    return amount.value;
  };

  const name = `${randomUUID().slice(0, 8)}@example.com`;
  const { id } = await sql
    .insertInto('users')
    .values({
      user_name: name,
      password_hash: CHEAP_HASH,
      user_type: userType,
      is_staff: isStaff,
      is_demo: false,
      email: name,
      country,
      currency,
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  await new Ledger(sql, systemClock).withWallet(id, async (wallet) => {
    await wallet.post({ kind: 'play-money', reference: `user:${id}`, cash: minor(balance) });
    if (freeBet !== undefined) await grantFreeBet(wallet, 'test', minor(freeBet));
  });
  return name;
}
