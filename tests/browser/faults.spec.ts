import type { BrowserContext } from 'playwright/test';
import { FaultProxy } from '#tests/support/fault-proxy.ts';
import type { ScriptedMatch } from '#tests/support/scripted-source-match.ts';
import { expect, test } from './fixtures.ts';
import { expectServersPrices } from './servers-prices.ts';
import { Site } from './site.ts';

const DAY_MS = 86_400_000;

async function expectOffered(site: Site, match: ScriptedMatch, price: string): Promise<void> {
  const button = site.price(match.winner.oddId('home'));

  await expect(button.and(site.page.locator('[aria-disabled="false"]'))).toContainText(price);
}

/** Runs the script in the page and in its worker, before their own code. */
async function prepareBoth(context: BrowserContext, script: string): Promise<void> {
  await context.addInitScript(script);
  await context.route('**/assets/worker-*.js', async (route) =>
    route.fulfill({ contentType: 'text/javascript', body: script + (await (await route.fetch()).text()) }),
  );
}

test('through a stalled, a half-open and a flapping connection, prices lock and come back right', async ({
  site: { page },
  feed,
  server,
}) => {
  const match = await feed.addMatch({ isLive: true });
  const proxy = await FaultProxy.start(server.url);
  page.on('close', () => proxy.stop());
  const site = new Site(page, proxy.url);
  const price = site.price(match.winner.oddId('home'));
  await site.open('/en/live');
  await expectOffered(site, match, '2.00');

  const deliver = proxy.stall();
  await match.winner.setPrices({ home: 1.9 });
  await expect(price).toHaveAttribute('aria-disabled', 'true');
  await expect(price).toContainText('2.00');
  deliver();
  await expectOffered(site, match, '1.90');

  const upgrades = proxy.upgrades;
  proxy.leaveHalfOpen();
  await match.winner.setPrices({ home: 1.8 });
  await match.setScore(1, 0);
  const late = await feed.addMatch({ isLive: true });
  await expect(price).toHaveAttribute('aria-disabled', 'true');
  await expectOffered(site, match, '1.80');
  await expect(site.match(match)).toContainText('Home 11');
  await site.expectListed(match, late);
  expect(proxy.upgrades).toBeGreaterThan(upgrades);

  proxy.flapsLeft = 3;
  proxy.cut();
  await late.finish(0, 0);
  await match.winner.setPrices({ home: 1.7 });
  await expect.poll(() => proxy.flapsLeft, { timeout: 60_000 }).toBe(0);
  await expectOffered(site, match, '1.70');
  await site.expectListed(match);
  await expectServersPrices(page, server);
});

test('through a slow connection and doubled, missing and malformed messages, prices end right', async ({
  site: { page },
  feed,
  server,
}) => {
  const match = await feed.addMatch({ isLive: true });
  const proxy = await FaultProxy.start(server.url);
  page.on('close', () => proxy.stop());
  const site = new Site(page, proxy.url);
  const price = site.price(match.winner.oddId('home'));
  await site.open('/en/live');
  await expectOffered(site, match, '2.00');

  /** Each fault strikes the channel's last message, so that no later one can cover up for it. */
  async function setPrice(home: number, change: (record: string) => string[]): Promise<void> {
    await Promise.all([proxy.tamper(`,${home * 1000}]`, change), match.winner.setPrices({ home })]);
    await expectOffered(site, match, home.toFixed(2));
  }

  let earlier = '';
  await setPrice(1.95, (record) => {
    earlier = record;
    return [record, record];
  });
  await setPrice(1.9, (record) => [record, earlier]);
  await setPrice(1.85, (record) => [record.replace(',1850]', ',"1850"]')]);
  await setPrice(1.8, (record) => [record.replace(',1800]', ']')]);

  const withoutFlag = proxy.tamper('"Suspension"', (record) => [record.replace(',"IsSuspended":true', '')]);
  await Promise.all([withoutFlag, match.suspend()]);
  await expect(price).toHaveAttribute('aria-disabled', 'true');
  await match.suspend(false);
  await expectServersPrices(page, server);
  expect(proxy.upgrades).toBe(1);

  await setPrice(1.75, () => []);
  await setPrice(1.7, (record) => [record.slice(0, -5)]);
  expect(proxy.upgrades).toBe(3);

  // Prices keep arriving, so the connection is never silent. They are just ever older.
  const unthrottle = proxy.throttle(200);
  for (let home = 1600; home > 1300; home -= 10) {
    await Promise.all([
      proxy.tamper(`,${home}]`, (record) => [record]),
      match.winner.setPrices({ home: home / 1000 }),
    ]);
  }
  await expect(price.and(page.locator('[aria-disabled="true"]'))).toContainText(/1\.[3-6]\d/);
  unthrottle();
  await expectOffered(site, match, '1.31');
  await expectServersPrices(page, server);
  expect(proxy.upgrades).toBe(3);
});

test('a device whose clock is days out offers live prices, and the right match clock', async ({
  site,
  feed,
  context,
}) => {
  const match = await feed.addMatch({ isLive: true });
  const clock = {
    IsClockStarted: true,
    ClockStartTime: Date.now(),
    ClockCorrection: 30 * 60_000,
    ClockRate: 1,
  };
  await match.setInfo({ Status: 'first-half', HomeScore: 0, AwayScore: 0, ...clock });
  await prepareBoth(context, `{ const now = Date.now; Date.now = () => now() + ${3 * DAY_MS}; }`);

  await site.open('/en/live');
  await expectOffered(site, match, '2.00');
  await expect(site.match(match)).toContainText(/^3[01]:\d\d/);
});

test('with all storage denied, a player still follows prices, pins and bets', async ({
  site,
  feed,
  context,
  player,
}) => {
  const match = await feed.addMatch({ isLive: true });
  await prepareBoth(
    context,
    `for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(self, name, { get() { throw new DOMException('Denied', 'SecurityError'); } });`,
  );

  await site.open('/en/live');
  await site.button('Pin to multi-view').click();
  await expect(site.button('Unpin from multi-view')).toBeVisible();
  await site.pick(match.winner.oddId('home'));
  await site.field('Stake').fill('10');
  await site.place();
  expect(await player.balance()).toBe('990.00');
});

test("a newer version's database is not in the way", async ({ site, feed, page }) => {
  const match = await feed.addMatch({ isLive: true });
  await page.goto(`${site.url}/healthz`);
  await page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        const request = indexedDB.open('pitchside-feed', 990);
        request.onupgradeneeded = () =>
          request.result.createObjectStore('matches').put('of a later shape', 1);
        request.onsuccess = () => resolve(request.result.close());
      }),
  );

  await site.open('/en/live');
  await expectOffered(site, match, '2.00');
  await match.winner.setPrices({ home: 1.6 });
  await expectOffered(site, match, '1.60');
});
