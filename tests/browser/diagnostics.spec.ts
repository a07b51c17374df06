import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { LineResult } from '#core/leg.ts';
import { foldEntries } from '#server/sources/log/fold-log.ts';
import { openLogSource } from '#server/sources/log/log-source.ts';
import { readLog } from '#server/sources/log/read-log.ts';
import { shownModel } from '#tests/support/feed/shown-model.ts';
import { expect, test } from './fixtures.ts';
import type { Site } from './site.ts';

async function openDiagnostics(site: Site): Promise<void> {
  await site.tab('Settings');
  await site.button('Diagnostics').click();
}

async function exportLog(site: Site): Promise<string> {
  const [download] = await Promise.all([
    site.page.waitForEvent('download'),
    site.button('Export event log').click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^pitchside-feed-[\d-]+\.jsonl$/);

  return download.path();
}

const modelOf = async (file: string) => shownModel(foldEntries(await readLog(file)).model);

const pricesOn = ({ page }: Site) =>
  page
    .locator('main button[data-odd-id]')
    .evaluateAll((all) => all.map((one) => `${one.textContent} ${one.getAttribute('aria-disabled')}`));

test('the panel measures the feed, and its export is served as the same model', async ({
  site,
  page,
  context,
  feed,
  server,
  player,
}) => {
  const moving = await feed.addMatch({ isLive: true, home: 'Harbour Town' });
  const halted = await feed.addMatch({ isLive: true, home: 'Mill Lane' });
  await feed.addMatch({ sport: 'tennis' });
  await site.open('/en/live');
  await openDiagnostics(site);
  await expect(site.figure('State')).toHaveText('Live');
  await expect(site.figure('Transport')).toHaveText('WebSocket');
  await expect(site.figure('Lag')).toHaveText(/^[\d,]+ ms$/);
  await expect(site.figure('Books')).toHaveText('2');
  await expect(site.figure('Prices held')).toHaveText('14');
  await expect(site.figure('Prices are kept')).toHaveText('On this device');
  await expect(site.figure('Size')).toHaveText(/^[1-9][\d.]* [kM]B$/);

  await expect(site.figure('Changes in all')).toHaveText('0');
  await moving.winner.setPrices({ home: 1.75, away: 4.5 });
  await expect(site.figure('Changes in all')).toHaveText('2');

  await player.bet([moving.winner.pick('home')]);
  await moving.setScore(3, 0);
  await moving.total.settle({ over: LineResult.WIN, under: LineResult.LOST });
  await moving.spread.setStatus('suspended');
  await halted.suspend();
  await expect(site.price(halted.winner.oddId('home'))).toHaveAttribute('aria-disabled', 'true');

  const file = await exportLog(site);
  const shown = await pricesOn(site);
  const text = await readFile(file, 'utf8');
  const { User } = await player.call('GET /api/user/current');
  for (const secret of [User?.HubKey, User?.UserName, 'Balance', 'Invalidate'])
    expect(text).not.toContain(secret);
  expect(text).toContain(`${moving.winner.oddId('home')},1750`);

  const printed = execFileSync(process.execPath, ['dist/cli.js', 'replay', `log:${file}`], {
    encoding: 'utf8',
  });
  expect(printed).toContain('home 1.75');
  expect(printed).toContain('over won');
  expect(printed).toContain('Matches: 2. Markets: 6 (2 open, 4 suspended, 0 closed).');

  await server.restart({ sources: [await openLogSource({ id: 'log-1', file, speed: 20 })] });
  await expect(site.figure('Reconnections')).toHaveText('1');

  // The second export is made without storage.
  await context.route('**/assets/worker-*.js', async (route) => {
    const denial = "indexedDB.open = () => { throw new DOMException('Denied', 'SecurityError'); };";
    await route.fulfill({
      contentType: 'text/javascript',
      body: denial + (await (await route.fetch()).text()),
    });
  });
  await site.open('/en/live');
  await openDiagnostics(site);
  await expect(site.figure('Prices are kept')).toHaveText('In memory only');
  await expect.poll(() => pricesOn(site)).toEqual(shown);
  await expect(page.locator('main')).toContainText('Harbour Town');

  const original = await modelOf(file);
  expect(original).toHaveLength(3);
  expect(await modelOf(await exportLog(site))).toEqual(original);
});
