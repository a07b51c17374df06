import { expectAccessible } from './axe.ts';
import { expect, PHONE, test } from './fixtures.ts';

test('matches are added by tap, drag and key, reordered, and remembered', async ({ site, feed, page }) => {
  const [tapped, dragged, keyed] = [
    await feed.addMatch({ isLive: true }),
    await feed.addMatch({ isLive: true }),
    await feed.addMatch({ isLive: true }),
  ];
  const sidebar = page.getByRole('navigation', { name: 'Sports' });
  await site.open('/en/live');

  await site.match(tapped).getByRole('button', { name: 'Pin to multi-view' }).click();
  await site.match(keyed).getByRole('button', { name: 'Pin to multi-view' }).press('Enter');
  await sidebar.getByRole('link', { name: 'Multi-view' }).click();
  await sidebar.getByRole('button', { name: /^Soccer/ }).click();
  await sidebar.getByRole('link', { name: /Home 2/ }).dragTo(site.match(keyed));
  await site.expectListed(tapped, dragged, keyed);

  await site.match(keyed).locator('header').dragTo(site.match(tapped));
  await site.expectListed(keyed, tapped, dragged);

  await site.button('Arrange').click();
  await site.match(keyed).getByRole('button', { name: 'Move later' }).press('Enter');
  await page.keyboard.press('Enter');
  await site.expectListed(tapped, dragged, keyed);

  await page.reload();
  await site.expectListed(tapped, dragged, keyed);

  for (const match of [tapped, keyed]) await match.finish(0, 0);
  await site.button('Dismiss 2 finished matches').click();
  await site.expectListed(dragged);
});

test('a card keeps its market, marks my bet, alerts to goals, and stays when the match is over', async ({
  site,
  feed,
  page,
  player,
}) => {
  const match = await feed.addMatch({ isLive: true, home: 'Ajax', away: 'PSV' });
  const unpinned = await feed.addMatch({ isLive: true });
  const low = await match.addLine('total', 0.5);
  const next = await match.addLine('total', 1.5);
  const card = site.match(match);
  const alerts = page.locator('[data-notice="goal"]');
  await site.open('/en/live');
  await card.getByRole('button', { name: 'Pin to multi-view' }).click();
  await site.open('/en/live/multi-view');

  await card.getByRole('button', { name: '1X2: change market' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectAccessible(page, 'market picker');
  await page.getByRole('group', { name: 'Total' }).getByRole('button', { name: '0.5' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.reload();
  await site.pick(low.oddId('over'));
  await expect(card).not.toHaveAttribute('data-has-bet');
  await site.field('Stake').fill('5');
  await site.place();
  await expect(card.getByRole('img', { name: 'You have a bet on this match' })).toBeVisible();

  await match.setScore(1, 0);
  await low.setStatus('closed');
  await expect(site.price(next.oddId('over'))).toBeVisible();
  await expect(alerts).toHaveCount(0);

  await site.button('Goal alerts').click();
  await unpinned.setScore(1, 0);
  await match.setScore(1, 1);
  await expect(alerts).toHaveText(['Goal for PSVAjax 1–1 PSV']);

  await match.finish(1, 1);
  await match.remove();
  await expect(card).not.toHaveAttribute('data-has-bet');
  expect(await player.call('GET /api/bets/matches')).toEqual({ MatchIDs: [] });
  await page.reload();
  await expect(card).toContainText(/Finished.*Ajax1PSV1/);
  await site.button('Dismiss').click();
  await expect(page.getByRole('main')).toContainText('Follow your matches side by side');
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('24 matches are followed, six to the screen', async ({ site, feed, page }) => {
    const matches = [];
    for (let count = 0; count < 24; count += 1) matches.push(await feed.addMatch({ isLive: true }));
    await site.open('/en/live/multi-view');

    await site.button('Add matches').tap();
    const boxes = page.getByRole('dialog').getByRole('checkbox');
    await expect(boxes).toHaveCount(24);
    for (const box of await boxes.all()) await box.tap();
    await page.goBack();

    await site.expectListed(...matches);
    await expect(page.locator('[data-odd-id][aria-disabled="false"]')).toHaveCount(72);
    const sixth = await page.locator('[data-match-id]').nth(5).boundingBox();
    const bar = await page.getByRole('navigation', { name: 'Main' }).boundingBox();
    expect(sixth && sixth.y + sixth.height).toBeLessThanOrEqual(bar?.y ?? 0);
  });
});
