import type { Request } from 'playwright/test';
import { expect, test } from './fixtures.ts';

const CHECKING = 'Checking your bet';

test.beforeEach(async ({ site, feed, player }) => {
  const { winner } = await feed.addMatch();
  await site.open();
  await site.pick(winner.oddId('home'));
  await site.field('Stake').fill('10');
  expect(await player.tickets()).toEqual([]);
});

test('a reply lost after Place ends with exactly one bet', async ({ site, player, page }) => {
  await page.route('**/placeBet', (route) => route.fetch().then(() => route.abort()));
  await page.route('**/betslip/status*', (route) => route.abort());
  await site.placeButton.click();
  await expect(site.panel).toContainText(CHECKING);
  await expect(site.button('Placing…')).toBeDisabled();

  await page.unroute('**/betslip/status*');
  await expect(site.panel).toContainText('Bet placed.');
  expect(await player.tickets()).toHaveLength(1);
  await expect(site.balance).toHaveText('990.00 EUR');
});

test('a rate limit is taken for a refusal only once no copy of the bet can stand', async ({
  site,
  player,
  page,
}) => {
  const limited = { status: 429, json: { Name: 'TooManyAttempts', Message: '', Limit: '1' } };
  await page.route('**/placeBet', (route) => route.fulfill(limited), { times: 1 });
  await site.placeButton.click();
  await expect(page.getByRole('alert')).toContainText('Too many attempts');
  expect(await player.tickets()).toEqual([]);

  // A proxy sends it twice, and passes on the second answer.
  await page.route('**/placeBet', (route) => route.fetch().then(() => route.fulfill(limited)));
  await site.place();
  expect(await player.tickets()).toHaveLength(1);
  await expect(site.balance).toHaveText('990.00 EUR');
});

test('a request that arrives after the page gave it up places nothing', async ({ site, player, page }) => {
  let lost: Request | undefined;
  await page.route('**/placeBet', (route) => {
    lost = route.request();
    return route.abort();
  });
  await site.placeButton.click();
  await expect(page.getByRole('alert')).toContainText('no money moved');

  const late = await player.refusal('POST /api/betslip/placeBet', lost?.postDataJSON());
  expect(late.Name).toBe('RequestWithdrawn');

  await page.unroute('**/placeBet');
  await site.place();
  expect(await player.tickets()).toHaveLength(1);
});

test('a tab closed before the reply leaves one bet, which the next tab shows', async ({
  site,
  player,
  page,
}) => {
  await page.route('**/placeBet', (route) => void route.fetch().catch(() => {}));
  await site.placeButton.click();
  await expect.poll(() => player.balance()).toBe('990.00');
  await page.close();

  const next = await site.inNewTab();
  await expect(next.panel).toContainText('Bet placed.');
  await next.button('Done').click();
  await expect(next.panel).toContainText('Your betslip is empty');
  expect(await player.tickets()).toHaveLength(1);
});

test('a double click places one bet', async ({ site, player }) => {
  await expect(site.placeButton).toBeEnabled();
  await site.placeButton.evaluate((button: HTMLElement) => {
    button.click();
    button.click();
  });

  await expect(site.panel).toContainText('Bet placed.');
  expect(await player.tickets()).toHaveLength(1);
});

test('tapping on where Place was, however often, places no more', async ({ site, player, page }) => {
  const { x = 0, y = 0 } = (await site.placeButton.boundingBox()) ?? {};
  await site.place();

  await expect(async () => {
    await page.mouse.click(x + 20, y + 20);
    await expect(site.panel).toContainText('Your betslip is empty', { timeout: 100 });
  }).toPass({ intervals: [100] });
  expect(await player.tickets()).toHaveLength(1);
});

test('an ended session costs no slip', async ({ site, context, page }) => {
  await context.clearCookies();
  await site.placeButton.click();
  await expect(page.getByRole('alert')).toContainText('Your session has ended');

  await site.button('Sign in to bet').click();
  await site.button('Use the demo account').click();
  await site.place();
  await expect(site.balance).toHaveText('990.00 EUR');
});
