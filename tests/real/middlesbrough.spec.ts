import { openBetfairSource } from '#server/sources/betfair/betfair-source.ts';
import { expect, test } from '#tests/browser/fixtures.ts';
import { realData } from './data.ts';

const file = realData('betfair/football-middlesbrough-mancity-77markets.jsonl.gz');

test.use({
  otherSources: {
    open: async () => [await openBetfairSource({ id: 'betfair', file, speed: 60, from: 'in-play' })],
  },
});

test('Middlesbrough v Man City at 60×: 77 markets, locks, and a draw that pays', async ({
  site,
  server,
  player,
  page,
}) => {
  const { record } = await server.sql.selectFrom('matches').select('record').executeTakeFirstOrThrow();
  const odds = new Map(record.ids.find(([key]) => key === '1.131162806')?.[2]);
  const draw = site.price(odds.get('58805') ?? 0);

  await site.open('/en/live');
  await site.tab('Settings');
  await page.getByLabel('Accept any').check();
  await page.getByRole('link', { name: /Middlesbrough/ }).click();
  await expect(async () => {
    for (const label of [/^All \d+ lines$/, /^Settled/]) {
      const shut = page.getByRole('main').getByRole('button', { name: label, expanded: false });
      while ((await shut.count()) > 0) await shut.first().click({ timeout: 2000 });
    }
    await expect(page.locator('[data-market-id]')).toHaveCount(77, { timeout: 500 });
  }).toPass();
  await expect(page.getByRole('button', { name: /^Total, Under 2\.5, [\d.]*$/ })).toHaveCount(2);

  // Last traded prices often imply less than 100%, which locks the market for a moment.
  await expect(async () => {
    if ((await site.button('Back to betslip').count()) > 0) await site.button('Back to betslip').click();
    if ((await draw.getAttribute('aria-pressed')) === 'false') await draw.click({ timeout: 500 });
    await site.field('Stake').fill('10', { timeout: 500 });
    await site.placeButton.click({ timeout: 500 });
    await expect(site.panel).toContainText('Bet placed.', { timeout: 3000 });
  }).toPass({ intervals: [50], timeout: 90_000 });
  await expect(site.balance).toHaveText('990.00 EUR');

  const statusOnServer = async () => {
    const { Markets } = await player.call('GET /api/feed/match', { MatchID: record.entry.ID });
    return Markets.find(({ Odds }) => Odds.some(({ ID }) => ID === odds.get('58805')))?.Status;
  };
  await expect.poll(statusOnServer, { intervals: [50], timeout: 120_000 }).toBe('suspended');
  await expect(draw).toHaveAttribute('aria-disabled', 'true', { timeout: 900 });

  await expect(draw).toContainText('Won', { timeout: 120_000 });
  const [ticket] = await player.tickets();
  const paid = (Number(ticket?.Selections[0]?.Value) * 10).toFixed(2);
  await expect(site.figure('Paid')).toHaveText(`${paid} EUR`);
  expect(await player.balance()).toBe((990 + Number(paid)).toFixed(2));
});
