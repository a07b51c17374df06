import { createSimulator } from '#server/sources/simulator/simulator.ts';
import { expect, test } from './fixtures.ts';

test('a price moves with a mark that clears, and locks while suspended', async ({ site, feed }) => {
  const match = await feed.addMatch({ isLive: true });
  const price = site.price(match.winner.oddId('home'));
  await site.open('/en/live');
  await expect(price).toContainText('2.00');

  await match.winner.setPrices({ home: 1.95 });
  await expect(price).toHaveAttribute('data-trend', 'fall');
  await expect(price).toContainText('1.95');
  await expect(price).not.toHaveAttribute('data-trend');

  await match.suspend();
  await expect(price).toHaveAttribute('aria-disabled', 'true');
  await price.click({ force: true });
  await expect(price).toHaveAttribute('aria-pressed', 'false');
  await match.suspend(false);
  await expect(price).toHaveAttribute('aria-disabled', 'false');
});

test('prices lock when the source falls silent, and again through a restart', async ({
  site,
  feed,
  server,
  page,
}) => {
  const match = await feed.addMatch({ isLive: true });
  const price = site.price(match.winner.oddId('home'));
  await site.open('/en/live');

  feed.goSilent();
  await site.expectFeed('stale');
  await expect(price).toHaveAttribute('aria-disabled', 'true');
  await expect(page.getByRole('banner')).toContainText('Prices are locked');
  await match.winner.setPrices({ home: 1.8 });
  await expect(price).toHaveAttribute('aria-disabled', 'false');

  await server.restart();
  await match.winner.setPrices({ home: 1.7 });
  await expect(price).toContainText('1.70');
  await expect(price).toHaveAttribute('aria-disabled', 'false');
});

test('a dead worker locks every price, and is replaced', async ({ site, feed, page }) => {
  const match = await feed.addMatch({ isLive: true });
  const price = site.price(match.winner.oddId('home'));
  await site.open('/en/live');
  await expect(price).toHaveAttribute('aria-disabled', 'false');

  await page.workers()[0]?.evaluate(() => void setTimeout(() => self.close()));
  await site.expectFeed('stale');
  await expect(price).toHaveAttribute('aria-disabled', 'true');

  await match.winner.setPrices({ home: 1.6 });
  await site.expectFeed('live');
  await expect(price).toContainText('1.60');
  await expect(price).toHaveAttribute('aria-disabled', 'false');
});

test('a match page shows every market, and follows the match to its result', async ({ site, feed, page }) => {
  const match = await feed.addMatch();
  await site.open();
  await page.locator('[data-match-id] a').click();
  await expect(page.locator('[data-market-id]')).toHaveCount(3);

  const line = await match.addLine('total', 2.25);
  await match.setScore(2, 0);
  await expect(page.locator('[data-market-id]')).toHaveCount(4);
  await expect(page.locator('[data-match-id]')).toContainText('2 – 0');

  await match.finish(2, 0);
  await expect(site.price(line.oddId('under'))).toContainText('Half won');
  await match.remove();
  await expect(page).toHaveURL(`${site.url}/en/sport/results/${match.id}`);
});

test('a match that ends moves no row under the pointer, nor on a scrolled screen', async ({
  site,
  feed,
  page,
}) => {
  const first = await feed.addMatch({ isLive: true });
  const second = await feed.addMatch({ isLive: true });
  const others = [];
  for (let count = 0; count < 30; count += 1) others.push(await feed.addMatch({ isLive: true }));
  const rowOf = (match?: { id: number }) => page.locator(`[data-match-id="${match?.id}"]`);
  await page.clock.install();
  await site.open('/en/live');

  const place = await rowOf(second).boundingBox();
  await site.price(second.winner.oddId('home')).hover();
  await first.finish(1, 0);
  await expect(page.getByRole('link', { name: 'Live now' })).toContainText('31');
  await expect(rowOf(first)).toContainText('Finished');
  await page.clock.runFor(3000);
  expect(await rowOf(second).boundingBox()).toEqual(place);
  await page.mouse.move(0, 0);
  await expect(rowOf(first)).toHaveCount(0);

  await page.evaluate(() => window.scrollTo(0, 900));
  const scrolledPlace = await rowOf(others[20]).boundingBox();
  await second.finish(1, 0);
  await expect(page.getByRole('link', { name: 'Live now' })).toContainText('30');
  await expect.poll(() => page.evaluate(() => window.scrollY)).toBeLessThan(900);
  expect(await rowOf(others[20]).boundingBox()).toEqual(scrolledPlace);
});

test.describe('with 300 simulated matches', () => {
  test.use({
    otherSources: {
      open: async () => [createSimulator({ seed: 7, matches: 300, prematch: 0, margin: 0.05 })],
    },
  });

  test('only the worker has a socket, and it subscribes to what is on the screen', async ({ site, page }) => {
    await page.addInitScript(() => Object.assign(window, { WebSocket: undefined, EventSource: undefined }));
    const subscribed = new Set<string>();
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => {
        for (const [channel] of String(payload).matchAll(/[pa]:\d+/g)) {
          if (payload.includes('Unsubscribe')) subscribed.delete(channel);
          else subscribed.add(channel);
        }
      }),
    );
    const rows = page.locator('[data-match-id]');
    const followsRows = async () => {
      const shown = await rows.evaluateAll((all) =>
        all.map((row) => `p:${row.getAttribute('data-match-id')}`),
      );
      return shown.length > 10 && shown.length < 35 && shown.sort().join() === [...subscribed].sort().join();
    };

    await site.open('/en/live');
    await expect(page.locator('[data-trend]').first()).toBeVisible();
    await expect(page.getByRole('main')).toContainText('Simulated matches');
    await expect.poll(followsRows).toBe(true);
    const atTop = [...subscribed];

    await expect.poll(() => page.evaluate(() => document.body.scrollHeight)).toBeGreaterThan(15_000);
    await page.evaluate(() => window.scrollTo(0, 10_000));
    await expect.poll(() => atTop.filter((channel) => subscribed.has(channel))).toEqual([]);
    await expect.poll(followsRows).toBe(true);

    await rows.nth(12).getByRole('link').click();
    await expect(page.getByRole('main')).toHaveAttribute('data-page', 'match');
    await page.goBack();
    // Matches that start or end above the screen shift the position by a few rows.
    await expect
      .poll(async () => Math.abs((await page.evaluate(() => window.scrollY)) - 10_000))
      .toBeLessThan(500);
  });
});
