import { startTransportFilter } from '#tests/support/transport-filter.ts';
import { expect, test } from './fixtures.ts';
import { Site } from './site.ts';

test('behind a proxy that blocks WebSockets, prices move, lock and recover', async ({
  site: { page },
  feed,
  server,
}) => {
  const match = await feed.addMatch({ isLive: true });
  const { state, url, stop } = await startTransportFilter(server.url);
  page.on('close', stop);
  const site = new Site(page, url);
  const price = site.price(match.winner.oddId('home'));

  await site.open('/en/live');
  await match.winner.setPrices({ home: 1.95 });
  await expect(price).toContainText('1.95');
  await expect(price).toHaveAttribute('aria-disabled', 'false');
  expect(state).toMatchObject({ upgrades: 1, streams: 1, polls: 0 });

  // A restart would also cut short the download of the betting panel.
  await expect(site.panel).toBeVisible();

  // Only new requests are refused, so it is the restart that ends the stream.
  state.isHubDown = true;
  await server.restart();
  await site.expectFeed('stale');
  await expect(price).toHaveAttribute('aria-disabled', 'true');

  Object.assign(state, { isHubDown: false, allowsStreams: false });
  await site.expectFeed('live');
  await match.winner.setPrices({ home: 1.7 });
  await expect(price).toContainText('1.70');
  await expect(price).toHaveAttribute('aria-disabled', 'false');
  expect(state.polls).toBeGreaterThan(1);
});
