// Plays through the site, and writes what it then has stored to the folder of the package's version.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RouteKey } from '#contract/routes/index.ts';
import { expect, test } from '#tests/browser/fixtures.ts';
import { thisMonth } from '#tests/support/agents.ts';
import type { Player } from '#tests/support/api-client-player.ts';
import { PLAY_CONFIG, playEverything, until } from '#tests/support/play-everything.ts';
import { readBrowserData } from './browser-data.ts';
import { type Expected, linedJson, RELEASED } from './release.ts';
import { dumpSql, readRows } from './sql-text.ts';

const STAKE = '7.50';

const PLAYERS_READINGS: RouteKey[] = [
  'GET /api/user/balance',
  'GET /api/user/details',
  'GET /api/user/files',
  'GET /api/bets/list',
  'GET /api/bonus/list',
  'GET /api/bonus/freeSpins',
  'GET /api/blockchain/addresses',
  'GET /api/loyalty/init',
  'GET /api/messages/list',
  'GET /api/mysteryjackpots/winnings',
  'GET /api/profile/history/account',
  'GET /api/profile/history/rounds',
  'GET /api/profile/history/transactions',
  'GET /api/saferGambling/get',
];

test.use({ config: PLAY_CONFIG });

test('write the stored data of this release', async ({ server, feed, site, page, context }) => {
  const { player, agent, staff, newcomer, open, live, openTicket, tables } = await playEverything(
    server,
    feed,
  );
  await until(
    'the shared round is paid',
    async () => (await tables.shared.call('open')).Round?.Status === 'done',
  );

  for (const { Id } of (await player.call('GET /api/mysteryjackpots/unseen')).Winnings)
    await player.call('POST /api/mysteryjackpots/seen', { Id });

  const [name = '', value = ''] = player.cookie.split('=');
  await context.addCookies([{ name, value, url: server.url }]);
  await site.open('/en/sport?btag=friend');
  await site.pick(open.winner.oddId('home'));
  await site.field('Stake').fill(STAKE);
  await site.match(open).getByRole('button', { name: 'Pin to multi-view' }).click();
  await site.tab('Settings');
  await page.getByLabel('Light').check();
  await site.button('Diagnostics').click();

  // A later price reaches the store through its log, and not its rows.
  await expect
    .poll(async () => JSON.stringify((await page.evaluate(readBrowserData)).feed))
    .toContain(`p:${open.id}`);
  await open.winner.setPrices({ home: 1.95 });
  await live.setScore(1, 0);
  await expect
    .poll(async () => JSON.stringify((await page.evaluate(readBrowserData)).feed))
    .toMatch(/[,:]1950\b/);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    site.button('Export event log').click(),
  ]);
  const browser = await page.evaluate(readBrowserData);

  const read = async (reader: Player, key: RouteKey, input: object = { PageSize: 100 }) => ({
    ...{ userName: reader.userName, key, input },
    answer: await reader.call(key, input as never),
  });
  const readings = await Promise.all([
    ...PLAYERS_READINGS.map((key) => read(player, key)),
    read(newcomer, 'GET /api/user/balance'),
    read(agent, 'GET /api/agent/subAgents'),
    read(agent, 'GET /api/agent/report', thisMonth()),
    read(staff, 'GET /api/desk/audit'),
    read(staff, 'GET /api/desk/withdrawals'),
  ]);

  const expected: Expected = {
    writtenAtMs: Date.now(),
    config: PLAY_CONFIG,
    password: player.password,
    cookie: player.cookie,
    openBet: {
      userName: player.userName,
      Id: openTicket.Id,
      matchKey: open.key,
      payout: openTicket.PotentialReturn,
    },
    shown: {
      matchId: open.id,
      name: 'Harbour Town v Mill Lane',
      oddId: open.winner.oddId('home'),
      price: 1950,
      stake: STAKE,
    },
    readings,
  };
  const files = {
    'database.sql': await dumpSql(server.sql),
    'browser.json': linedJson(browser),
    'feed-log.jsonl': readFileSync(await download.path()),
    'expected.json': linedJson(expected),
  };

  const folder = join(RELEASED, JSON.parse(readFileSync('package.json', 'utf8')).version);
  mkdirSync(folder, { recursive: true });
  for (const [file, content] of Object.entries(files)) writeFileSync(join(folder, file), content);

  const empty = [...(await readRows(server.sql))].flatMap(([table, rows]) =>
    rows.length === 0 ? [table] : [],
  );
  console.log(`Wrote ${folder}. Tables without a row: ${empty.join(', ') || 'none'}.`);
});
