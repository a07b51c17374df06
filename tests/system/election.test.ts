import { sql as raw } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { Cluster, Term } from '#server/cluster/cluster.ts';
import { openBacking } from '#server/cluster/open-backing.ts';
import { openPostgresNode } from '#server/cluster/postgres-node.ts';
import type { Sql } from '#server/database/database.ts';
import { migrate } from '#server/database/migrate.ts';
import { Outage } from '#server/outage.ts';
import { createPostgresDatabase, TEST_DATABASE_URL } from '#tests/support/postgres.ts';
import { startRelay } from '#tests/support/relay.ts';

const log = { warn() {}, error() {} };

async function openDatabase() {
  const { url, drop } = await createPostgresDatabase();
  onTestFinished(drop);

  async function join(leaseMs = 60_000, isShared = true) {
    const relay = await startRelay(url, 5432);
    onTestFinished(relay.close);
    const { database, cluster } = await openPostgresNode({ url: relay.url, isShared, leaseMs, log });
    onTestFinished(() => database.close());
    await migrate(database.sql);

    return { database, cluster, relay, term: await stand(cluster) };
  }

  return { url, join };
}

async function stand(cluster: Cluster): Promise<Term | null> {
  const term = await cluster.stand(Date.now());
  if (term) onTestFinished(() => term.release().catch(() => {}));

  return term;
}

async function win(cluster: Cluster): Promise<Term> {
  let term: Term | null = null;
  await expect.poll(async () => (term = await stand(cluster)), { interval: 100 }).not.toBeNull();

  return term as unknown as Term;
}

const write = (sql: Sql, last_match_id: number) =>
  sql.updateTable('leader_state').set({ last_match_id }).execute();
const read = async (sql: Sql) =>
  (await sql.selectFrom('leader_state').selectAll().executeTakeFirstOrThrow()).last_match_id;

describe.runIf(TEST_DATABASE_URL)('on PostgreSQL', () => {
  test('of nodes that start together one leads, and the next has a later epoch', async () => {
    const { join } = await openDatabase();
    const nodes = await Promise.all([join(), join(), join()]);
    const [first, ...others] = nodes.flatMap(({ term }) => term ?? []);
    expect([first?.epoch, others]).toEqual([expect.any(Number), []]);

    await first?.release();
    const terms = await Promise.all(nodes.map(({ cluster }) => stand(cluster)));
    expect(terms.filter(Boolean).map((term) => Number(term?.epoch) > Number(first?.epoch))).toEqual([true]);
  });

  test('a frozen leader is deposed in the middle of a transaction, which never commits', async () => {
    const { join } = await openDatabase();
    const [old, next] = [await join(), await join(2000)];
    const transaction = await (old.term as Term).sql.startTransaction().execute();
    await write(transaction, 111);

    old.relay.freeze();
    const committing = transaction
      .commit()
      .execute()
      .catch((error) => error);
    const term = await win(next.cluster);
    await write(term.sql, 222);
    old.relay.mend();

    expect(await committing).toBeInstanceOf(Outage);
    await expect(transaction.rollback().execute()).rejects.toBeInstanceOf(Outage);
    await expect.poll(() => old.term?.signal.aborted).toBe(true);
    await expect(write((old.term as Term).sql, 333)).rejects.toBeInstanceOf(Outage);
    expect(await read(next.database.sql)).toBe(222);
    await expect.poll(() => read(old.database.sql).catch(() => 0)).toBe(222);
  });

  test('the database fences a leader that still believes in its lock, on old connections and new', async () => {
    const { join } = await openDatabase();
    const [old, next] = [await join(), await join()];
    const stale = old.term as Term;
    await write(stale.sql, 111);

    // A line may take its own lock again. That begins a term without the last one hearing of it.
    expect((await stand(old.cluster))?.epoch).toBeGreaterThan(stale.epoch);
    expect(stale.signal.aborted).toBe(false);
    for (const attempt of [1, 2, 3]) await expect(write(stale.sql, attempt)).rejects.toBeInstanceOf(Outage);

    expect([stale.signal.reason, await read(next.database.sql)]).toEqual([
      'the database has a later epoch',
      111,
    ]);
  });

  test('a frozen node keeps no row locked beyond the lease', async () => {
    const { join } = await openDatabase();
    const [frozen, other] = [await join(2000), await join()];
    const transaction = await frozen.database.sql.startTransaction().execute();
    await write(transaction, 111);

    await raw`update leader_state set last_match_id = last_match_id + 1`.execute(other.database.sql);
    await expect(transaction.rollback().execute()).rejects.toBeInstanceOf(Outage);
    expect(await read(other.database.sql)).toBe(1);
  });

  test('a database that stops answering fails what waits for it, and then everything at once', async () => {
    const { join } = await openDatabase();
    const { database, cluster, relay, term } = await join();

    relay.freeze();
    await expect(read(database.sql)).rejects.toBeInstanceOf(Outage);
    await expect.poll(() => [cluster.isDatabaseReachable, term?.signal.aborted]).toEqual([false, true]);
    relay.mend();

    expect((await win(cluster)).epoch).toBeGreaterThan(Number(term?.epoch));
  });

  test.each([
    ['a single server', false, true],
    ['a cluster', true, false],
  ])('%s keeps the other kind out', async (_kind, isShared, isOtherShared) => {
    const { join } = await openDatabase();
    await join(60_000, isShared);

    await expect(join(60_000, isOtherShared)).rejects.toThrow('is in use by another Pitchside server');
  });
});

test.each([
  [undefined, 'redis://127.0.0.1:1', 'REDIS_URL needs DATABASE_URL'],
  ['postgres://127.0.0.1:1/none', 'localhost:6379', 'REDIS_URL must look like'],
  ['mysql://127.0.0.1:1/none', undefined, 'DATABASE_URL must look like'],
])('%s with %s is refused clearly', (databaseUrl, redisUrl, words) =>
  expect(openBacking({ databaseUrl, redisUrl, leaseMs: 2000, log })).rejects.toThrow(words),
);

test('a Redis that cannot be reached is named without its password', async () => {
  const relay = await startRelay('redis://:hunter2@127.0.0.1', 6379);
  onTestFinished(relay.close);
  relay.cut();

  const opening = openBacking({ databaseUrl: 'unused', redisUrl: relay.url, leaseMs: 2000, log });
  await expect(opening).rejects.toThrow(/^Cannot connect to Redis at REDIS_URL: (?!.*hunter2)/);
});
