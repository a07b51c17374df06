import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { describe, expect, onTestFinished, test } from 'vitest';
import { systemClock } from '#server/clock.ts';
import { migrate } from '#server/database/migrate.ts';
import { foldLog } from '#server/sources/log/fold-log.ts';
import { ApiClient } from '#tests/support/api-client.ts';
import { Player } from '#tests/support/api-client-player.ts';
import { World } from '#tests/support/feed/world.ts';
import { ENGINES } from '#tests/support/postgres.ts';
import { writeFeedDatabase } from '#tests/support/released/browser-data.ts';
import { readRelease, VERSIONS } from '#tests/support/released/release.ts';
import { loadSql, readRows } from '#tests/support/released/sql-text.ts';
import { ScriptedSource } from '#tests/support/scripted-source.ts';
import { startTestServer } from '#tests/support/test-server.ts';
import { openTestDatabase } from '#tests/support/test-server-database.ts';
import { openFeedDatabase } from '#worker/storage/database.ts';
import { restoreFrom } from '#worker/storage/storage.ts';
import { ticketBecomes } from './world.ts';

test('there is stored data to open', () => expect(VERSIONS).toContain('0.1.0'));

describe.each(VERSIONS)('what %s stored', (version) => {
  const { sqlText, logFile, browser, expected } = readRelease(version);
  const { shown, openBet } = expected;

  test.each(ENGINES)('the database keeps its rows, reads the same and plays on, on %s', async (engine) => {
    const opened = await openTestDatabase(engine);
    const { sql } = opened.database;
    await loadSql(sql, sqlText);

    const before = await readRows(sql);
    await migrate(sql);
    const after = await readRows(sql);
    expect(before.get('ledger_entries')?.length).toBeGreaterThan(50);
    for (const [table, rows] of before) {
      const kept = rows.map((row) => expect.objectContaining(JSON.parse(row)));
      expect(
        after.get(table)?.map((row) => JSON.parse(row)),
        table,
      ).toEqual(expect.arrayContaining(kept));
    }

    // The server wakes at the time of writing, or its sessions, bonuses and rounds would rightly have expired.
    const behindMs = Date.now() - expected.writtenAtMs;
    const source = new ScriptedSource();
    const match = source.remember({ key: openBet.matchKey, home: 'Harbour Town', away: 'Mill Lane' });
    // Its other matches carry on too, or their bets would be voided.
    source.canResume = () => true;
    const server = await startTestServer({
      sources: [source],
      config: expected.config,
      clock: { ...systemClock, now: () => Date.now() - behindMs },
      reused: { borrow: async () => opened, dispose: opened.remove },
    });
    onTestFinished(server.stop);

    const readers = new Map<string, Player>();
    for (const { userName, key, input, answer } of expected.readings) {
      const reader = readers.get(userName) ?? (await Player.signIn(server.url, userName, expected.password));
      readers.set(userName, reader);
      expect(await reader.call(key, input as never), key).toMatchObject(answer);
    }

    const returning = Object.assign(new ApiClient(server.url), { cookie: expected.cookie });
    expect((await returning.call('GET /api/user/current')).User?.UserName).toBe(openBet.userName);

    const player = readers.get(openBet.userName) as Player;
    const cashBefore = Number(await player.balance());
    await match.finish(2, 0);
    await ticketBecomes(player, openBet, { Payout: openBet.payout });
    expect(await player.balance()).toBe((cashBefore + Number(openBet.payout)).toFixed(2));

    const next = await player.bet([(await source.addMatch()).winner.pick('home')]);
    expect(next.Id).toBeGreaterThan(openBet.Id);
    expect([...server.errors, ...(await server.audit())]).toEqual([]);
  });

  test("the feed's store is restored whole, and locked", async () => {
    const indexedDB = new IDBFactory();
    await writeFeedDatabase(browser.feed, indexedDB);
    const tab = new World().openTab();
    await restoreFrom(openFeedDatabase({ indexedDB, IDBKeyRange }), tab.engine);

    const { matches, channels } = browser.feed.tables as Record<
      'matches' | 'channels',
      { rows: readonly unknown[] }
    >;
    const { model } = tab.engine.replica;
    for (const { id } of matches.rows as { id: number }[]) expect(tab.read('match', id)?.ID).toBe(id);
    for (const { name } of channels.rows as { name: string }[])
      expect(model.channels.has(name), name).toBe(true);
    expect(tab.read('odd', shown.matchId, 'preview', shown.oddId)).toMatchObject({
      price: shown.price,
      availability: 'stale',
    });
  });

  test('the event log replays', async () => {
    const match = (await foldLog(logFile, expect.unreachable)).find(({ name }) => name === shown.name);

    expect(Number(match?.markets[0]?.odds[0]?.price)).toBe(shown.price / 1000);
  });
});
