import type { Locator, Page } from 'playwright/test';
import { addCode, claimBonus, fundsOf } from '#tests/support/bonuses.ts';
import { IBAN } from '#tests/support/cashier.ts';
import { expectAccessible } from './axe.ts';
import { expect, test } from './fixtures.ts';
import type { Site } from './site.ts';

test.use({
  config: { payments: { sandboxStepMs: 20, approveAfterMs: 0 } },
  contextOptions: { reducedMotion: 'reduce' },
});

const dialog = (page: Page, name: string): Locator => page.getByRole('dialog', { name, exact: true });
const list = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true });
const bonusMoney = (page: Page): Locator => page.locator('[data-bonus-money]').first();

async function openTab(site: Site, name: string): Promise<void> {
  await site.balance.click();
  await site.button('Cashier').click();
  await site.page
    .getByRole('navigation', { name: 'Account', exact: true })
    .getByRole('button', { name })
    .click();
}

async function claim(site: Site, code: string): Promise<void> {
  const form = dialog(site.page, 'Claim Bonus');
  await form.getByLabel('Bonus code').fill(code);
  await form.getByRole('button', { name: 'Claim' }).click();
}

async function fillWithdrawal(site: Site, amount: string, Password: string): Promise<void> {
  await site.button('Bank transfer').click();
  const fields = {
    Amount: amount,
    AccountName: 'Zoë',
    IBAN,
    BankCode: 'COBADEFFXXX',
    BankName: 'Testbank',
    Password,
  };
  for (const [name, text] of Object.entries(fields))
    await site.page.locator(`dialog [name=${name}]`).fill(text);
}

const send = (page: Page): Promise<void> =>
  page.locator('[data-account-tab] form [type=submit]').first().click();

test('a bonus is claimed, wagered, released and withdrawn', async ({ site, page, server, feed, context }) => {
  const player = await server.addPlayer({ balance: '10' });
  const [name = '', value = ''] = player.cookie.split('=');
  await context.addCookies([{ name, value, url: server.url }]);
  const code = await addCode(server, { Amount: '20', WageringMultiple: 2 });
  const [first, second] = [await feed.addMatch(), await feed.addMatch()];

  await site.open('/en/open-modal/claim-bonus');
  await claim(site, 'NOPE');
  await expect(dialog(page, 'Error claiming bonus')).toContainText('There is no bonus with this code.');
  await expectAccessible(page, 'a failed claim');
  await site.button('OK').click();
  await claim(site, code);
  await expect(page.getByRole('dialog')).toContainText('Bonus code successfully activated!');
  await site.button('Ok').click();
  await expect(bonusMoney(page)).toHaveText('Bonus 20.00');

  await page.getByRole('banner').getByRole('link', { name: 'Sport', exact: true }).click();
  await site.pick(first.winner.oddId('home'));
  await site.field('Stake').fill('25');
  await expect(site.figure('Paid with bonus money')).toHaveText('15.00 EUR');
  await site.place();
  await first.finish(1, 0);
  await expect(site.balance).toHaveText('20.00 EUR');
  await expect(bonusMoney(page)).toHaveText('Bonus 35.00');

  await openTab(site, 'Withdraw');
  await fillWithdrawal(site, '20', player.password);
  await send(page);
  await expect(
    page.getByRole('checkbox', { name: 'I agree to forfeit 35.00 EUR' }),
  ).toHaveAccessibleDescription(/finish the wagering/);

  await site.button('Bonuses').click();
  await expect(list(page, 'Your bonuses')).toContainText('25.00 of 40.00 EUR');
  await player.bet([second.winner.pick('home')], { Stake: '15' });
  await second.finish(1, 0);
  await expect(list(page, 'Your bonuses')).toContainText('35.00 EUR became cash');

  await site.button('Withdraw').click();
  await fillWithdrawal(site, '70', player.password);
  await send(page);
  await expect(dialog(page, 'Payment process')).toContainText('Completed');
  await expect(site.balance).toHaveText('0.00 EUR');
});

test('a bonus never names a smaller deposit than the method takes', async ({ site, page, player: _ }) => {
  const bonus = page.getByRole('region', { name: 'Bonus with this deposit' });
  await site.open();
  await site.button('Deposit').click();
  await expect(bonus).toContainText('deposit 10 EUR or more');

  await page.getByRole('dialog').getByText('Bitcoin', { exact: true }).first().click();
  await expect(bonus).toContainText('deposit 16 EUR or more');
});

test('the welcome code leads to a deposit, and a withdrawal forfeits what it showed', async ({
  site,
  page,
  player,
  server,
}) => {
  await site.open('/en/promotions');
  await expect(page.locator('[data-offer=WELCOME]')).toContainText('100% up to 1,000 EUR');
  await site.button('Claim Bonus').click();
  await claim(site, 'welcome');
  await dialog(page, 'Error claiming bonus').getByRole('button', { name: 'Deposit' }).click();

  const form = page.locator('[data-account-tab=deposit] form').first();
  await expect(form.getByLabel('Bonus code (optional)')).toHaveValue('welcome');
  const card = {
    Amount: '50',
    AccountHolderLastName: 'Byrne',
    AccountNumber: '4242424242424242',
    SecurityCode: '737',
  };
  for (const [name, text] of Object.entries(card)) await form.locator(`[name=${name}]`).fill(text);
  await form.getByLabel('Month').selectOption('12');
  await form.getByLabel('Year').selectOption({ index: 5 });
  await form.getByRole('checkbox').check();
  await send(page);
  await expect(bonusMoney(page)).toHaveText('Bonus 50.00');
  await site.button('Ok').click();

  await site.button('Withdraw').click();
  await fillWithdrawal(site, '20', player.password);
  await page.getByRole('checkbox', { name: 'I agree to forfeit 50.00 EUR' }).check();
  await player.call('POST /api/bonus/claim', { BonusCode: await addCode(server) });
  const agreement = page.getByRole('checkbox', { name: 'I agree to forfeit 150.00 EUR' });
  await expect(agreement).not.toBeChecked();
  await agreement.check();
  await send(page);
  await expect(site.balance).toHaveText('1,030.00 EUR');
  await expect(page.locator('[data-bonus-money]')).toHaveCount(0);
});

test('a free bet goes from the promotions page to the slip, and the wheel pays its prize', async ({
  site,
  page,
  player,
  feed,
}) => {
  const match = await feed.addMatch();
  const widget = page.locator('[data-loyalty-widget]');
  await player.bet([match.winner.pick('away')], { Stake: '40' });
  await player.call('POST /api/bonus/cancel', {
    Id: (await player.call('GET /api/bonus/freeBetsActive')).Bonuses[0]?.Id ?? 0,
  });

  await site.open('/en/promotions');
  await page.locator('[data-offer=FREEBET]').getByRole('button', { name: 'Claim' }).click();
  await site.button('Ok').click();
  await site.button('Your bonuses').click();
  await list(page, 'Free bets').getByRole('link', { name: 'Find a bet' }).click();
  await site.pick(match.winner.oddId('draw'));
  await page.getByRole('checkbox', { name: /free bet/i }).check();
  await site.place();
  await match.finish(1, 1);
  await expect(site.balance).toHaveText('970.00 EUR');
  await expect(widget).toContainText('40 points');

  // The first answer is lost, so the second try must be the same spin.
  await page.route('**/api/loyalty/spin', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await widget.click();
  await site.button('Spin (1 left)').click();
  await expect(page.getByRole('alert')).toContainText('No answer came');
  const [answer] = await Promise.all([
    page.waitForResponse('**/api/loyalty/spin'),
    site.button('Spin (1 left)').click(),
  ]);
  const prize = (await page.getByText(/^Your prize/).innerText()).replace('Your prize: ', '');
  await expect(page.locator('[data-wheel]')).toHaveCSS(
    'rotate',
    `${360 - (await answer.json()).Segment * 45}deg`,
  );
  await expect(site.button('No spins left')).toBeDisabled();
  await expectAccessible(page, 'the wheel');

  await page.route('**/api/bonus/freeBetsAppended', (route) =>
    route.fulfill({ status: 409, json: { Name: 'BonusUnavailable', Message: 'Not now.' } }),
  );
  await site.button('See it in Bonuses').click();
  await expect(page.locator('[data-bonus-id]', { hasText: 'Active' })).toContainText([prize]);
  await expect(list(page, 'Free bet history')).toContainText('FREEBET');
  await expect(list(page, 'Free bets awaiting a deposit')).toContainText('Not now.');

  await page.keyboard.press('Escape');
  await site.balance.click();
  await site.button('Sign out').click();
  await expect(widget).toHaveText('');
  await widget.click();
  await expect(site.button('Sign in to spin')).toBeVisible();
});

test('free spins play in the house slot, cost nothing, and win cash', async ({
  site,
  page,
  server,
  player,
}) => {
  await claimBonus(server, player, { Kind: 'free-spins', Amount: '0.20', Spins: 2 });
  await site.open('/en/open-modal/bonuses');
  await list(page, 'Free spins').getByRole('link', { name: 'Play Orchard Bells' }).click();
  await site.button('Play for real').click();

  const frame = page.frameLocator('iframe');
  for (const left of [2, 1])
    await frame.getByRole('button', { name: new RegExp(`Free spin.*${left} left`) }).click();
  await expect(frame.getByRole('button', { name: /^Spin/ })).toBeEnabled();

  const { Items } = await player.call('GET /api/profile/history/rounds');
  expect(Items).toMatchObject(Array(2).fill({ Stake: '0.00', Status: 'closed' }));
  const cash = Items.reduce((sum, { Win }) => sum + Number(Win), 1000).toFixed(2);
  expect(await fundsOf(player)).toBe(`${cash} of ${cash}`);
  expect((await player.call('GET /api/bonus/freeSpins')).Bonuses).toMatchObject([
    { End: 'used', SpinsLeft: 0 },
  ]);
});
