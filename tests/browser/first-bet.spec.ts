import { expect, PHONE, test } from './fixtures.ts';

test('a visitor picks a live price, signs in, bets, and is paid', async ({ site, feed, page }) => {
  const match = await feed.addMatch({ isLive: true, delayMs: 200, home: 'Harbour Town', away: 'Mill Lane' });
  await site.open('/');
  await expect(page).toHaveURL(/\/en$/);
  await expect(page.locator(`[data-match-id="${match.id}"]`)).toContainText('Harbour Town');

  await site.pick(match.winner.oddId('draw'));
  await site.field('Stake').fill('12.50');
  await expect(site.figure('Potential return')).toHaveText('37.50 EUR');

  await site.button('Sign in to bet').click();
  await page.getByLabel('Email').fill(' Player@Example.com ');
  await page.getByLabel('Password').fill('wrong');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('The email or password is wrong.');
  await page.getByLabel('Password').fill('pitchside-demo');
  await page.keyboard.press('Enter');
  await expect(site.balance).toHaveText('1,000.00 EUR');

  await site.place();
  await expect(site.balance).toHaveText('987.50 EUR');
  await site.tab('Pending');
  await match.setScore(1, 1);
  await expect(site.tickets).toContainText('1–1');

  await match.finish(1, 1);
  await expect(page.getByRole('log')).toContainText('You won 37.50 EUR');
  await expect(site.balance).toHaveText('1,025.00 EUR');
  await expect(site.panel).toContainText('No open bets');
  await site.tab('History');
  await expect(site.figure('Paid')).toHaveText('37.50 EUR');

  await match.finish(2, 1);
  await expect(site.balance).toHaveText('987.50 EUR');
  await expect(site.tickets).toContainText('A result was corrected');
});

test('signing out in one tab clears the account from every tab', async ({ site, feed, player, page }) => {
  const match = await feed.addMatch();
  await player.bet([match.winner.pick('home')]);
  await site.open();
  const other = await site.inNewTab();
  await other.tab('Pending');
  await expect(other.tickets).toHaveCount(1);

  await site.balance.click();
  await site.button('Sign out').click();
  await expect(other.panel).toContainText('Sign in to see your bets');
  await expect(other.balance).toHaveCount(0);

  await page.getByRole('banner').getByRole('button', { name: 'Sign in' }).click();
  await site.button('Use the demo account').click();
  await expect(other.balance).toHaveText('1,000.00 EUR');
  await expect(other.panel).toContainText('No open bets');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap raises a bar, Back closes the sheet, and Place stays above the keyboard', async ({
    site,
    feed,
    player,
    page,
  }) => {
    const match = await feed.addMatch({ home: 'Harbour Town' });
    await site.open();
    await site.price(match.winner.oddId('home')).tap();

    const bar = page.locator('[data-slip-bar]');
    await expect(bar).toContainText('Harbour Town');
    await expect(page.getByRole('dialog')).toHaveCount(0);

    await bar.tap();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page).toHaveURL(/\/en\/sport$/);

    await bar.tap();
    await site.field('Stake').fill('4');
    await page.setViewportSize({ width: 390, height: 400 });
    await expect(site.field('Stake')).toBeInViewport({ ratio: 1 });
    await expect(site.placeButton).toBeInViewport({ ratio: 1 });

    await site.place();
    await site.button('Done').tap();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect(await player.balance()).toBe('996.00');
  });

  test("a single's own stake and Place both fit above a small phone's keyboard", async ({
    site,
    feed,
    player,
    page,
  }) => {
    const [first, second] = [await feed.addMatch(), await feed.addMatch()];
    await site.open();
    await site.pick(first.winner.oddId('home'), second.winner.oddId('home'));
    await page.locator('[data-slip-bar]').tap();
    await site.field('Stake on Home 2').fill('7');
    await second.winner.setPrices({ home: 1.5 });
    await expect(site.button('Accept changes')).toBeVisible();

    await page.setViewportSize({ width: 360, height: 340 });
    await site.field('Stake on Home 2').scrollIntoViewIfNeeded();
    await expect(site.field('Stake on Home 2')).toBeInViewport({ ratio: 0.99 });
    await expect(site.placeButton).toBeInViewport({ ratio: 0.99 });

    await site.button('Accept changes').tap();
    await site.place();
    expect(await player.balance()).toBe('993.00');
  });

  test('long names widen nothing, and markup in them stays text', async ({ site, feed, page }) => {
    const home = `<img src=x onerror=alert(1)> ${'Wanderers'.repeat(12)}`;
    const match = await feed.addMatch({ home, tournament: home });
    const pageWidth = () => page.evaluate(() => document.documentElement.scrollWidth);

    await site.open();
    await site.pick(match.winner.oddId('home'));
    await expect(page.locator('[data-slip-bar]')).toContainText(home);
    expect(await pageWidth()).toBe(390);

    await page.locator('[data-match-id] a').click();
    await expect(page.locator('[data-market-id]')).toHaveCount(3);
    expect(await pageWidth()).toBe(390);
    await expect(page.locator('main img')).toHaveCount(0);
  });
});
