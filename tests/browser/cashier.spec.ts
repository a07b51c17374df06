import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright/test';
import { IBAN, paymentsOf } from '#tests/support/cashier.ts';
import { expectAccessible } from './axe.ts';
import { expect, PHONE, test } from './fixtures.ts';
import type { Site } from './site.ts';

test.use({ config: { payments: { sandboxStepMs: 20, approveAfterMs: 600_000 } } });

const PASSWORD = 'seven green lanterns';

const dialog = (page: Page, name: string): Locator => page.getByRole('dialog', { name, exact: true });
const form = (page: Page): Locator => page.locator('[data-account-tab] form').first();
const field = (page: Page, label: string): Locator => form(page).getByLabel(label, { exact: true });
const send = (page: Page): Promise<void> => form(page).locator('[type=submit]').click();

function showTab({ page }: Site, name: string): Promise<void> {
  return page
    .getByRole('navigation', { name: 'Account', exact: true })
    .getByRole('button', { name, exact: true })
    .click();
}

async function openAccount(site: Site, tab: string): Promise<void> {
  await site.balance.click();
  await site.button('Cashier').click();
  await showTab(site, tab);
}

async function register(site: Site, currency: string): Promise<void> {
  const input = (name: string): Locator => site.page.locator(`dialog [name=${name}]`);
  const login = {
    Email: 'Zoe@Example.com',
    UserName: 'zoe',
    Password: PASSWORD,
    PasswordConfirmation: PASSWORD,
  };
  const person = { FirstName: 'Zoë', LastName: 'O’Néill', Address: '1 Mill Lane', City: 'Cork' };
  const chosen = {
    BirthDay: '2',
    BirthMonth: '3',
    BirthYear: '1990',
    Gender: 'Female',
    Country: 'IE',
    Currency: currency,
  };

  await site.open('/en/open-modal/register');
  for (const [name, text] of Object.entries(login)) await input(name).fill(text);
  await site.button('Continue').click();
  for (const [name, text] of Object.entries(person)) await input(name).fill(text);
  for (const [name, value] of Object.entries(chosen)) await input(name).selectOption({ value });
  await site.button('Continue').click();
  for (const name of ['AgreeWithTerms', 'AgreeWithPrivacyPolicy']) await input(name).check();
  await site.button('Create account').click();
}

/** Opens one of the provider's pages, which come in a new tab. */
async function follow(page: Page, link: Locator): Promise<Page> {
  const [opened] = await Promise.all([page.waitForEvent('popup'), link.click()]);
  await expect(opened.getByRole('banner')).toContainText('no real money moves');

  return opened;
}

async function expectOutcome(page: Page, text: string): Promise<void> {
  const progress = dialog(page, 'Payment process');
  await expect(progress).toContainText(text);
  await progress.getByRole('button', { name: 'Ok' }).click();
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 740 } });

  const JOURNEYS = {
    EUR: {
      stake: '10.33',
      withdrawn: '40.01',
      balances: ['100.50', '90.17', '109.48', '69.47'],
      net: '+8.98 EUR',
      ledger: { cash: '6947', reserved: '0', sportsbook: '-898', payments: '-6049' },
      async deposit(site: Site) {
        const { page } = site;
        await field(page, 'Amount').fill('100.50');
        await field(page, 'Cardholder’s last name').fill('O’Néill');
        await field(page, 'Card number').fill('4242 4242 4242 4241');
        await field(page, 'Month').selectOption('12');
        await field(page, 'Year').selectOption({ index: 14 });
        await field(page, 'Security code').fill('737');
        await form(page).getByRole('checkbox').check();
        await send(page);
        await expect(field(page, 'Card number')).toHaveAccessibleDescription(/not valid/);

        await field(page, 'Card number').fill('4242 4242 4242 4242');
        const [request] = await Promise.all([page.waitForRequest('**/api/deposit/create'), send(page)]);
        expect(request.postData()).not.toMatch(/4242.?4242|"737"/);
        await expectOutcome(page, '100.50 EUR was added');
      },
      async chooseAccount(site: Site) {
        await site.button('Bank transfer').click();
        await field(site.page, 'Account holder').fill('김 민준');
        await field(site.page, 'IBAN').fill(IBAN.toLowerCase());
        await field(site.page, 'BIC (SWIFT code)').fill('COBADEFFXXX');
        await field(site.page, 'Bank name').fill('Testbank');
      },
    },
    BTC: {
      stake: '0.00012345',
      withdrawn: '0.00050001',
      balances: ['0.00123456', '0.00111111', '0.00134196', '0.00084195'],
      net: '+0.0001074 BTC',
      ledger: { cash: '84195', reserved: '0', sportsbook: '-10740', payments: '-73455' },
      async deposit(site: Site) {
        const { page } = site;
        await expect(page.getByText('Never send real coins')).toBeVisible();
        await expect(page.locator('code')).toHaveText(/^tb1q/);
        await expect(site.button('Skrill')).toHaveCount(0);

        const faucet = await follow(page, page.getByRole('link', { name: 'Send test coins' }));
        await faucet.getByLabel('Amount').fill('0.00123456');
        await faucet.getByRole('button', { name: 'Send' }).click();
        await expect(page.locator('[data-payment-id]')).toHaveAttribute('data-status', 'completed');
        await faucet.close();
      },
      chooseAccount: ({ page }: Site) =>
        field(page, 'Bitcoin address').fill(' tb1qw508d6qejxtdg4y5r3zarvary0c5xw7kxpjzsx '),
    },
  };

  for (const [currency, journey] of Object.entries(JOURNEYS)) {
    test(`from registration to history in ${currency}`, async ({ site, feed, server, page }) => {
      test.slow();
      const match = await feed.addMatch();
      await match.winner.setPrices({ home: 1.87 });
      const [deposited, staked, won, left] = journey.balances;
      await register(site, currency);
      await site.button('Deposit & Bet Now').click();
      await expect(page.getByRole('complementary', { name: /limit/i })).toBeVisible();

      await journey.deposit(site);
      await page.goBack();
      await expect(site.balance).toContainText(deposited);

      await site.open();
      await site.pick(match.winner.oddId('home'));
      await page
        .getByRole('navigation')
        .getByRole('button', { name: /Betslip/ })
        .click();
      await site.field('Stake').fill(journey.stake);
      await site.place();
      await page.goBack();
      await expect(site.balance).toContainText(staked);
      await match.finish(1, 0);
      await expect(site.balance).toContainText(won);

      await openAccount(site, 'Withdraw');
      await journey.chooseAccount(site);
      await field(page, 'Amount').fill(journey.withdrawn);
      await field(page, 'Your password').fill(PASSWORD);
      await send(page);
      await expect(dialog(page, 'Payment process')).toContainText('is reserved');
      await expectAccessible(page, 'payment process');
      await server.sql
        .updateTable('payments')
        .set({ due_at: new Date() })
        .where('kind', '=', 'withdrawal')
        .execute();
      await expectOutcome(page, 'was paid out');

      await showTab(site, 'Sports History');
      await expect(page.getByRole('region', { name: 'Win / loss' })).toContainText(journey.net);
      await page.locator('[data-history-ticket]').click();
      await expect(site.tickets).toHaveAttribute('data-standing', 'won');

      await showTab(site, 'Transaction History');
      await expect(page.locator('[data-status=completed]')).toHaveCount(2);
      await site.button('Account history').click();
      await expect(page.locator('tbody td:last-child')).toHaveText([left, won, staked, deposited]);
      expect(
        await page.locator('[data-account-tab]').evaluate((tab) => tab.scrollWidth - tab.clientWidth),
      ).toBe(0);

      const sums = await server.sql
        .selectFrom('ledger_entries')
        .innerJoin('accounts', 'accounts.id', 'account_id')
        .innerJoin('ledger_transactions', 'ledger_transactions.id', 'transaction_id')
        .select(({ fn }) => ['accounts.kind', fn.sum('amount').as('sum')])
        .where('ledger_transactions.kind', '<>', 'play-money')
        .groupBy('accounts.kind')
        .execute();
      expect(Object.fromEntries(sums.map(({ kind, sum }) => [kind, sum]))).toEqual(journey.ledger);
    });
  }
});

test('a hosted page, a lost reply, a transfer, a cancelled withdrawal and an export', async ({
  site,
  player,
  page,
}) => {
  await site.open('/en/deposit');
  await expect(site.button('CoinsPaid')).toHaveCount(0);
  await expect(site.button('PurplePay')).toHaveAttribute('title', 'EUR Cards cannot be processed');

  await site.button('PurplePay').click();
  await field(page, 'Country').selectOption('BR');
  await field(page, 'Currency').selectOption('BRL');
  await field(page, 'Country').selectOption('DE');
  await expect(field(page, 'Currency')).toHaveValue('');

  await site.button('Skrill').click();
  await site.button('30').click();
  await field(page, 'Bonus code (optional)').fill('NOPE');
  await form(page).getByRole('checkbox').check();
  await send(page);
  await expect(field(page, 'Bonus code (optional)')).toHaveAccessibleDescription(/no bonus with this code/);
  await field(page, 'Bonus code (optional)').clear();

  // The request arrives, its reply does not, and the page is reloaded before it can ask.
  await page.route('**/api/deposit/create', () => {}, { times: 1 });
  const [request] = await Promise.all([page.waitForRequest('**/api/deposit/create'), send(page)]);
  await player.call('POST /api/deposit/create', request.postDataJSON());
  await page.reload();
  const hosted = await follow(page, dialog(page, 'Payment process').getByRole('link'));
  await hosted.getByRole('button', { name: 'Approve, and repeat the callback' }).click();
  await expectOutcome(page, '30.00 EUR was added');
  await hosted.close();

  await site.button('Link X1 wallet').click();
  await site.field('Amount to transfer').fill('120');
  await site.button('Transfer').click();
  await expect(dialog(page, 'Transfer: 120.00 EUR')).toContainText('Are you sure you want to transfer?');
  await expectAccessible(page, 'transfer');
  await site.open('/en/open-modal/transfer');
  await site.button('Yes').click();
  await expectOutcome(page, '120.00 EUR was added');
  await openAccount(site, 'Deposit');
  await expect(page.getByRole('region', { name: 'X1 wallet' })).toContainText('380.00 EUR');

  await showTab(site, 'Withdraw');
  await site.button('Fill in 1,150.00 EUR').click();
  await field(page, 'Card number').fill('5555 5555 5555 4444');
  await field(page, 'Your password').fill('wrong');
  await send(page);
  await expect(field(page, 'Your password')).toHaveAccessibleDescription(/wrong/);
  await field(page, 'Your password').fill(player.password);
  await send(page);
  await expectOutcome(page, '1,150.00 EUR is reserved');
  await expect(site.balance).toHaveText('0.00 EUR');

  await site.button('Cancel withdrawal').click();
  await expect(dialog(page, 'Cancel withdrawal')).toContainText(
    'WARNING! Are you sure you wish to cancel the withdraw?',
  );
  await expectAccessible(page, 'cancel withdrawal');
  await site.button('Confirm').click();
  await site.button('Ok').click();
  await expect(site.balance).toHaveText('1,150.00 EUR');
  expect(await paymentsOf(player)).toMatchObject([{ StatusID: 4 }, { StatusID: 2 }, { StatusID: 2 }]);

  await showTab(site, 'Transaction History');
  await site.button('Account history').click();
  const [download] = await Promise.all([page.waitForEvent('download'), site.button('Export CSV').click()]);
  const lines = (await readFile(await download.path(), 'utf8')).trim().split('\r\n');
  expect(lines.map((line) => line.split(',').slice(5, 7).join())).toEqual([
    '"Amount","Balance"',
    '1150.00,1150.00',
    '-1150.00,0.00',
    '120.00,1150.00',
    '30.00,1030.00',
    '1000.00,1000.00',
  ]);

  await page.getByLabel('Period').selectOption('custom');
  await page.getByLabel('To', { exact: true }).fill('2020-01-01');
  await expect(page.getByText('Nothing matches this period')).toBeVisible();
});
