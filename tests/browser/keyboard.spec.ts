import type { Locator, Page } from 'playwright/test';
import { expect, test } from './fixtures.ts';

/** Tabs on until the target has the focus. More stops than `most` would be a chore. */
async function tabTo(page: Page, target: Locator, most: number): Promise<void> {
  await expect(target).toBeAttached();
  for (let stop = 0; stop < most; stop += 1) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press('Tab');
  }

  await expect(target).toBeFocused();
  await expect(target).toBeInViewport();
}

for (const width of [1440, 800]) {
  test(`at ${width} px a visitor finds a match, signs in and bets, by keyboard alone`, async ({
    site,
    feed,
    page,
  }) => {
    await feed.addMatch({ home: 'Avon' });
    const match = await feed.addMatch({ home: 'Harbour Town' });
    const main = page.getByRole('main');
    const { keyboard } = page;
    await page.setViewportSize({ width, height: 900 });
    await site.open('/en');

    await tabTo(page, width > 1280 ? page.getByRole('searchbox') : site.button('Search'), 25);
    if (width < 1280) await keyboard.press('Enter');
    await expect(page.getByRole('searchbox')).toBeFocused();
    await keyboard.type('harbour');
    await site.expectListed(match);
    await keyboard.press('Enter');

    await tabTo(page, site.match(match).getByRole('link').first(), 0);
    await keyboard.press('Enter');
    await expect(main).toHaveAttribute('data-page', 'match');
    await expect(main).toBeFocused();

    await tabTo(page, site.price(match.winner.oddId('draw')), 25);
    await keyboard.press('Space');
    await tabTo(page, site.button('Go to the betslip'), 1);
    await keyboard.press('Enter');
    await tabTo(page, site.field('Stake'), 12);
    await keyboard.type('10');
    await keyboard.press('Enter');

    await expect(site.field('Email or user name')).toBeFocused();
    await keyboard.type('player@example.com');
    await tabTo(page, page.getByLabel('Password', { exact: true }), 2);
    await keyboard.type('pitchside-demo');
    await keyboard.press('Enter');

    // The closed modal gives the focus back.
    await expect(site.field('Stake')).toBeFocused();
    await expect(site.placeButton).toBeEnabled();
    await keyboard.press('Enter');
    await expect(site.panel.getByText('Bet placed.')).toBeVisible();
    await expect(site.balance.first()).toHaveText('990.00 EUR');
  });
}

test('the skip link moves on to the content, and less motion means none', async ({ site, feed, page }) => {
  await feed.addMatch({ isLive: true });
  await feed.addMatch({ isLive: true });
  await site.open('/en');
  const main = page.getByRole('main');
  await expect(main.locator('[data-odd-id]:visible').first()).toBeVisible();

  await tabTo(page, page.getByRole('link', { name: 'Skip to content' }), 1);
  await page.keyboard.press('Enter');
  await expect(page.locator(':focus')).toHaveCount(0);
  await page.keyboard.press('Tab');
  await expect(main.locator(':focus')).toHaveCount(1);

  const moving = () =>
    page.evaluate(
      () =>
        [...document.querySelectorAll('*')]
          .map((element) => getComputedStyle(element))
          .filter(
            (style) =>
              style.animationName !== 'none' ||
              style.transitionDuration !== '0s' ||
              style.scrollBehavior === 'smooth',
          ).length,
    );
  expect(await moving()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await moving()).toBe(0);
});
