import type { Server } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LongPolling } from '#server/hub/long-polling.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { Backend } from '#tests/support/feed/backend.ts';
import { serveBackend, TRANSPORTS, type TransportName } from '#tests/support/feed/served-hub.ts';
import { ALIVE, pricedMatch, pricedMatches, prices } from '#tests/support/feed/updates.ts';
import { Tab } from '#tests/support/feed/world.ts';
import { stayConnected } from '#worker/connection.ts';

const clock = fakeClock();

function backendOf(epoch: number, price: number): Backend {
  const backend = new Backend(clock, epoch);
  backend.publish(ALIVE, ...pricedMatch('a'), prices('a', price));

  return backend;
}

/** Acts as a proxy that lets nothing better than `best` through, and returns a count of negotiations. */
function allowOnly(server: Server, best: TransportName): () => number {
  let negotiations = 0;
  if (best !== 'WebSockets') server.removeAllListeners('upgrade');

  server.prependListener('request', (request) => {
    if (request.url?.includes('negotiate')) negotiations += 1;
    if (best === 'LongPolling' && request.headers.accept === 'text/event-stream')
      request.headers.origin = 'null';
  });
  return () => negotiations;
}

/** The worker's deadlines, and only those, then run on the test's time. */
function takeOverDeadlines(): void {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
}

function connect(hubUrl: string) {
  const tab = new Tab(clock.now);
  const onConnection = vi.fn();
  const connection = stayConnected({ hubUrl, engine: tab.engine, onConnection });
  onTestFinished(() => connection.unsubscribe());

  return {
    tab,
    odd: () => tab.read('odd', 1, 'preview', 2),
    connections: () => onConnection.mock.calls.filter(([callHub]) => callHub).length,
  };
}

test.each(TRANSPORTS)(
  'over %s, prices lock when the hub stops, and come back over the same transport',
  async (best) => {
    const first = await serveBackend(backendOf(100, 1900));
    const negotiations = allowOnly(first.server, best);
    const { tab, odd, connections } = connect(first.url);
    await expect.poll(odd).toMatchObject({ price: 1900, availability: 'open' });
    expect(negotiations()).toBe(TRANSPORTS.indexOf(best));

    await first.stop();
    await expect.poll(odd).toMatchObject({ price: 1900, availability: 'stale' });
    expect(tab.read('status').state).toBe('stale');

    const backend = backendOf(101, 2000);
    const second = await serveBackend(backend, first.port);
    const upgraded = vi.fn();
    second.server.on('upgrade', upgraded);
    await expect.poll(odd).toMatchObject({ price: 2000, availability: 'open' });
    backend.publish(prices('a', 2100));
    await expect.poll(odd).toMatchObject({ price: 2100, availability: 'open' });
    expect([tab.read('status').state, connections()]).toEqual(['live', 2]);
    expect(upgraded).toHaveBeenCalledTimes(best === 'WebSockets' ? 1 : 0);
  },
);

test("a channel's lost last message costs the connection, and the next one mends it", async () => {
  const backend = backendOf(100, 1900);
  const { tab, odd, connections } = connect((await serveBackend(backend)).url);
  await expect.poll(odd).toMatchObject({ availability: 'open' });

  vi.spyOn(tab.engine.replica, 'receive').mockImplementationOnce(() => {});
  backend.publish(prices('a', 2000));

  await expect.poll(odd).toMatchObject({ price: 2000, availability: 'open' });
  expect(connections()).toBe(2);
});

test('an event stream that opens but is held back gives way to long polling', async () => {
  const { server, url } = await serveBackend(backendOf(100, 1900));
  allowOnly(server, 'ServerSentEvents');
  const heldBack = vi.fn(() => true);
  server.prependListener('request', ({ headers }, response) => {
    if (headers.accept !== 'text/event-stream') return;
    const write = response.write.bind(response);
    vi.spyOn(response, 'write')
      .mockImplementation(heldBack)
      .mockImplementationOnce((first) => write(first));
  });

  takeOverDeadlines();
  const { odd } = connect(url);
  await expect.poll(() => heldBack).toHaveBeenCalled();
  vi.advanceTimersByTime(8000);

  await expect.poll(odd).toMatchObject({ availability: 'open' });
});

test('a poll that is never answered costs the connection', async () => {
  const backend = backendOf(100, 1900);
  const { server, url } = await serveBackend(backend);
  allowOnly(server, 'LongPolling');
  takeOverDeadlines();
  const { odd, connections } = connect(url);
  await expect.poll(odd).toMatchObject({ availability: 'open' });

  const swallowed = vi.spyOn(LongPolling.prototype, 'poll').mockImplementationOnce(() => {});
  onTestFinished(() => swallowed.mockRestore());
  backend.publish(prices('a', 2000));
  await expect.poll(() => swallowed).toHaveBeenCalled();
  backend.publish(prices('a', 2100));
  vi.advanceTimersByTime(16_000);
  expect(odd()).toMatchObject({ availability: 'stale' });

  await expect.poll(odd).toMatchObject({ price: 2100, availability: 'open' });
  expect(connections()).toBe(2);
});

test.each(TRANSPORTS)(
  'over %s, a flick through 1,000 matches within a second meets no limit',
  async (best) => {
    const backend = backendOf(100, 1900);
    backend.publish(...pricedMatches(999));
    const { server, url } = await serveBackend(backend);
    allowOnly(server, best);
    const { tab, odd, connections } = connect(url);
    await expect.poll(odd).toMatchObject({ availability: 'open' });

    const { model, subscriptions } = tab.engine.replica;
    const books = Array.from({ length: 1000 }, (_, index) => [`p:${index + 1}`, `a:${index + 1}`]);
    for (const names of books) {
      for (const name of names) subscriptions.hold(name);
      subscriptions.flush();
    }

    await expect.poll(() => books.flat().every((name) => model.channels.get(name)?.isSynced)).toBe(true);
    expect(connections()).toBe(1);
  },
);
