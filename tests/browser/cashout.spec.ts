import { expect, test } from './fixtures.ts';

test('a live offer is taken in part, and the rest runs on', async ({ site, feed, player, page }) => {
  const match = await feed.addMatch({ sport: 'basketball' });
  await player.bet([match.winner.pick('home')], { Stake: '100.00' });
  await site.open();
  await site.tab('Pending');
  // 100 × 1.90 × ½ × 95%, and then × ¾ in place of ½.
  await expect(site.button('Cash out 90.25 EUR')).toBeEnabled();

  await match.suspend();
  await expect(site.button('Cashout is suspended')).toBeDisabled();
  await match.winner.setPrices({ home: 1.25, away: 3.75 });
  await match.suspend(false);
  await site.button('Cash out 135.37 EUR').click();
  await page.getByRole('slider').fill('40');
  await site.button('Confirm cashout of 54.14 EUR').click();

  await expect(page.getByRole('log')).toContainText('Cashed out 54.14 EUR');
  await expect(site.figure('Stake left running')).toHaveText('60.00 EUR');
  await match.finish(90, 80);
  await expect(site.balance).toHaveText('1,068.14 EUR');
});

test('a part of a combo warns of the lost bonus, and is in the statement under its bet', async ({
  site,
  feed,
  player,
  page,
}) => {
  const matches = [];
  for (let count = 0; count < 5; count++) matches.push(await feed.addMatch());
  const { Id } = await player.bet(matches.map(({ winner }) => winner.pick('home')));
  const warning = page.getByText('gives up the accumulator bonus');
  const takeHalf = async () => {
    await page.getByRole('button', { name: /^Cash out/ }).click();
    await page.getByRole('slider').fill('50');
  };
  await site.open();
  await site.tab('Pending');

  await takeHalf();
  await expect(warning).toBeVisible();
  await page.getByRole('button', { name: /^Confirm cashout/ }).click();
  await expect(site.figure('Stake left running')).toHaveText('5.00 EUR');
  await takeHalf();
  await expect(warning).toHaveCount(0);

  const { Items } = await player.call('GET /api/profile/history/account', {});
  expect(Items[0]).toMatchObject({ Type: 'cashout', Reference: expect.stringMatching(`^bet:${Id}:`) });
});

test('in play it waits, and is declined below the least amount', async ({ site, feed, player, server }) => {
  const match = await feed.addMatch({ sport: 'basketball', delayMs: 600_000 });
  const ticket = await player.bet([match.winner.pick('home')], { Stake: '100.00' });
  await match.setScore(0, 0);
  await site.open();
  await site.tab('Pending');

  for (const [least, prices, standing] of [
    ['89', { home: 2, away: 1.8 }, 'Cashout is declined'],
    ['80', { home: 2.05, away: 1.75 }, 'No open bets'],
  ] as const) {
    await site.button(/^Cash out/).click();
    await site.field('Least I accept').fill(least);
    await site.button(/^Confirm cashout/).click();
    await expect(site.tickets).toHaveAttribute('data-standing', 'cashing-out');

    await match.winner.setPrices(prices);
    await server.endWait(ticket);
    await expect(site.panel).toContainText(standing);
  }
  await expect(site.balance).toHaveText('983.12 EUR');
});

test('a cashout that meets the result pays once', async ({ site, feed, player, page }) => {
  const match = await feed.addMatch({ sport: 'basketball' });
  await player.bet([match.winner.pick('home')], { Stake: '100.00' });
  await site.open();
  await site.tab('Pending');
  await page.route('**/cashout/create', (route) => match.finish(90, 80).then(() => route.continue()));

  await site.button(/^Cash out/).click();
  const answered = page.waitForResponse('**/cashout/create');
  await site.button(/^Confirm cashout/).click();
  expect((await answered).status()).toBe(409);
  await expect(site.balance).toHaveText('1,090.00 EUR');
});

test('a lost reply cashes out once', async ({ site, feed, player, page }) => {
  const match = await feed.addMatch({ sport: 'basketball' });
  await player.bet([match.winner.pick('home')], { Stake: '100.00' });
  await site.open();
  await site.tab('Pending');
  await page.route('**/cashout/create', (route) => route.fetch().then(() => route.abort()));

  await site.button(/^Cash out/).click();
  await page.getByRole('slider').fill('50');
  await site.button(/^Confirm cashout/).click();
  await expect(site.button('Cash out 45.12 EUR')).toBeEnabled();
  expect((await player.tickets())[0]?.Cashouts).toHaveLength(1);
  await expect(site.balance).toHaveText('945.12 EUR');
});

test('a bet without an offer says why', async ({ site, feed, player }) => {
  const match = await feed.addMatch();
  await player.bet([match.winner.pick('home')], { InsuranceCover: '5.00' });
  await site.open();
  await site.tab('Pending');
  await expect(site.button('No cashout on an insured bet')).toBeDisabled();

  await site.button('Reuse selections').click();
  await expect(site.selections).toContainText('Home 1');
});

test('a refusal reaches a player who has left the ticket', async ({ site, feed, player, page }) => {
  const match = await feed.addMatch({ sport: 'basketball' });
  await player.bet([match.winner.pick('home')]);
  await site.open();
  await site.tab('Pending');
  await page.route('**/cashout/create', async (route) => {
    await Promise.all([site.tab('Settings'), match.suspend()]);
    await route.continue();
  });

  await site.button(/^Cash out/).click();
  await site.button(/^Confirm cashout/).click();
  await expect(page.getByRole('log')).toContainText('Cashout is declined');
});
