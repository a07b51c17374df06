import { expect, onTestFinished, test, vi } from 'vitest';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { Backend } from '#tests/support/feed/backend.ts';
import { serveBackend } from '#tests/support/feed/served-hub.ts';
import { ALIVE, pricedMatch, prices } from '#tests/support/feed/updates.ts';
import { Tab } from '#tests/support/feed/world.ts';
import { stayConnected } from '#worker/connection.ts';

const clock = fakeClock();

function backendOf(epoch: number, price: number): Backend {
  const backend = new Backend(clock, epoch);
  backend.publish(ALIVE, ...pricedMatch('a'), prices('a', price));

  return backend;
}

function connect(hubUrl: string) {
  const tab = new Tab(clock.now);
  const onConnection = vi.fn();
  const connection = stayConnected({ hubUrl, engine: tab.engine, restored: Promise.resolve(), onConnection });
  onTestFinished(() => connection.unsubscribe());

  return {
    tab,
    odd: () => tab.read('odd', 1, 'preview', 2),
    connections: () => onConnection.mock.calls.filter(([callHub]) => callHub).length,
  };
}

test('prices lock when the hub stops, and come back when another starts', async () => {
  const first = await serveBackend(backendOf(100, 1900));
  const { tab, odd, connections } = connect(first.url);
  await expect.poll(odd).toMatchObject({ price: 1900, availability: 'open' });

  await first.stop();
  await expect.poll(odd).toMatchObject({ price: 1900, availability: 'stale' });
  expect(tab.read('status').state).toBe('stale');

  const backend = backendOf(101, 2000);
  await serveBackend(backend, first.port);
  await expect.poll(odd).toMatchObject({ price: 2000, availability: 'open' });
  backend.publish(prices('a', 2100));
  await expect.poll(odd).toMatchObject({ price: 2100, availability: 'open' });
  expect([tab.read('status').state, connections()]).toEqual(['live', 2]);
});

test("a channel's lost last message costs the connection, and the next one mends it", async () => {
  const backend = backendOf(100, 1900);
  const { tab, odd, connections } = connect((await serveBackend(backend)).url);
  await expect.poll(odd).toMatchObject({ availability: 'open' });

  vi.spyOn(tab.engine.replica, 'receive').mockImplementationOnce(() => {});
  backend.publish(prices('a', 2000));

  await expect.poll(odd).toMatchObject({ price: 2000, availability: 'open' });
  expect(connections()).toBe(2);
});
