import { elapse, test } from './deployment.ts';
import { expect } from './fixtures.ts';

const CONFIG = '**/api/admin/config/get';
const NO_CONFIG = 'There is no admin configuration!';
const FAILURE = 'This could not be loaded';

test('prices do not wait for readiness, and a missing configuration is told', async ({ tab, page, feed }) => {
  const { winner } = await feed.addMatch();
  const spinner = page.getByRole('banner').getByRole('progressbar');

  for (const call of [CONFIG, '**/api/user/current']) {
    let answer = (): void => {};
    const wanted = new Promise<void>((resolve) => {
      answer = resolve;
    });
    await page.route(call, (route) => wanted.then(() => route.continue()), { times: 1 });
    await Promise.all([page.waitForRequest(call), tab.open()]);
    await expect(tab.price(winner.oddId('home'))).toBeEnabled();
    await expect(spinner).toBeVisible();
    answer();
    await expect(spinner).toBeHidden();
  }

  const alerts: string[] = [];
  page.on('dialog', (dialog) => dialog.accept().then(() => alerts.push(dialog.message())));
  await page.route(CONFIG, (route) => route.fulfill({ contentType: 'application/json', body: 'null' }));
  await tab.open();
  await expect.poll(() => alerts).toEqual([NO_CONFIG]);
  await expect(tab.button('Sign in')).toBeVisible();

  await page.route(CONFIG, (route) => route.fulfill({ status: 500 }));
  await page.addInitScript(
    "Object.defineProperty(navigator, 'userAgent', { value: 'Mozilla/5.0 (iPhone)' })",
  );
  await tab.open();
  await expect(page.getByRole('dialog')).toContainText(NO_CONFIG);
  expect(alerts).toHaveLength(1);
});

test('a stylesheet, a shared chunk, a silent chunk and a broken panel each recover without a reload', async ({
  tab,
  page,
  feed,
  logged,
  player: _,
}) => {
  const { winner } = await feed.addMatch();
  const retry = tab.button('Try again').first();
  const link = (name: string) => page.getByRole('banner').getByRole('link', { name, exact: true });

  await page.route('**/later-*.css', (route) => route.abort());
  await tab.open();
  await page.evaluate('window.isFirstLoad = true');
  await expect(retry).toBeVisible();
  await expect(tab.price(winner.oddId('home'))).toBeEnabled();
  expect(logged.join()).toContain('CSS_CHUNK_LOAD_FAILED');
  await page.unroute('**/later-*.css');
  await retry.click();
  await expect(tab.balance).toBeVisible();
  await expect(page.getByText(FAILURE)).toHaveCount(0);

  await page.route('**/assets/chunk-*.js', (route) => route.abort());
  await link('Casino').click();
  await expect(retry).toBeVisible();
  expect(logged.join()).toMatch(/ChunkLoadError: Loading \/assets\/chunk-\w+\.js failed/);
  await page.unroute('**/assets/chunk-*.js');
  await retry.click();
  await expect(page.locator('main[data-page]')).toBeVisible();
  await expect(page.getByText(FAILURE)).toHaveCount(0);

  await page.route('**/esports-page-*.js', () => {}, { times: 1 });
  await Promise.all([page.waitForRequest('**/esports-page-*.js'), link('Esports').click()]);
  await elapse(page, 120_000);
  await retry.click();
  await expect(page.locator('main[data-page=esports]')).toBeVisible();
  expect(logged.join()).toMatch(/ChunkLoadError: Loading \S+ timed out/);

  await page.route('**/api/bets/list*', (route) =>
    route.fulfill({ json: { Tickets: [{}], TotalRecords: 1 } }),
  );
  await tab.tab('History');
  await expect(tab.panel).toContainText(FAILURE);
  await tab.tab('Betslip');
  await link('Sport').click();
  await tab.pick(winner.oddId('home'));
  await expect(tab.selections).toHaveCount(1);
  expect(await page.evaluate('window.isFirstLoad')).toBe(true);
});

test.describe('with the service worker', () => {
  test.use({ hasServiceWorker: true });

  test('after one visit the shell opens offline, in its language, with the last prices locked', async ({
    tab,
    page,
    context,
    feed,
    server,
    player: _,
  }) => {
    const { winner } = await feed.addMatch({ isLive: true, prices: { home: 2.35 } });
    const price = tab.price(winner.oddId('home'));
    const alerts: string[] = [];
    page.on('dialog', (dialog) => dialog.accept().then(() => alerts.push(dialog.message())));
    await tab.open('/de/live');
    await expect(price).toBeEnabled();
    await expect(tab.balance).toBeVisible();
    const heading = await page.getByRole('navigation').first().innerText();

    const keptPaths = () =>
      page.evaluate(async () => {
        const [name] = await caches.keys();
        return name ? (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname) : [];
      });
    const loadedPaths = () =>
      page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname));
    await expect(async () => {
      const assets = (await loadedPaths()).filter((path) => path.startsWith('/assets/'));
      expect(await keptPaths()).toEqual(expect.arrayContaining(['/index.html', ...assets]));
    }).toPass();
    const others = (await keptPaths()).filter(
      (path) => !/^\/(assets|locales)\/|getalltranslations/.test(path),
    );
    expect(others.sort()).toEqual(['/favicon.svg', '/index.html']);

    const second = await context.newPage();
    expect((await second.goto(`${server.url}/assets/nothing.js`))?.status()).toBe(404);
    const missing = `${server.url}/de/nothing/here`;
    expect((await second.goto(missing))?.status()).toBe((await fetch(missing)).status);
    await second.close();

    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    await devtools.send('Network.clearBrowserCache');

    // Both, since the offline switch alone may not reach a worker.
    await context.route('**/*', (route) => route.abort());
    await context.setOffline(true);
    await page.reload();
    await tab.expectFeed('stale');
    await expect(price).toContainText(/2[.,]35/);
    await expect(price).toHaveAttribute('aria-disabled', 'true');
    expect(await page.getByRole('navigation').first().innerText()).toBe(heading);
    await expect(page.getByRole('tab').last()).toBeVisible();
    await expect(page.getByRole('banner').getByRole('progressbar')).toBeHidden();
    await expect(tab.balance).toHaveCount(0);

    await context.unroute('**/*');
    await context.setOffline(false);
    await tab.expectFeed('live');
    await expect(tab.balance).toBeVisible();
    expect(alerts).toEqual([]);
  });
});
