import { readFile } from 'node:fs/promises';
import { MockProvider } from '#tests/support/mock-provider.ts';
import { expect, test } from './fixtures.ts';

const provider = new MockProvider('egt', [{ identifier: 'reels' }, { identifier: 'draw', product: 'lotto' }]);
const jackpots = [{ id: 'mini', name: 'Mini', shareBasisPoints: 1000, seed: 10, mustDropBy: 11 }];

test.use({
  viewport: { width: 360, height: 740 },
  async config({ browserName: _ }, use) {
    await use({ casino: { providers: { egt: (await provider.start()).settings }, jackpots } });
    await provider.stop();
  },
});

test('the casino history lists rounds as they are played, and exports them', async ({
  site,
  player,
  page,
}) => {
  const game = await provider.seat(player);
  const [undone, long] = [game.round('=undone'), game.round('x'.repeat(100))];
  await undone.debit('3');
  await undone.rollback();
  await (await provider.seat(player, { game: 'draw' })).round('ticket').debit('2');
  await site.open('/en/open-modal/account/casinoHistory');

  const rows = page.locator('[data-round-id]');
  await expect(rows).toHaveText([/^Mock reels.*Refunded.*Round =undone0.000.00$/]);
  await long.debit('10');
  await expect(rows.first()).toContainText('In progress');
  await long.credit('25.50');
  await expect(rows.first()).toHaveText(/x10.0025.50Jackpot \+1[01].\d\d$/);
  expect(await page.locator('[data-account-tab]').evaluate((tab) => tab.scrollWidth - tab.clientWidth)).toBe(
    0,
  );

  const [download] = await Promise.all([page.waitForEvent('download'), site.button('Export CSV').click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain(
    `"Mock reels","'=undone","Refunded",0.00,0.00`,
  );

  await site.button('Lotto').click();
  await expect(rows).toHaveText([/^Mock draw.*Round ticket2.000.00$/]);
});
