import type { Page } from 'playwright/test';
import { expectAccessible } from './axe.ts';
import { expect, PHONE, test } from './fixtures.ts';

const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');

async function fill(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(fields)) {
    const field = page.locator(`[name="${name}"]`);
    if (await field.evaluate(({ tagName }) => tagName === 'SELECT')) await field.selectOption(value);
    else await field.fill(value);
  }
}

function expectFault(page: Page, name: string, message: string): Promise<void> {
  return expect(page.locator(`[name="${name}"]`)).toHaveAccessibleDescription(message);
}

test.describe('on a phone', () => {
  test.use({
    ...PHONE,
    viewport: { width: 360, height: 740 },
    locale: 'pt-BR',
    config: { accounts: { sandboxCheckMs: 0 } },
  });

  test('a visitor registers, looks after the account, and regains it by mail', async ({
    site,
    page,
    feed,
    server,
  }) => {
    const stored = () =>
      server.sql.selectFrom('users').selectAll().where('email', '=', 'zoe@example.com').executeTakeFirst();
    await feed.addMatch();
    await site.open('/en/sport?btag=first');
    await site.button('Add to Favorites').first().click();
    await site.open('/en/register?btag=second');

    await fill(page, {
      Email: 'zoe@',
      UserName: 'Zoë',
      Password: 'a long phrase',
      PasswordConfirmation: 'another',
    });
    await site.button('Continue').click();
    await expectFault(page, 'Email', 'Enter an address such as name@example.com.');
    await expectFault(page, 'PasswordConfirmation', 'The two passwords differ.');

    await site.button('I have an account').click();
    await page.goBack();
    await expect(page.getByLabel('User name')).toHaveValue('Zoë');
    await expect(page.locator('input[name="Password"]')).toHaveValue('');
    const password = 'a long phrase';
    await fill(page, { Email: 'Player@example.com', Password: password, PasswordConfirmation: password });
    await site.button('Continue').click();

    await expect(page.getByLabel('Currency')).toHaveValue('BRL');
    await fill(page, { Currency: 'BTC' });
    await expect(page.getByRole('option', { name: 'China', exact: true })).toHaveCount(0);
    await fill(page, { Currency: 'BRL', Country: 'KR' });
    await expect(page.getByLabel('Currency')).toHaveValue('');
    await fill(page, {
      Currency: 'EUR',
      FirstName: '서연',
      LastName: 'O’Néill',
      Gender: 'Female',
      Address: '<b>1</b>',
      City: 'Seoul',
    });
    await fill(page, { BirthDay: '30', BirthMonth: '2', BirthYear: '1990' });
    await site.button('Continue').click();
    await expectFault(page, 'BirthDay', 'That month has no such day.');
    await expectFault(page, 'Address', 'HTML is not allowed here.');
    await expectAccessible(page, 'registration, step 2');
    await fill(page, { BirthMonth: '3', Address: '세종대로 110' });
    await site.button('Continue').click();

    await page.getByLabel('I am 18 or over').check();
    await site.button('Create account').click();
    await expectFault(page, 'AgreeWithPrivacyPolicy', 'You need to agree to this to open an account.');
    await expectAccessible(page, 'registration, step 3');
    await page.getByLabel('privacy policy').check();
    await site.button('Create account').click();

    // The email is taken: the form goes back to it, and keeps everything else.
    await expect(page.getByRole('alert')).toContainText('We cannot open an account with these details');
    await fill(page, { Email: ' Zoe@Example.COM ' });
    await site.button('Continue').click();
    await expect(page.getByLabel('Last name')).toHaveValue('O’Néill');
    await site.button('Continue').click();
    await site.button('Create account').click();
    await expect(page.getByRole('dialog', { name: 'Welcome, Zoë' })).toBeVisible();
    await expect
      .poll(stored)
      .toMatchObject({ btag: 'first', country: 'KR', favorite_tournaments: [expect.any(Number)] });

    await site.button('Deposit & Bet Now').click();
    const modal = page.getByRole('dialog', { name: 'Zoë', exact: true });
    await expect(modal).toContainText('0.00 EUR');
    await expect(modal.locator('[aria-current="page"]')).toBeInViewport({ ratio: 1 });
    await site.button('Set a limit').click();
    await page.getByLabel('At most').fill('1,000');
    await site.button('Set limit').click();
    await site.button('Ok').click();
    await expect(site.button('Not now')).toBeHidden();
    expect((await stored())?.gambling_limits).toEqual([{ kind: 'deposit', period: 'day', minor: '100000' }]);

    await site.button('Account').click();
    await fill(page, { City: 'Busan' });
    await site.button('Save details').click();
    await site.button('Ok').click();
    expect(await stored()).toMatchObject({ city: 'Busan', first_name: '서연', birth_date: '1990-03-30' });

    await site.tab('Verification');
    await page
      .getByLabel('File', { exact: true })
      .setInputFiles({ name: 'id.png', mimeType: 'image/png', buffer: Buffer.from('<html>') });
    await site.button('Upload').click();
    await expectFault(page, 'Content', 'This is not a JPEG, PNG, WebP, HEIC or PDF file.');
    await page
      .getByLabel('File', { exact: true })
      .setInputFiles({ name: 'id.png', mimeType: 'image/png', buffer: PNG });
    await site.button('Upload').click();
    await expect(modal).toContainText('Your identity is verified.');
    const [download] = await Promise.all([page.waitForEvent('download'), site.button('Download').click()]);
    expect(download.suggestedFilename()).toBe('id.png');

    await site.button('Messages 2').click();
    await site.button(/^Your document was accepted/).click();
    await expect(modal).toContainText('automatic sandbox check');
    await expect(site.button('Messages 1')).toBeVisible();
    await site.button('Remove message').last().click();
    await site.button('Confirm').click();
    await expect(site.button('Messages')).toBeVisible();
    await page.goBack();
    await expect(modal).toBeHidden();

    await site.balance.click();
    await site.button('Sign out').click();
    await expect.poll(() => page.evaluate(() => localStorage.getItem('pitchside.favorites.v1'))).toBe('[]');
    await site.button('Sign in').click();
    await site.button('Lost your password?').click();
    await fill(page, { Email: 'ZOE@example.com' });
    await site.button('Send the link').click();
    await page.getByRole('link', { name: 'Open the demo outbox' }).click();
    await page.getByRole('link', { name: /set-password/ }).click();
    await fill(page, { Password: 'a newer phrase', PasswordConfirmation: 'a newer phrase' });
    const link = page.url();
    await site.button('Set password').click();
    await site.button('Ok').click();

    await site.open('/en/sport');
    await expect(site.button('Remove from Favorites').first()).toBeVisible();
    await site.open('/en/open-modal/lowBalance');
    await expect(page.getByRole('dialog')).toContainText(
      'In order to start winning you need to make a deposit',
    );
    await site.button('Add funds').click();
    await expect(page.locator('[data-account-tab="deposit"]')).toBeVisible();
    await page.goto(link);
    await expect(page.getByRole('alert')).toContainText('This link has expired or was used');
  });
});

test('addresses open modals, and a player sets limits, is reminded and takes a break', async ({
  site,
  page,
  feed,
  server,
}) => {
  const { winner } = await feed.addMatch();
  const player = await server.addPlayer();
  await page.clock.install();

  await site.open('/en/user/deposit');
  await expect(page).toHaveURL(/\/en\/?$/);
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await site.open('/en/open-modal/account/safer-gambling');
  await fill(page, { UserName: player.userName, Password: player.password });
  await page.keyboard.press('Enter');
  await fill(page, { Kind: 'stake', Amount: '10,50' });
  await site.button('Set limit').click();
  await expect(page.getByRole('alert')).toContainText('could be read two ways');
  await fill(page, { Amount: '15' });
  await site.button('Set limit').click();
  await expect(page.getByLabel('At most')).toHaveValue('');
  await player.bet([winner.pick('away')]);
  await expect(page.getByText('10.00 EUR used of 15.00 EUR')).toBeVisible();
  await fill(page, { Amount: '100' });
  await site.button('Set limit').click();
  await expect(page.getByText(/^Rises to 100.00 EUR on/)).toBeVisible();
  await page.getByLabel('Remind me').selectOption('15');
  await expect(page.getByLabel('Remind me')).toHaveValue('15');

  await site.open('/en/login');
  await expect(page).toHaveURL(/\/en\/?$/);
  await site.pick(winner.oddId('home'));
  await site.field('Stake').fill('10');
  await site.placeButton.click();
  await expect(site.panel).toContainText('Your stake limit leaves 5.00 EUR');

  await expect
    .poll(() => page.evaluate(() => localStorage.getItem('pitchside.visit.v1')))
    .toContain('startedMs');
  await page.clock.setSystemTime(Date.now() + 16 * 60_000);
  await expect(page.getByRole('dialog', { name: 'Reality check' })).toContainText(
    /for 1\d minutes.*Result so far-10.00 EUR/,
  );
  await expectAccessible(page, 'reality check');
  await site.button('Set a limit or take a break').click();

  await page.getByRole('region', { name: 'Time-out' }).getByLabel('Length').selectOption('7');
  await site.button('Take a time-out').click();
  await site.button('Confirm').click();
  await site.button('Ok').click();
  await expect(page.getByText(/^You are taking a time-out until/)).toBeVisible();
  expect(await player.refusedBet([winner.pick('home')], { Stake: '1.00' })).toMatchObject({
    Name: 'TimeOutActive',
  });

  // A password changed on another device ends this session, and not its slip.
  const passwords = { Password: 'a newer phrase', PasswordConfirmation: 'a newer phrase' };
  await player.call('POST /api/auth/changePassword', { CurrentPassword: player.password, ...passwords });
  await expect(page.getByRole('dialog', { name: 'Sign in' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(site.field('Stake')).toHaveValue('10');
});
