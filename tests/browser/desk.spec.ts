import type { Browser } from 'playwright/test';
import betting from '#public/locales/en-US/betting.json' with { type: 'json' };
import type { TestServer } from '#tests/support/test-server.ts';
import { expectAccessible } from './axe.ts';
import { expect, test } from './fixtures.ts';
import { Site } from './site.ts';

// The built-in trader would answer at once, if the desk were not open.
test.use({ config: { trader: { answerMs: 0 } } });

/** In a browser of its own, since a browser has one session. */
async function openDesk(browser: Browser, server: TestServer, errors: unknown[]): Promise<Site> {
  const staff = await server.addPlayer({ isStaff: true });
  const [name = '', value = ''] = staff.cookie.split('=');
  const context = await browser.newContext();
  context.on('weberror', (error) => errors.push(error.error()));
  await context.addCookies([{ name, value, url: server.url }]);

  const desk = new Site(await context.newPage(), server.url);
  await desk.open('/en/house-rules');
  await desk.balance.click();
  await desk.button('Staff desk').click();
  return desk;
}

test("a trader's offer is accepted in another browser, where a suspension and a resettlement show too", async ({
  site,
  feed,
  player,
  server,
  browser,
}) => {
  const match = await feed.addMatch({ home: 'Avon', away: 'Bray' });
  const home = match.winner.oddId('home');
  const errors: unknown[] = [];
  const desk = await openDesk(browser, server, errors);
  const section = (name: string | RegExp) =>
    desk.page.getByRole('navigation', { name: 'Desk' }).getByRole('link', { name });
  const dialog = desk.page.getByRole('dialog');
  const market = desk.page.locator(`[data-market-id="${match.winner.id}"]`);

  await test.step('the offer', async () => {
    await section('Referred bets').click();
    await expect(desk.page.getByText('while a desk is open')).toBeVisible();
    await site.open();
    await site.pick(home);
    await site.field('Stake').fill('600');
    await site.placeButton.click();

    await expect(section('Referred bets')).toHaveText('Referred bets1');
    await desk.button('Offer').click();
    await desk.field('Total stake').fill('550');
    await desk.field('Decimal price').fill('2.50');
    await desk.button('Send offer').click();
    await expect(dialog.getByRole('alert')).toHaveText('Must not be above the 2.00 asked for.');
    await expectAccessible(desk.page, 'an offer');
    await desk.field('Decimal price').fill('1,8');
    await desk.button('Send offer').click();
    await expect(desk.page.getByText('The player is deciding on 550.00 EUR at 1.80.')).toBeVisible();

    await site.button('Accept offer').click();
    await expect(site.tickets).toHaveAttribute('data-standing', 'open');
    await expect(site.balance).toHaveText('450.00 EUR');
  });

  await test.step('the liability and the suspension', async () => {
    await section('Liability').click();
    await desk.page.getByRole('link', { name: 'Avon v Bray' }).click();
    await expect(market.getByRole('row', { name: 'Avon' })).toContainText('550.00 EUR990.00 EUR440.00 EUR');

    await market.getByRole('button', { name: 'Suspend' }).click();
    await expect(site.price(home)).toBeDisabled();
    await market.getByRole('button', { name: 'Reopen' }).click();
    await expect(site.price(home)).toBeEnabled();
  });

  await test.step('the resettlement', async () => {
    await match.finish(0, 1);
    await expect(site.tickets).toHaveAttribute('data-standing', 'lost');
    await section('Liability').click();
    await desk.button('Settled bets').click();
    await desk.page.getByRole('link', { name: 'Avon v Bray' }).click();

    await market.getByRole('button', { name: 'Resettle' }).click();
    await dialog.getByLabel('Avon', { exact: true }).selectOption('Won');
    await dialog.getByLabel('Bray', { exact: true }).selectOption('Lost');
    await desk.field('Reason').fill('The feed swapped the teams');
    await dialog.getByRole('button', { name: 'Resettle' }).click();
    await expect(site.balance).toHaveText('1,440.00 EUR');

    await site.balance.click();
    await site.button('Cashier').click();
    await site.button('Sports History').click();
    const history = site.page.locator('[data-account-tab="sportsHistory"]');
    await history.locator('[data-history-ticket]').click();
    await expect(history.locator('[data-ticket-id]')).toHaveAttribute('data-standing', 'won');
    await expect(history).toContainText(betting.ticket.resettled);
    expect(await player.tickets()).toMatchObject([{ Payout: '990.00' }]);

    await section('Audit log').click();
    await expect(desk.page.getByRole('row', { name: 'Market resettled' })).toContainText(
      'The feed swapped the teams',
    );
  });

  await desk.page.context().close();
  expect(errors).toEqual([]);
});
