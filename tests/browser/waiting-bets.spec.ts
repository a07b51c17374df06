import { expect, test } from './fixtures.ts';

const LONG_DELAY_MS = 600_000;

test('a live bet is refused if its market suspends during the delay', async ({
  site,
  feed,
  player,
  server,
  page,
}) => {
  const match = await feed.addMatch({ isLive: true, delayMs: LONG_DELAY_MS });
  await site.open('/en/live');
  await site.pick(match.winner.oddId('home'));
  await site.field('Stake').fill('10');
  await site.placeButton.click();
  await expect(site.tickets).toHaveAttribute('data-standing', 'delayed');
  await expect(site.balance).toHaveText('990.00 EUR');

  await match.suspend();
  await match.suspend(false);
  for (const ticket of await player.tickets()) await server.endWait(ticket);
  await expect(site.tickets).toContainText('Your stake is back in your balance.');
  await expect(page.getByRole('log')).toContainText('Bet refused');
  await expect(site.balance).toHaveText('1,000.00 EUR');

  await site.button('Back to betslip').click();
  await expect(site.placeButton).toHaveText('Place bet · 10.00 EUR');
});

test("a trader's offer is declined, and the next accepted", async ({ site, feed, player }) => {
  const { winner } = await feed.addMatch({ prices: { home: 2 } });
  await site.open();
  await site.pick(winner.oddId('home'));
  await site.field('Stake').fill('600');
  await expect(site.panel).toContainText('A stake above 500.00 EUR goes to the trader');

  await site.placeButton.click();
  await site.button('Decline').click();
  await expect(site.balance).toHaveText('1,000.00 EUR');

  await site.button('Back to betslip').click();
  await site.placeButton.click();
  await expect(site.button('Accept offer')).toBeVisible();
  await site.page.reload();
  await expect(site.page.getByRole('log')).toContainText('The trader has made you an offer');
  await site.button('Show the bet').click();
  const offeredPrice = await site.figure('Odds').innerText();
  await site.button('Accept offer').click();
  await expect(site.tickets).toHaveAttribute('data-standing', 'open');

  const [ticket] = await player.tickets();
  expect(Number(offeredPrice)).toBeLessThan(2);
  expect([ticket?.Stake, ticket?.Selections[0]?.Value]).toEqual(['600.00', offeredPrice]);
});

test('a system gets no offer, and is told so before it is sent', async ({ site, feed, player }) => {
  const matches = [await feed.addMatch(), await feed.addMatch(), await feed.addMatch()];
  await site.open();
  await site.pick(...matches.map((match) => match.winner.oddId('home')));
  await site.tab('System');
  await site.field('2 of 3').fill('200');
  await expect(site.panel).toContainText('Trader offers not available for this bet type');
  await expect(site.placeButton).toBeDisabled();

  await site.button('Max').click();
  await site.place();
  expect(await player.balance()).toBe('500.02');
});
