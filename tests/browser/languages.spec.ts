import { readFileSync } from 'node:fs';
import type { Page } from 'playwright/test';
import { TRANSLATIONS_PATH } from '#contract/translations.ts';
import { expect, test } from './fixtures.ts';

function text(code: string, area: string, key: string): string {
  const texts = JSON.parse(readFileSync(`public/locales/${code}/${area}.json`, 'utf8'));

  return key.split('.').reduce((tree, name) => tree[name], texts);
}

const switcher = (page: Page) => page.locator('select:has(option[value=ko-KR])');

test.describe('in a Brazilian browser', () => {
  test.use({ locale: 'pt-BR' });

  test('an address leads to the nearest, the saved or the browser’s language', async ({ site, page }) => {
    async function expectLanding(typed: string, path: string, tag: string) {
      await site.open(typed);
      await expect(page).toHaveURL(site.url + path);
      await expect(page.locator('html')).toHaveAttribute('lang', tag);
    }

    await expectLanding('/', '/pt', 'pt-PT');
    await expectLanding('/zh-TW/sport', '/cn/sport', 'zh-Hant');
    await expect(
      page.getByRole('link', { name: text('zh-CHT', 'shell', 'nav.casino') }).first(),
    ).toBeVisible();

    await expect(switcher(page).locator('option')).toHaveCount(9);
    await switcher(page).selectOption('ko-KR');
    await expect(page).toHaveURL(`${site.url}/ko/sport`);
    await expect(page.locator('body')).toHaveCSS('word-break', 'keep-all');
    await expectLanding('/live', '/ko/live', 'ko-KR');
    await expectLanding('/au/live', '/en/live', 'en-US');
  });
});

test('a change waits for the bet in flight, and the account and the slip keep theirs', async ({
  site,
  feed,
  page,
  player,
}) => {
  const [first, second] = [await feed.addMatch(), await feed.addMatch()];
  await site.open();
  await site.pick(first.winner.oddId('home'));
  await site.field('Stake').fill('10');

  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/api/betslip/place*', (route) => held.then(() => route.continue()));
  await site.placeButton.click();
  await switcher(page).selectOption('de-DE');
  await expect(page.getByText('The language will change as soon as')).toBeVisible();
  await expect.poll(() => player.call('GET /api/settings/language', {})).toEqual({ Code: 'de-DE' });
  await expect(page).toHaveURL(`${site.url}/en/sport`);

  release();
  await expect(page).toHaveURL(`${site.url}/de/sport`);
  await expect(site.balance).toHaveText('990,00 EUR');
  await expect(site.selections).toHaveCount(0);

  await site.pick(second.winner.oddId('away'));
  const stake = page.locator('input[form="slip-form"]');
  await stake.fill('1.002,5');
  await switcher(page).selectOption('ko-KR');
  await expect(page).toHaveURL(`${site.url}/ko/sport`);
  await expect(stake).toHaveValue('1002.50');
  await expect(site.price(second.winner.oddId('away'))).toHaveAttribute('aria-pressed', 'true');
});

test('Russian alone is fetched, and names, search and refusals are in it', async ({
  site,
  feed,
  page,
  player: _,
}) => {
  const russian = (area: string, key: string) => text('ru-RU', area, key);
  const match = await feed.addMatch({ category: 'Spain', home: 'Germany', away: 'Brazil' });
  await feed.addMatch({ sport: 'basketball', category: 'Spain' });
  const addresses: string[] = [];
  page.on('request', (request) => addresses.push(request.url()));

  await site.open('/ru/sport/search');
  await page.getByRole('searchbox').fill(`${russian('names', 'sport.soccer')} Испания`);
  await site.expectListed(match);
  await expect(site.match(match)).toContainText('Германия');

  const fetched = addresses.filter((address) => address.includes(TRANSLATIONS_PATH));
  expect(new Set(fetched.map((address) => new URL(address).searchParams.get('lang')))).toEqual(
    new Set(['ru-RU']),
  );
  expect(fetched.filter((address) => address.includes('shell'))).toHaveLength(1);
  expect(
    addresses.filter((address) => /\/locales\/|\/assets\/(sport|betting)-\w+\.js/.test(address)),
  ).toEqual([]);
  const firstBy = await page.evaluate(
    () =>
      performance.getEntriesByType('resource').find(({ name }) => name.includes('areas=shell'))
        ?.initiatorType,
  );
  expect(firstBy).toBe('link');

  await site.open('/ru/promotions');
  await site.button(russian('bonuses', 'bonus.claim.title')).click();
  await site.field(russian('bonuses', 'bonus.claim.field')).fill('NOPE');
  await page.keyboard.press('Enter');
  await expect(page.getByText(russian('server', 'server.noSuchCode'))).toBeVisible();
});

test('without the localisation call, the site’s own files give the language', async ({ site, page }) => {
  await page.route(`**${TRANSLATIONS_PATH}*`, (route) => route.fulfill({ status: 404 }));
  await site.open('/es/sport');

  await expect(
    page.getByRole('link', { name: text('es-ES', 'shell', 'nav.liveCasino') }).first(),
  ).toBeVisible();
  await expect(page.getByRole('combobox', { name: text('es-ES', 'sport', 'menu.language') })).toBeVisible();
});
