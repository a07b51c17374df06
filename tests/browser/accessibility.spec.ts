import { HOUSE_GAMES } from '#server/studio/games.ts';
import { launchHouseGame } from '#tests/support/launch-house-game.ts';
import { expectAccessible } from './axe.ts';
import { expect, PHONE, test } from './fixtures.ts';
import { showInFrame } from './house-game.ts';
import { TOURS, takeTour } from './tour.ts';

// Modals that need a story to open are checked in the test that tells it.

test.describe.configure({ timeout: 400_000 });

for (const [device, options] of Object.entries({ phone: PHONE, desktop: {} })) {
  test.describe(`axe finds nothing serious on a ${device}`, () => {
    test.use(options);

    for (const tour of TOURS)
      test(tour, ({ site, feed, server, page }) =>
        takeTour(tour, { site, feed, server }, 'en', (name) => expectAccessible(page, name)),
      );
  });
}

test('axe finds nothing serious in any house game', async ({ site, player, page }) => {
  for (const { name } of HOUSE_GAMES) {
    const shown = await showInFrame(page, site.url, await launchHouseGame(player, name, true));
    await expect(shown.locator('[data-phase]').first()).toBeVisible();

    await expectAccessible(page.mainFrame().childFrames()[0] ?? page, name);
  }
});
