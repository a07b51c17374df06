import { readFile } from 'node:fs/promises';
import { fund } from '#tests/support/agents.ts';
import { Player } from '#tests/support/api-client-player.ts';
import { expectAccessible } from './axe.ts';
import { expect, test } from './fixtures.ts';
import { Site } from './site.ts';

test('an agent creates a player, locks them out of their next bet, and reports on their play', async ({
  site,
  feed,
  server,
  page,
  browser,
}) => {
  const match = await feed.addMatch();
  await match.winner.setPrices({ home: 2 });

  await site.open('/en/agent-management/users');
  await page.getByRole('main').getByRole('button', { name: 'Sign in' }).click();
  await site.field('Email or user name').fill('agent@example.com');
  await site.field('Password').fill('pitchside-demo');
  await page.keyboard.press('Enter');

  await site.button('Create account').click();
  const dialog = page.getByRole('dialog');
  const typed = {
    ...{ 'User name': 'Rua', Email: 'rua@example.com', 'First password': 'pitchside-demo' },
    ...{ 'First name': 'Rua', 'Last name': 'Mills', 'Date of birth': '1990-03-09', 'Rebate, %': '2' },
  };
  for (const [label, text] of Object.entries(typed))
    await dialog.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
  await expect(site.field('Rebate, %')).toHaveAccessibleDescription('You can give your own 0.5% at most.');
  await expectAccessible(page, 'a new account');
  await site.field('Rebate, %').fill('0.25 %');
  await page.keyboard.press('Enter');
  const row = page.getByRole('listitem', { name: 'Rua' });
  await expect(row).toContainText('Rebate0.25%');

  await row.getByRole('button', { name: 'Terms' }).click();
  await site.field('Rebate, %').fill('0.5');
  await expectAccessible(page, 'terms');
  await site.button('Save terms').click();
  await expect(row).toContainText('Rebate0.5%');

  const player = await Player.signIn(server.url, 'Rua');
  await fund(server, player, 50_000n);
  const context = await browser.newContext();
  const [name = '', value = ''] = player.cookie.split('=');
  await context.addCookies([{ name, value, url: server.url }]);
  const theirs = new Site(await context.newPage(), server.url);
  await theirs.open();
  await theirs.pick(match.winner.oddId('home'));
  await theirs.field('Stake').fill('200');

  await row.getByRole('button', { name: 'Lock' }).click();
  await site.button('Confirm').click();
  await expect(row).toContainText('Locked');
  await expect(theirs.page.getByText('Your account is locked')).toBeVisible();
  const [refused] = await Promise.all([
    theirs.page.waitForResponse('**/placeBet'),
    theirs.placeButton.click(),
  ]);
  expect(await refused.json()).toMatchObject({ Name: 'AccountLockedException' });
  await expect(theirs.page.getByText('Your account is locked')).toBeVisible();

  await row.getByRole('button', { name: 'Unlock' }).click();
  await expect(row).not.toContainText('Locked');
  await theirs.place();
  await match.finish(0, 1);
  await expect(theirs.page.getByText('Bet lost')).toBeVisible();
  await context.close();

  await page.getByRole('link', { name: 'Monthly report' }).click();
  const figures = ['200.00', '200.00', '0.00', '0.00', '200.00', '2.00', '60.00', '1.00', '61.00'];
  await expect(page.locator('tbody td')).toHaveText(figures);
  const [download] = await Promise.all([page.waitForEvent('download'), site.button('Export CSV').click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain(
    `"Rua","Player","EUR",${figures.join()}\r\n`,
  );
});
