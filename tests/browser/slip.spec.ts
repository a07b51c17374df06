import { expect, test } from './fixtures.ts';

test('each odds-change policy', async ({ site, feed, player, page }) => {
  const { winner } = await feed.addMatch();
  await site.open();
  await site.pick(winner.oddId('home'));
  await site.field('Stake').fill('10');
  await site.button('When odds change: Accept better').click();
  await page.getByLabel('Ask me').check();

  await winner.setPrices({ home: 2.1 });
  await expect(site.panel).toContainText('The odds on Home 1 have changed.');
  await expect(site.placeButton).toBeDisabled();
  await site.button('Accept changes').click();
  await expect(site.placeButton).toBeEnabled();

  await page.getByLabel('Accept better').check();
  await winner.setPrices({ home: 2.2 });
  await expect(site.figure('Potential return')).toHaveText('22.00 EUR');
  await expect(site.placeButton).toBeEnabled();
  await winner.setPrices({ home: 1.8 });
  await expect(site.placeButton).toBeDisabled();

  await page.getByLabel('Accept any').check();
  await site.place();
  expect((await player.tickets())[0]?.Selections[0]?.Value).toBe('1.80');
  await expect.poll(async () => (await player.call('GET /api/user/current')).User?.OddsChangePolicy).toBe(2);
});

test('clashing legs are named, and a suspended leg keeps its stakes', async ({ site, feed, player }) => {
  const match = await feed.addMatch();
  await site.open();
  await site.pick(match.winner.oddId('home'), match.winner.oddId('draw'));
  await site.field('Stake on Draw').fill('7');
  await site.tab('Combo');
  await expect(site.panel).toContainText('Home 1 and Draw cannot be combined');

  await site.tab('Single');
  await match.suspend();
  await expect(site.panel).toContainText('Draw cannot be bet right now');
  await expect(site.placeButton).toBeDisabled();
  await match.suspend(false);
  await site.place();
  expect(await player.balance()).toBe('993.00');

  await site.button('Reuse selections').click();
  await expect(site.selections).toHaveCount(2);
  await expect(site.field('Stake on Draw')).toHaveValue('7');
});

test('amounts as people type them', async ({ site, feed, player }) => {
  const { winner } = await feed.addMatch();
  await player.bet([winner.pick('away')], { Stake: '400.00' });
  await site.open();
  await site.pick(winner.oddId('home'));

  for (const [typed, said] of [
    ['10,50', 'could be read two ways'],
    ['1.001', 'more decimal places than EUR'],
    ['ten', 'not an amount'],
    ['0.05', 'The least stake is 0.10 EUR'],
  ] as const) {
    await site.field('Stake').fill(typed);
    await expect(site.panel).toContainText(said);
    await expect(site.placeButton).toBeDisabled();
  }

  await site.field('Stake').fill('1,000');
  await expect(site.panel).toContainText('Your balance is 400.00 EUR short');
  await site.placeButton.click();
  await expect(site.page.getByRole('dialog')).toContainText("OH NO! Don't miss to win your bet.");
  await site.button('Close').click();

  await site.field('Stake').clear();
  await site.field('Stake').pressSequentially('-€１２..5');
  await expect(site.figure('Potential return')).toHaveText('25.00 EUR');
  await site.button('Max').click();
  await expect(site.placeButton).toHaveText('Place bet · 600.00 EUR');
});

test('the slip follows other tabs, and survives a reload and a closed tab', async ({ site, feed, page }) => {
  const [first, second] = [await feed.addMatch(), await feed.addMatch()];
  await site.open();
  const other = await site.inNewTab();
  await other.pick(first.winner.oddId('home'), second.winner.oddId('away'));
  await other.tab('Combo');
  await other.field('Stake').fill('3');
  await expect(site.figure('Potential return')).toHaveText('24.00 EUR');
  await other.page.close();

  await first.winner.setPrices({ home: 1.5 });
  await page.reload();
  await expect(site.field('Stake')).toHaveValue('3');
  await expect(site.panel).toContainText('The odds on Home 1 have changed.');
});

test('a damaged stored slip costs nothing but itself', async ({ site, feed, page }) => {
  const { winner } = await feed.addMatch();
  await page.addInitScript(() =>
    localStorage.setItem('pitchside.slip.v1', '{"tab":"single","selections":[null]}'),
  );
  await site.open();
  await site.pick(winner.oddId('home'));
  await expect(site.selections).toHaveCount(1);
});

test('a share link carries the selections that are still on offer', async ({ site, feed, page }) => {
  const matches = [
    await feed.addMatch(),
    await feed.addMatch(),
    await feed.addMatch(),
    await feed.addMatch(),
  ];
  await site.open();
  await site.pick(...matches.map((match) => match.winner.oddId('home')));
  await site.tab('System');
  await site.selections.nth(1).getByLabel('Banker').check();
  await site.button('Share').click();
  const link = await page.getByRole('textbox', { name: /^Link/ }).inputValue();
  await site.button('Clear').click();

  await matches[3]?.finish(0, 0);
  await page.goto(link);
  await expect(page.getByRole('main')).toContainText('1 selection is no longer on offer');
  await site.button('Add to my betslip').click();
  await expect(site.selections).toHaveCount(3);
  await expect(site.selections.nth(1).getByLabel('Banker')).toBeChecked();
});

test('a selection that the server does not confirm comes off again', async ({ site, feed, page }) => {
  const { winner } = await feed.addMatch();
  await site.open();
  await page.route('**/addSelection', (route) => route.fulfill({ status: 502, body: 'Bad gateway' }));

  await site.price(winner.oddId('home')).click();
  await expect(page.getByRole('dialog', { name: 'Error' })).toContainText('Server error');
  await site.button('Ok').click();
  await expect(site.panel).toContainText('Your betslip is empty');
});

test('an odds format changes what is shown, and no payout', async ({ site, feed, page }) => {
  const { winner } = await feed.addMatch({ prices: { home: 1.91 } });
  await site.open();
  await site.tab('Settings');
  await page.getByLabel('Fractional').check();
  await page.getByLabel('Light').check();

  await page.reload();
  await expect(site.price(winner.oddId('home'))).toContainText('10/11');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await site.pick(winner.oddId('home'));
  await site.field('Stake').fill('100');
  await expect(site.figure('Potential return')).toHaveText('191.00 EUR');

  await site.panel.getByRole('link', { name: 'House rules' }).click();
  await expect(page.getByRole('main')).toContainText('250,000.00 EUR');
});

test("a visitor's policy survives a reload and signing in", async ({ site, page }) => {
  await site.open();
  await site.tab('Settings');
  await page.getByLabel('Accept any').check();
  await page.reload();
  await site.button('Sign in').click();
  await site.button('Use the demo account').click();
  await expect(site.balance).toHaveText('1,000.00 EUR');

  await site.tab('Settings');
  await expect(page.getByLabel('Accept any')).toBeChecked();
});

test('the keyboard alone goes from a price to a placed bet', async ({ site, feed, player, page }) => {
  const { winner } = await feed.addMatch();
  await site.open();
  await expect(site.price(winner.oddId('home'))).toBeEnabled();
  await site.price(winner.oddId('home')).press('Enter');
  await expect(site.field('Stake')).toBeVisible();

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(site.field('Stake')).toBeFocused();
  await page.keyboard.type('7');
  await expect(site.placeButton).toBeEnabled();
  await page.keyboard.press('Enter');

  await expect(page.locator(':focus')).toContainText('Bet placed.');
  expect(await player.balance()).toBe('993.00');
});

test('an outage is named, and offers no way to lose the slip', async ({ site, feed }) => {
  const { winner } = await feed.addMatch();
  await site.open();
  await site.pick(winner.oddId('home'), winner.oddId('away'));

  feed.goSilent();
  await expect(site.panel).toContainText('Live feed interrupted');
  await expect(site.button('Remove unavailable selections')).toHaveCount(0);
});

test('the payout cap shows as the stake is typed', async ({ site, feed }) => {
  const { winner } = await feed.addMatch({ prices: { home: 1.01, away: 1000 } });
  await site.open();
  await site.pick(winner.oddId('away'));
  await site.field('Stake').fill('250');
  await expect(site.figure('Potential return')).toHaveText('250,000.00 EUR');
  await site.field('Stake').fill('251');
  await expect(site.figure('Return, at the payout cap')).toHaveText('250,000.00 EUR');
});

test("an account's odds format follows it to another device", async ({ site, feed, page, player }) => {
  const home = site.price((await feed.addMatch({ prices: { home: 1.91 } })).winner.oddId('home'));
  await site.open();
  await expect(site.balance).toBeVisible();
  await site.tab('Settings');
  await page.getByLabel('American').check();
  await expect
    .poll(async () => (await player.call('GET /api/settings/get')).Settings)
    .toEqual({ OddFormat: 'american', ViewFormat: 'table', Timezone: null });

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(home).toContainText('-110');
});
