import type { Page } from 'playwright/test';
import { elapse, test } from './deployment.ts';
import { expect } from './fixtures.ts';

const NEW_VERSION = 'A new version of the website is available, please refresh.';
const RECHECK_MS = 300_000;

const ownHash = (page: Page) => page.locator('meta[name=version]').getAttribute('content');
const savedHash = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage['pitchside.version.v1'] ?? '{}').hash);

function countLoads(page: Page): { count: number } {
  const loads = { count: 0 };
  page.on('request', (request) => {
    if (request.isNavigationRequest()) loads.count += 1;
  });
  return loads;
}

/** A busy machine may miss the one-second deadline, and then the next check counts. */
async function expectModalAtRecheck(page: Page): Promise<void> {
  await expect(async () => {
    await elapse(page, RECHECK_MS);
    await expect(page.getByText(NEW_VERSION)).toBeVisible({ timeout: 2000 });
  }).toPass({ timeout: 30_000 });
}

/** For the tests that are not about that deadline. */
function liftDeadline(): void {
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (ms) => timeout(ms === 1000 ? 20_000 : ms);
}

test('a deploy under an open tab shows the modal, and the slip and an unresolved bet survive the refresh', async ({
  deploy,
  tab,
  page,
  feed,
  player,
  server,
}) => {
  const live = await feed.addMatch({ isLive: true, delayMs: 600_000 });
  const other = await feed.addMatch({ isLive: true });
  await tab.open('/en/live');
  await tab.pick(live.winner.oddId('home'));
  await tab.field('Stake').fill('10');

  // The bet reaches the server, and the page cannot learn of it.
  await page.route('**/placeBet', (route) => route.fetch().then(() => route.abort()));
  await page.route('**/betslip/status*', (route) => route.abort());
  await tab.placeButton.click();
  await expect(tab.panel).toContainText('Checking your bet');

  const [before, loads] = [await ownHash(page), countLoads(page)];
  await deploy();
  await expectModalAtRecheck(page);
  expect(await savedHash(page)).not.toBe(before);
  await tab.button('Refresh').click();
  await expect(page.getByRole('dialog')).toContainText('Clearing cache please wait...');
  for (let asked = 0; asked < 2; asked += 1) await page.waitForRequest('**/betslip/status*');
  expect(loads.count).toBe(0);

  await Promise.all([page.waitForEvent('load'), page.unroute('**/betslip/status*')]);
  await tab.expectFeed('live');
  expect(await ownHash(page)).toBe(await savedHash(page));

  // A second deploy, with a slip filled in and the bet still waiting out its delay.
  await tab.pick(other.winner.oddId('away'));
  await tab.field('Stake').fill('7');
  await deploy();
  await expectModalAtRecheck(page);
  await Promise.all([page.waitForEvent('load'), tab.button('Refresh').click()]);
  await expect(tab.price(other.winner.oddId('away'))).toHaveAttribute('aria-pressed', 'true');
  await expect(tab.selections).toHaveCount(1);
  await expect(tab.placeButton).toHaveText('Place bet · 7.00 EUR');

  await tab.tab('Pending');
  await expect(tab.tickets).toHaveAttribute('data-standing', 'delayed');
  for (const ticket of await player.tickets()) await server.endWait(ticket);
  await expect(tab.tickets).toHaveAttribute('data-standing', 'open');
  expect(await player.tickets()).toHaveLength(1);
  await expect(tab.balance).toHaveText('990.00 EUR');
  expect(loads.count).toBe(2);
});

test('the hash is stored, a changed one reloads once, and a chunk that is gone asks for a refresh', async ({
  deploy,
  tab,
  page,
  logged,
}) => {
  await page.addInitScript(liftDeadline);
  const loads = countLoads(page);
  await tab.open();
  await expect.poll(() => savedHash(page)).toBe(await ownHash(page));

  await page.evaluate(() => caches.open('shell-old').then(() => {}));
  await deploy();
  await page.reload({ waitUntil: 'commit' });
  await expect.poll(() => loads.count).toBe(3);
  await expect(tab.button('Sign in')).toBeVisible();
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
  expect(await savedHash(page)).toBe(await ownHash(page));

  // So soon after that reload, yet another hash only asks.
  await page.route('**/version.json', (route) => route.fulfill({ json: { data: 'from another node' } }));
  await page.reload();
  await expect(page.getByText(NEW_VERSION)).toBeVisible();
  expect(loads.count).toBe(4);
  await page.keyboard.press('Escape');
  await page.unroute('**/version.json');

  await deploy();
  await page.getByRole('banner').getByRole('link', { name: 'Esports' }).click();
  await expect(page.getByText(NEW_VERSION)).toBeVisible();
  expect(logged.join()).toContain('ChunkLoadError');

  await page.evaluate(() => {
    caches.keys = () => new Promise(() => {});
  });
  await tab.button('Refresh').click();
  await expect(page.locator('main[data-page=esports]')).toBeVisible();
  expect(logged).toContain('Cache clear request timed out.');
});

test('a slow answer is no hash, storage that takes nothing never loops, and a crawler is left alone', async ({
  tab,
  page,
  logged,
}) => {
  await page.route('**/version.json', () => {});
  await tab.open();
  await expect.poll(() => logged).toContain('Cache request timed out.');
  expect(await savedHash(page)).toBeUndefined();

  await page.evaluate(() => localStorage.setItem('pitchside.version.v1', '{"hash":"old"}'));
  await page.addInitScript(liftDeadline);
  await page.addInitScript('Storage.prototype.setItem = () => { throw new Error("Denied"); }');
  let asked = 0;
  await page.route('**/version.json', (route) => route.fulfill({ json: { data: `hash ${++asked}` } }));
  const loads = countLoads(page);
  await tab.open();
  await expect(page.getByText(NEW_VERSION)).toBeVisible();
  expect([loads.count, asked]).toEqual([1, 1]);

  const agent = 'Mozilla/5.0 (compatible; Googlebot/2.1)';
  await page.addInitScript(`Object.defineProperty(navigator, 'userAgent', { value: '${agent}' })`);
  await tab.open();
  await elapse(page, RECHECK_MS);
  await expect(tab.button('Sign in')).toBeVisible();
  expect(asked).toBe(1);
});
