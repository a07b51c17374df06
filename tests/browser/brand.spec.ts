import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Page } from 'playwright/test';
import { FEATURES, type Features, isPageOn } from '#contract/features.ts';
import { parseConfig } from '#server/config.ts';
import { launchHouseGame } from '#tests/support/launch-house-game.ts';
import { deployStaticSite } from '#tests/support/static-site.ts';
import { expect, test } from './fixtures.ts';

const FOLDER = resolve('examples/ember');
const written = readFileSync(`${FOLDER}/config.json`, 'utf8');
const EMBER = JSON.parse(written, (_, value) =>
  /^[\w-]+\.(svg|png)$/.test(value) ? resolve(FOLDER, value) : value,
);
const ORANGE = 'rgb(255, 138, 61)';
const CREDIT = /Pitchside is open-source software\./g;

const accentOf = (page: Page) =>
  page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue('--color-accent'));

async function visit(page: Page, path: string): Promise<void> {
  await page.evaluate((address) => history.pushState(null, '', address), `/en${path}`);
  await expect(page.locator('main[data-page]')).toBeVisible();
  await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
}

async function expectNoLinkToWhatIsOff(page: Page, features: Features): Promise<void> {
  const paths = await page
    .locator('a[href^="/en/"]')
    .evaluateAll((all) => all.map((link) => link.getAttribute('href')));

  expect(paths.filter((path) => !isPageOn(String(path).slice('/en'.length), features))).toEqual([]);
}

test.describe('the example brand', () => {
  test.use({ config: EMBER });

  test('shows from the first paint, and ours shows nowhere but in the credit', async ({
    site,
    page,
    feed,
    player,
    server,
  }) => {
    await feed.addMatch({ isLive: true });
    expect(await (await fetch(`${server.url}/en/live`)).text()).toMatch(
      /^(?!.*Pitchside)(?=.*<title>[^<]*Emberbet).*#ff8a3d/s,
    );

    await site.open('/fr/live');
    await expect(page).toHaveURL(/\/en\/live$/);
    await expect(page.getByRole('combobox', { name: 'Language' }).getByRole('option')).toHaveCount(3);
    await expect(page.getByRole('contentinfo')).toContainText(/21\+.*Emberbet is an invented brand/);

    const screens = ['/', '/sport', '/live', '/casino', '/casino/providers', '/live-casino', '/promotions'];
    for (const path of [...screens, '/house-rules', '/terms-and-conditions', '/frequently-asked-questions']) {
      await visit(page, path);
      await expect(page).toHaveTitle(/Emberbet/);
      expect((await page.content()).replace(CREDIT, ''), path).not.toContain('Pitchside');
      await expectNoLinkToWhatIsOff(page, parseConfig(EMBER).features);
    }

    const devtools = await page.context().newCDPSession(page);
    const manifest = await devtools.send('Page.getAppManifest', {});
    expect(manifest.errors).toEqual([]);
    expect(JSON.parse(manifest.data ?? '')).toMatchObject({ name: 'Emberbet', theme_color: '#231125' });
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    await page.goto(new URL(await launchHouseGame(player, 'roulette', true), server.url).href);
    await expect(page.getByRole('button').first()).toBeVisible();
    expect(await page.content()).not.toContain('Pitchside');
    expect(await accentOf(page)).toBe('#ff8a3d');
  });

  test('works as static files, and its chat loads after the first price', async ({
    site,
    page,
    feed,
    server,
  }) => {
    const scriptUrl = `${server.url}/chat.js`;
    const host = await deployStaticSite(
      parseConfig({ ...EMBER, backend: { api: server.url }, liveChat: { scriptUrl } }),
    );
    await server.restart({ config: { ...EMBER, allowedOrigins: [host.url] } });
    await feed.addMatch({ isLive: true });
    const body = 'window.pricesAtChat = document.querySelectorAll("[data-odd-id]").length';
    await page.route(scriptUrl, (route) => route.fulfill({ contentType: 'text/javascript', body }));

    await page.goto(`${host.url}/en/live`);
    await expect(site.button('Sign in')).toHaveCSS('background-color', ORANGE);
    await expect(page.getByRole('banner').locator('img')).not.toHaveJSProperty('naturalWidth', 0);
    await expect.poll(() => page.evaluate('window.pricesAtChat')).toBeGreaterThan(0);
    const { data } = await (await fetch(`${host.url}/version.json`)).json();
    await expect(page.locator('meta[name=version]')).toHaveAttribute('content', data);

    await page.close();
    await host.stop();
  });
});

test.describe('with every feature off', () => {
  const features = Object.fromEntries(FEATURES.map((name) => [name, false])) as Features;
  test.use({ config: { features } });

  test('nothing leads to one, nothing asks for one, and no chat is loaded', async ({
    site,
    page,
    feed,
    player,
    server,
  }) => {
    const refused: string[] = [];
    page.on('response', (response) => response.status() === 404 && refused.push(response.url()));
    const { winner } = await feed.addMatch();
    await player.bet([winner.pick('home')]);
    await site.open('/en');
    await site.tab('Pending');
    await expect(site.tickets).toHaveCount(1);
    await expect(site.panel).not.toContainText('Cash out');

    for (const path of ['/', '/sport', '/frequently-asked-questions']) {
      await visit(page, path);
      await expectNoLinkToWhatIsOff(page, features);
    }
    for (const path of [
      '/casino',
      '/live-casino',
      '/esports',
      '/blog',
      '/promotions',
      '/agent-management/users',
    ]) {
      await visit(page, path);
      await expect(page.locator('main')).toHaveAttribute('data-page', 'not-found');
      expect((await fetch(`${server.url}/en${path}`)).status, path).toBe(404);
    }

    await page.setViewportSize({ width: 360, height: 740 });
    await expect(page.getByRole('navigation').last()).not.toContainText(/Casino|Bonus/);
    await page.evaluate(() => history.pushState(null, '', '/en/deposit'));
    await expect(page.getByRole('dialog').getByRole('textbox', { name: /Amount/ })).toBeVisible();
    await expect(page.getByRole('dialog')).not.toContainText(/bonus|casino/i);
    expect(refused).toEqual([]);
    await expect(page.locator('script[src]')).toHaveCount(1);
  });
});
