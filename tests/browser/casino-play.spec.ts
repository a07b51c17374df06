import type { Page } from 'playwright/test';
import { DEMO_PASSWORD } from '#server/auth/demo-accounts.ts';
import type { MockProvider } from '#tests/support/mock-provider.ts';
import { expectAccessible } from './axe.ts';
import { test } from './casino-fixtures.ts';
import { expect } from './fixtures.ts';

const tokensOf = ({ calls }: MockProvider) =>
  calls.filter(({ action }) => action === 'launch').map(({ body }) => body.Token);

/** For each session that the provider was given: real or demo while its token works. */
function sessionsOf(provider: MockProvider, siteUrl: string): Promise<string[]> {
  return Promise.all(
    tokensOf(provider).map(async (Token) => {
      const { Name, IsDemo } = await provider.post(siteUrl, 'balance', { Token });
      return Name === 'GameSessionEnded' ? 'ended' : (Name ?? (IsDemo ? 'demo' : 'real'));
    }),
  );
}

const isFullScreen = (page: Page) => page.evaluate(() => document.fullscreenElement !== null);

test('a visitor tries a game, signs in and plays it, until a reality check and a break', async ({
  site,
  lobby,
  page,
  server,
  providers: { patePlay },
}) => {
  const player = await server.addPlayer({ balance: '5' });
  const { User } = await player.call('GET /api/user/current');
  await server.sql.updateTable('users').set({ reality_check_minutes: 15 }).execute();
  const expectSessions = (...states: string[]) =>
    expect.poll(() => sessionsOf(patePlay, site.url)).toEqual(states);
  const dialog = page.getByRole('dialog');
  await site.open('/en/casino/all');

  await test.step('a launch that fails says why', async () => {
    const launch = /PateplayInternal\/DemoGameUrl\?gameKey=bells&language=en-US&device=desktop$/;
    await page.route(launch, (route) => route.abort(), { times: 1 });
    await lobby.offer('Bells');
    await site.button('Play demo').click();
    await expect(lobby.main).toContainText('Something went wrong!');

    await page.route(launch, (route) => route.fulfill({ status: 503, body: 'Back at noon.' }), { times: 1 });
    await site.button('Try again').click();
    await expect(lobby.main).toContainText('Back at noon.');

    patePlay.health = 'failing';
    await site.button('Try again').click();
    await expect(lobby.main).toContainText('Pateplay is not answering.');
    patePlay.health = 'up';
    await site.button('Try again').click();
    await expect(lobby.frame('Bells')).toHaveAttribute('sandbox', 'allow-scripts');
    await expectSessions('ended', 'demo');
  });

  await test.step('closing ends the session, and real play needs an account', async () => {
    await page.goBack();
    await expectSessions('ended', 'ended');

    await lobby.offer('Abroad');
    await site.button('Sign in to play for real').click();
    await site.field('Email or user name').fill(User.UserName);
    await page.getByLabel('Password', { exact: true }).fill(DEMO_PASSWORD);
    await page.keyboard.press('Enter');
    await expect(dialog).toHaveCount(1);
    await expect(dialog).toContainText('not available in your country');
    await page.keyboard.press('Escape');

    await lobby.start('Bells', 'Play for real');
    await expect(lobby.frame('Bells')).toBeFocused();
    await expect(page).toHaveURL(/\/en\/table-game\/patePlay\/bells$/);
  });

  await test.step("the frame's messages count, and the same from elsewhere does not", async () => {
    await page.evaluate(() => window.postMessage({ type: 'pitchside:close' }, '*'));
    await lobby.inGame('Bells', 'watch');
    const relayed = lobby.frame('Bells').contentFrame().locator('output');
    await expect(relayed).toContainText('"colossus":"10000.00"');
    await (await patePlay.seat(player, { game: 'bells' })).play('5');
    await expect(relayed).toContainText('"bronze":"10.01"');
    expect(Math.abs(JSON.parse(await relayed.innerText()).serverTimeMs - Date.now())).toBeLessThan(60_000);

    await lobby.inGame('Bells', 'deposit');
    await expect(dialog).toContainText('Withdraw');
    await page.goBack();
    await lobby.inGame('Bells', 'expired');
    await site.button('Start a new session').click();
    await expect(lobby.note('Bells')).toBeVisible();
    await expect
      .poll(async () => (await sessionsOf(patePlay, site.url)).filter((_, place) => place !== 3))
      .toEqual(['ended', 'ended', 'ended', 'real']);
  });

  await test.step('an empty balance is offered a deposit', async () => {
    await lobby.offer('Moon', page.getByRole('tabpanel'));
    await expect(dialog).toContainText('Your balance is empty.');
    await expect(dialog.getByRole('button', { name: 'Deposit' })).toBeVisible();
    await page.keyboard.press('Escape');
  });

  await test.step('the reality check and a break reach a player in full screen', async () => {
    await site.button('Full screen').click();
    await expect.poll(() => isFullScreen(page)).toBe(true);
    await expect(site.balance).toBeHidden();
    await page.evaluate((userId) => {
      const [key, then] = ['pitchside.visit.v1', Date.now() - 16 * 60_000];
      localStorage.setItem(
        key,
        JSON.stringify({ userId, startedMs: then, checkedMs: then, seenMs: Date.now() }),
      );
      window.dispatchEvent(new StorageEvent('storage', { key }));
    }, User.ID);
    await expect(dialog).toContainText('5.00 EUR');
    await dialog.getByRole('button', { name: 'Continue' }).click();

    await site.button('Limits and breaks').click();
    await dialog.getByLabel('Length').first().selectOption('1');
    await site.button('Take a time-out').click();
    await site.button('Confirm').click();
    await expect(lobby.main).toContainText('You are taking a time-out');
    await expect(page.locator('iframe')).toHaveCount(0);
  });
});

test('four games run side by side through every layout, and a jackpot is announced over them', async ({
  site,
  lobby,
  page,
  server,
  player,
  providers: { softswiss },
  config,
}) => {
  const shown = page.locator('iframe:visible');
  await site.open('/en/casino/all');
  await lobby.start('Moon', 'Play for real');
  await lobby.note('Moon').fill('running');
  await site.button('Add to multi-view').click();

  await site.button('Show 4 games').click();
  const slot = (number: number) => page.getByRole('region', { name: `Choose a game for slot ${number}` });
  await lobby.start('Up', 'Play demo', slot(4));
  await lobby.start('Wheel', 'Play demo', slot(2));
  await lobby.start('Coins', 'Play demo', page.getByRole('tabpanel'));
  await expect(page.getByRole('navigation', { name: 'Game slots' })).toHaveText('1 Moon2 Wheel3 Coins4 Up');

  for (const [button, count] of [
    ['Show 1 game', 1],
    ['Show 2 games', 2],
    ['1 Moon', 2],
    ['Show 4 games', 4],
  ] as const) {
    await site.button(button).click();
    await expect(shown).toHaveCount(count);
  }
  await lobby.inGame('Wheel', 'close');
  await page.getByRole('region', { name: 'Coins' }).getByLabel('Remove from multi-view').click();
  await expect(slot(3)).toBeVisible();
  await expect(shown).toHaveCount(2);
  await expect(lobby.note('Moon')).toHaveValue('running');
  await expect.poll(() => sessionsOf(softswiss, site.url)).toEqual(['real', 'ended', 'ended']);

  await server.sql
    .updateTable('jackpots')
    .set({ threshold: '1001' })
    .where('id', '=', 'bronze')
    .where('currency', '=', 'EUR')
    .execute();
  const round = { Token: tokensOf(softswiss)[0], RoundId: 'lucky' };
  await lobby.inGame('Moon', 'hold');
  const toldOfWin = page.waitForResponse(/mysteryjackpots\/unseen/);
  await softswiss.post(site.url, 'debit', { ...round, TransactionId: 'bet', Amount: '100' });
  await softswiss.post(site.url, 'credit', { ...round, TransactionId: 'end', Amount: '0', IsFinal: true });
  const announcement = page.getByRole('dialog', { name: 'You won a jackpot!' });
  await (await toldOfWin).finished();
  await expect(site.balance).toContainText('1,000.00');
  await expect(announcement).toBeHidden();
  await lobby.inGame('Moon', 'release');
  await expect(announcement).toContainText('Bronze10.01 EUR');
  await expectAccessible(page, 'a jackpot win');
  await announcement.getByRole('button', { name: 'Ok' }).click();
  await expect(site.balance).toContainText('910.01');
  await expect.poll(() => player.call('GET /api/mysteryjackpots/unseen')).toEqual({ Winnings: [] });

  await page.reload();
  await expect(lobby.note('Moon')).toBeVisible();
  await expect.poll(() => sessionsOf(softswiss, site.url)).toEqual(['ended', 'ended', 'ended', 'real']);

  await page.getByRole('link', { name: 'Mystery Jackpots' }).click();
  await expect(page.getByRole('row').last()).toContainText(/Bronze.*Moon10.01 EUR/);
  await expect(page.locator('[data-jackpot="colossus"]')).toHaveText('10,000.10 EUR');
  await (await softswiss.seat(player, { game: 'moon' })).play('10');
  await expect(page.locator('[data-jackpot="colossus"]')).toHaveText('10,000.11 EUR');

  // The mock answers any GET with this, so it can stand in for the display cache.
  softswiss.gamePage = JSON.stringify({ Jackpots: [{ Id: 'mega', Name: 'Mega', Amount: '7500.5' }] });
  const jackpotDisplay = { url: softswiss.url, ids: ['hall'] };
  await server.restart({ config: { casino: { ...config.casino, multiView: false, jackpotDisplay } } });
  const { id: _, ...win } = await server.sql.selectFrom('jackpot_wins').selectAll().executeTakeFirstOrThrow();
  const laterWins = [...'0123456789'].map((salt) => ({ ...win, salt, amount: `200${salt}` }));
  await server.sql.insertInto('jackpot_wins').values(laterWins).execute();

  await site.open('/en/casino/multi-view');
  await expect(lobby.main).toContainText('One game at a time');
  await expect(page.getByRole('link', { name: 'Multi-view' })).toHaveCount(0);

  await page.getByRole('link', { name: 'Mystery Jackpots' }).click();
  await expect(page.locator('[data-jackpot="mega"]')).toHaveText('7,500.50 EUR');
  await expect(page.locator('[data-jackpot="grand"]').first()).toHaveText('1,234.56 EUR');
  const amounts = lobby.main.locator('td:last-child');
  await expect(amounts).toHaveText([...'9876543210'].map((cents) => `20.0${cents} EUR`));
  await site.button('Next page').click();
  await expect(amounts).toHaveText(['10.01 EUR']);
  await expect(site.button('Next page')).toBeDisabled();
});
