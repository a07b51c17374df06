import type { Page, Route } from 'playwright/test';
import { expect, test } from './fixtures.ts';
import { expectServersPrices } from './servers-prices.ts';
import type { Site } from './site.ts';

const WORKER = '**/assets/worker-*.js';

type Rows = Record<string, object[]>;

/** Adds rows and returns the database's as text, with the browser's own API. The worker must have made it. */
function storedText(page: Page, added: Rows = {}): Promise<string> {
  return page.evaluate(async (rows) => {
    const done = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('pitchside-feed'));
    const names = ['matches', 'channels'];
    const transaction = database.transaction([...names, 'log'], 'readwrite');

    for (const [name, all] of Object.entries(rows))
      for (const row of all) transaction.objectStore(name).put(row);
    const tables = await Promise.all(names.map((name) => done(transaction.objectStore(name).getAll())));
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    database.close();

    return JSON.stringify(tables);
  }, added);
}

/** With no hub to be reached, a price can only have come from storage. */
async function expectWarmStart(site: Site, oddId: number, price: string): Promise<void> {
  const unplugged =
    'self.fetch = self.WebSocket = class { constructor() { throw new Error("unplugged"); } };';
  const unplug = async (route: Route) =>
    route.fulfill({ contentType: 'text/javascript', body: unplugged + (await (await route.fetch()).text()) });
  await site.page.context().route(WORKER, unplug);
  await site.page.reload();

  await site.expectFeed('stale');
  await expect(site.price(oddId)).toContainText(price);
  await expect(site.price(oddId)).toHaveAttribute('aria-disabled', 'true');
  await site.page.context().unroute(WORKER, unplug);
}

test('corrupt storage costs one cold start, and then stored prices show again', async ({
  site,
  feed,
  server,
  page,
}) => {
  const match = await feed.addMatch({ isLive: true });
  const home = match.winner.oddId('home');
  await site.open('/en/live');
  await site.pick(home, match.total.oddId('over'));
  await expect.poll(() => storedText(page)).toContain(`"p:${match.id}"`);

  await page.goto(`${site.url}/healthz`);
  await storedText(page, {
    matches: [{ id: match.id, epoch: 'garbage', match: 7 }, { id: 'garbage' }],
    channels: [
      { name: `p:${match.id}`, epoch: 1, version: 2 ** 40, events: ['garbage'] },
      { name: 'garbage' },
    ],
    log: [{ messages: [null, 'garbage'] }, {}],
  });
  await page.evaluate(() => {
    const slip = JSON.parse(localStorage.getItem('pitchside.slip.v1') ?? '');
    slip.selections[1].label.terms.Match.HomeTeamName = { garbage: true };
    const garbage = { mode: 7, policy: 'garbage', freeBet: 'garbage', teaserPoints: {} };
    localStorage.setItem('pitchside.slip.v1', JSON.stringify({ ...slip, ...garbage }));

    const others = {
      settings: '{"garb',
      pins: '[null, 7]',
      favorites: '{}',
      commands: '[null]',
      visit: '"x"',
    };
    for (const [name, text] of Object.entries(others)) localStorage.setItem(`pitchside.${name}.v1`, text);
  });

  await match.winner.setPrices({ home: 1.9 });
  await site.open('/en/live');
  await expectServersPrices(page, server);
  await expect(site.selections).toHaveCount(1);

  await expect
    .poll(() => storedText(page))
    .toMatch(/^(?!.*garbage).*"Outcome":"home","Title":"home"[^}]*"Value":1900/);
  await expectWarmStart(site, home, '1.90');
});

test('with storage full, a player still follows prices and bets', async ({
  site,
  feed,
  server,
  page,
  player,
}) => {
  const match = await feed.addMatch({ isLive: true });
  const warnings: string[] = [];
  page.on('console', (message) => warnings.push(message.text()));
  await page.goto(`${site.url}/healthz`);

  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Storage.overrideQuotaForOrigin', { origin: site.url, quotaSize: 1 });
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler-${size}`, 'x'.repeat(size));
      } catch {}
    }
  });

  await site.open('/en/live');
  await expect.poll(() => warnings.join()).toMatch(/Prices cannot be stored/);
  await match.winner.setPrices({ home: 1.9 });
  await expectServersPrices(page, server);

  await site.pick(match.winner.oddId('home'));
  await site.field('Stake').fill('10');
  await site.place();
  expect(await player.balance()).toBe('990.00');
  expect(await page.evaluate(() => localStorage.getItem('pitchside.slip.v1'))).toBeNull();
});
