import { beforeEach, describe, expect, test } from 'vitest';
import { RESUMABLE_BATCHES } from '#server/hub/channel-feed.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { Backend } from '#tests/support/feed/backend.ts';
import { serveBackend, stockClient, TRANSPORTS } from '#tests/support/feed/served-hub.ts';
import { ALIVE, pricedMatch, pricedMatches, prices, score } from '#tests/support/feed/updates.ts';

const LIST = 'live:soccer';
const clock = fakeClock();
let backend: Backend;
let client: Awaited<ReturnType<typeof stockClient>>;

/** The hub answers in order, so what it owed has arrived when this returns. */
const roundTrip = () => client.connection.invoke('Unsubscribe', []);

describe.each(TRANSPORTS)('over %s', (transport) => {
  beforeEach(async () => {
    backend = new Backend(clock);
    backend.publish(ALIVE, ...pricedMatch('a'));
    client = await stockClient((await serveBackend(backend)).url, transport);
  });

  test('batches follow the snapshot until the client leaves, and heartbeats count both', async () => {
    await client.connection.invoke('Subscribe', [{ Channel: 'p:1' }]);
    backend.publish(prices('a', 2000));
    await expect.poll(() => client.received.Feed).toEqual([['p:1', 100, 2, [2, 2000]]]);

    await client.connection.invoke('Unsubscribe', ['p:1']);
    backend.publish(prices('a', 2100));
    backend.hub.beat();
    await roundTrip();
    expect(client.received.Feed).toHaveLength(1);
    expect(client.received.Heartbeat?.at(-1)).toEqual([clock.now(), 2]);
  });

  test('a long list comes in parts', async () => {
    backend.publish(...pricedMatches(89));
    await client.connection.invoke('Subscribe', [{ Channel: LIST }]);

    expect(
      client.take('Snapshot').map(([, , , part, parts, events]) => [part, parts, (events as []).length]),
    ).toEqual([
      [0, 3, 40],
      [1, 3, 40],
      [2, 3, 10],
    ]);
  });

  const LAST = RESUMABLE_BATCHES + 10;
  test.each([
    ['nothing missed', { Channel: LIST, Epoch: 100, Sequence: LAST }, 0],
    ['two missed', { Channel: LIST, Epoch: 100, Sequence: LAST - 2 }, 2],
    ['the oldest position kept', { Channel: LIST, Epoch: 100, Sequence: 10 }, RESUMABLE_BATCHES],
    ['too old a position', { Channel: LIST, Epoch: 100, Sequence: 9 }, null],
    ['a future position', { Channel: LIST, Epoch: 100, Sequence: LAST + 1 }, null],
    ['another epoch', { Channel: LIST, Epoch: 99, Sequence: LAST }, null],
    ['a book', { Channel: 'p:1', Epoch: 100, Sequence: 1 }, null],
  ])('resuming with %s', async (_, subscription, missed) => {
    for (let goals = 2; goals <= LAST; goals += 1) backend.publish(score('a', goals));
    await client.connection.invoke('Subscribe', [subscription]);

    const sequences = Array.from({ length: missed ?? 0 }, (_, index) => subscription.Sequence + 1 + index);
    expect(client.take('Feed').map(([, , sequence]) => sequence)).toEqual(sequences);
    expect(client.take('Resumed')).toEqual(missed === null ? [] : [[LIST, 100, LAST]]);
    expect(client.take('Snapshot')).toHaveLength(missed === null ? 1 : 0);
  });

  test.each([
    ['is silent', () => clock.advance(1001), () => backend.publish()],
    [
      'has skipped a batch',
      () => backend.replica.apply({ epoch: 100, batches: [['p:1', 100, 3, [2, 2000]]], closedChannels: [] }),
      () => backend.restartLeader(),
    ],
  ])('no heartbeat is sent while the bus %s', async (_, fail, recover) => {
    await client.connection.invoke('Subscribe', [{ Channel: 'p:1' }]);
    fail();
    await roundTrip();
    client.take('Heartbeat');

    backend.hub.beat();
    await roundTrip();
    expect([client.take('Heartbeat'), client.take('Feed')]).toEqual([[], []]);

    recover();
    backend.hub.beat();
    await roundTrip();
    expect(client.take('Heartbeat')).not.toEqual([]);
  });
});
