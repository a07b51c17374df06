import { war } from '#core/games/war.ts';
import { findClientSeed } from '#tests/support/studio-client.ts';
import { expect, test } from './fixtures.ts';
import { playAndReconcile, press } from './house-game.ts';

test.use({ config: { casino: { jackpots: [] } } });

test('a tie in war waits through a reload, and the war is fought by keyboard', async ({
  site,
  server,
  player,
}) => {
  const { page } = site;

  await playAndReconcile(page, player, 'war', false, async (frame) => {
    const seed = await findClientSeed(
      server.sql,
      'war',
      (draw) => war.play({ hand: 10n }, ['war'], draw).view.outcome === 'war-win',
    );
    await press(frame, 'Fairness');
    await frame.getByLabel('Your seed for the next round').fill(seed);
    await press(frame, 'Close');

    await frame.getByRole('button', { name: 'Your bet' }).press('Enter');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Space');
    await press(frame, 'Deal 2.00 EUR');
    await expect(frame.getByRole('button', { name: /^Surrender/ })).toBeVisible();

    await Promise.all([
      page.waitForEvent('framenavigated'),
      page.frames()[1].evaluate('setTimeout(() => location.reload())'),
    ]);
    await expect(frame.getByRole('main').getByRole('img')).toHaveCount(2);
    await frame.getByRole('button', { name: 'Go to war 1.00 EUR' }).press('Enter');

    await expect(frame.getByRole('main').getByRole('status')).toHaveText(/^War won.* You win 14.00 EUR$/);
    await expect(frame.getByRole('main').getByRole('img')).toHaveCount(4);
    await expect(frame.getByRole('button', { name: 'Your bet, 1 to 1, 2.00 EUR staked' })).toBeVisible();
  });
});
