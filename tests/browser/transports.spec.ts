import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { expect, test } from './fixtures.ts';
import { Site } from './site.ts';

/** A proxy on loopback that knows no WebSockets, and refuses event streams when told to. */
async function startProxy(target: string) {
  const state = { isHubDown: false, allowsStreams: true, upgrades: 0, streams: 0, polls: 0 };

  const proxy = createServer((request, response) => {
    const { url = '', method, headers } = request;
    const isStream = headers.accept === 'text/event-stream';
    if (headers.upgrade) state.upgrades += 1;
    const isCutOff = state.isHubDown && url.startsWith('/hub');
    if (isCutOff || headers.upgrade || (isStream && !state.allowsStreams)) {
      response.writeHead(502).end();
      return;
    }
    if (method === 'GET' && url.startsWith('/hub?')) state[isStream ? 'streams' : 'polls'] += 1;

    const onward = forward(target + url, { method, headers, agent: false }, (answer) => {
      pipeline(answer, response.writeHead(answer.statusCode ?? 502, answer.headers), () => {});
    });
    request.pipe(onward.on('error', () => response.destroy()));
    response.on('close', () => onward.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return { state, url, stop: () => proxy.close().closeAllConnections() };
}

test('behind a proxy that blocks WebSockets, prices move, lock and recover', async ({
  site: { page },
  feed,
  server,
}) => {
  const match = await feed.addMatch({ isLive: true });
  const { state, url, stop } = await startProxy(server.url);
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
  expect(state.upgrades).toBeGreaterThan(1);
  expect(state.polls).toBeGreaterThan(1);
});
