import { createHash } from 'node:crypto';
import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql as raw } from 'kysely';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { ensureDemoAccounts } from '#server/auth/demo-accounts.ts';
import { openBackup } from '#server/backup/read-backup.ts';
import { restoreBackup } from '#server/backup/restore-backup.ts';
import { writeBackup } from '#server/backup/write-backup.ts';
import { systemClock } from '#server/clock.ts';
import type { Sql } from '#server/database/database.ts';
import { appliedMigrations, MIGRATION_NAMES, migrate } from '#server/database/migrate.ts';
import { auditBooks } from '#server/desk/ledger-audit.ts';
import { Ledger } from '#server/ledger/ledger.ts';
import { ENGINES, type Engine, TEST_DATABASE_URL } from '#tests/support/postgres.ts';
import { ScriptedSource } from '#tests/support/scripted-source.ts';
import { startTestServer, type TestServer } from '#tests/support/test-server.ts';
import { auditLedger } from '#tests/support/test-server-audit.ts';
import { openTestDatabase } from '#tests/support/test-server-database.ts';

const AWKWARD = '\uFEFF"[\\N\t\r\n\u2028 日本 😀\'; --';

async function backUp(sql: Sql): Promise<Buffer> {
  const output = new PassThrough();
  const [bytes] = await Promise.all([buffer(output), writeBackup(sql, output, new Date(0))]);

  return bytes;
}

const restore = async (sql: Sql, bytes: Buffer) =>
  restoreBackup(sql, await openBackup(Readable.from([bytes])));
const linesOf = (bytes: Buffer) => gunzipSync(bytes).toString().trimEnd().split('\n');

/** With a checksum that fits the edit. */
function forge(bytes: Buffer, edit: (text: string) => string): Buffer {
  const text = edit(`${linesOf(bytes).slice(0, -1).join('\n')}\n`);

  return gzipSync(`${text}{"sha256":"${createHash('sha256').update(text).digest('hex')}"}\n`);
}

async function emptyDatabase(engine: Engine): Promise<Sql> {
  const { database, remove } = await openTestDatabase(engine);
  onTestFinished(() => database.close().then(remove));

  return database.sql;
}

const rowsOf = async (sql: Sql, query: string) => (await raw.raw(query).execute(sql)).rows;
const clusterIdOf = async (sql: Sql) =>
  (await sql.selectFrom('leader_state').selectAll().executeTakeFirstOrThrow()).cluster_id;
const faultsOf = async (sql: Sql) =>
  (await auditBooks(sql)).flatMap(({ rule, fault }) => (fault ? `${rule}: ${fault}` : []));
const SCHEMA = `select conname::text as name, pg_get_constraintdef(oid) as state from pg_constraint
    where connamespace = 'public'::regnamespace and contype <> 'n'
  union all select tgname::text, tgenabled::text from pg_trigger where not tgisinternal order by 1, 2`;

describe.each(ENGINES)('a backup of the %s database', (engine) => {
  const source = new ScriptedSource();
  let server: TestServer;
  let bytes: Buffer;

  beforeAll(async () => {
    server = await startTestServer({ engine, sources: [source] });
    const [player, match] = [await server.addPlayer(), await source.addMatch()];
    await player.bet([match.winner.pick('home')]);
    await match.finish(1, 0);
    await vi.waitUntil(async () => Number(await player.balance()) > 1000, { timeout: 30_000 });

    await server.sql.updateTable('users').set({ shown_name: AWKWARD }).where('id', '=', player.id).execute();
    bytes = await backUp(server.sql);
  });
  afterAll(() => server.stop());

  test.each(ENGINES)('comes back whole on the %s database, with its sequences and guards', async (target) => {
    const sql = await emptyDatabase(target);
    await restore(sql, bytes);

    const [before, after] = [await clusterIdOf(server.sql), await clusterIdOf(sql)];
    const contentOf = (backup: Buffer) =>
      linesOf(backup)
        .slice(0, -1)
        .map((line) => line.replace(after, before))
        .sort();
    expect(after).not.toBe(before);
    expect(contentOf(await backUp(sql))).toEqual(contentOf(bytes));
    expect(await rowsOf(sql, 'select max(length(shown_name)) as most from users')).toEqual([
      { most: [...AWKWARD].length },
    ]);
    expect(await rowsOf(sql, SCHEMA)).toEqual(await rowsOf(server.sql, SCHEMA));
    const tables = await rowsOf(
      sql,
      `select from pg_tables where schemaname = 'public' and tablename !~ 'kysely'`,
    );
    expect(linesOf(bytes).filter((line) => line.startsWith('{"table"'))).toHaveLength(tables.length);

    await new Ledger(sql, systemClock).withWallet(1, (wallet) =>
      wallet.post({ kind: 'play-money', reference: 'after the restore', cash: 1n }),
    );
    expect([...(await auditLedger(sql)), ...(await faultsOf(sql))]).toEqual([]);
    await expect(restore(sql, bytes)).rejects.toThrow('This database is not empty.');
  });

  test('is refused when it is damaged or newer, and leaves the target empty', async () => {
    const sql = await emptyDatabase(engine);
    const text = gunzipSync(bytes).toString();
    const flipped = Buffer.from(bytes);
    flipped.writeUInt8(flipped.readUInt8(bytes.length - 6) ^ 1, bytes.length - 6);

    for (const [damaged, cause] of [
      [Buffer.alloc(0), 'is empty'],
      [Buffer.from('id,name\n'), 'not a Pitchside backup'],
      [bytes.subarray(0, -20), 'cut short'],
      [Buffer.from(text.slice(0, text.indexOf('{"table":"bets"'))), 'cut short'],
      [flipped, 'corrupt'],
      [Buffer.from(text.replace('trader@', 'raider@')), 'checksum does not match'],
      [forge(bytes, (all) => all.replace('"migrations":[', '"migrations":["999-later",')), 'newer Pitchside'],
      [forge(bytes, (all) => all.replace(/^\["1","player@example.*\n/m, '')), 'violates foreign key'],
    ] as const) {
      await expect(restore(sql, damaged)).rejects.toThrow(cause);
      expect(await rowsOf(sql, `select tablename from pg_tables where schemaname = 'public'`)).toEqual([]);
    }
    expect((await restore(sql, Buffer.from(text))).rows).toBeGreaterThan(10);
  });

  test('fails the audit, with the cause, once it is tampered with', async () => {
    const sql = await emptyDatabase(engine);
    await restore(sql, bytes);
    await raw`alter table ledger_entries disable trigger user`.execute(sql);

    for (const [change, cause] of [
      [
        'ledger_entries set amount = amount # 1 where transaction_id = 1 and amount < 0',
        'sums to zero: transactions 1',
      ],
      ['accounts set balance = balance # 1 where owner_id = 1', 'balances equal their entries: users 1'],
      [
        'ledger_entries set balance_after = balance_after # 1 where transaction_id = 1',
        'before it: transactions 1',
      ],
      ['statement_entries set amount = amount # 1 where user_id = 1', 'cash entries: users 1'],
      ['bets set payout = payout # 1', 'what their tickets say: users 4'],
    ] as const) {
      await raw.raw(`update ${change.replace('#', '+')}`).execute(sql);
      expect((await faultsOf(sql)).join('\n')).toContain(cause);
      await raw.raw(`update ${change.replace('#', '-')}`).execute(sql);
    }
    expect(await faultsOf(sql)).toEqual([]);
  });
});

test('an older backup is migrated, rows and all', async () => {
  const [old, sql] = [await emptyDatabase('embedded'), await emptyDatabase('embedded')];
  await migrate(old, { only: MIGRATION_NAMES.slice(0, 2) });
  await raw`insert into users (user_name, password_hash, user_type, is_staff, is_demo, currency)
    values ('anna', '', 0, false, false, 'EUR')`.execute(old);
  await restore(sql, await backUp(old));

  expect(await appliedMigrations(sql)).toEqual(MIGRATION_NAMES);
  expect(await sql.selectFrom('users').select('user_name').execute()).toEqual([{ user_name: 'anna' }]);
});

test.runIf(TEST_DATABASE_URL)('a backup is one moment, however much money moves meanwhile', async () => {
  const [busy, sql] = [await emptyDatabase('postgres'), await emptyDatabase('postgres')];
  const ledger = new Ledger(busy, systemClock);
  await migrate(busy);
  await ensureDemoAccounts(busy, ledger);

  let bytes: Buffer | undefined;
  let postings = 0;
  const backingUp = backUp(busy).then((made) => (bytes = made));
  for (; !bytes; postings++)
    await ledger.withWallet(1, (wallet) =>
      wallet.post({ kind: 'play-money', reference: `${postings}`, cash: 1n }),
    );
  await restore(sql, await backingUp);

  expect(postings).toBeGreaterThan(1);
  expect(await faultsOf(sql)).toEqual([]);
});
