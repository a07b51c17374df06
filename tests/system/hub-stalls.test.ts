import { setImmediate } from 'node:timers/promises';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { MAX_BUFFERED_BYTES, type Transport } from '#server/hub/outbox.ts';
import { encodeRecord } from '#server/hub/protocol.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { Backend } from '#tests/support/feed/backend.ts';
import {
  bareClient,
  HANDSHAKE,
  serveBackend,
  stockClient,
  TRANSPORTS,
} from '#tests/support/feed/served-hub.ts';
import { ALIVE, pricedMatch, prices, sourceMarket } from '#tests/support/feed/updates.ts';

const BATCH_BYTES = 100_000;
/** Together these are 20 MB, far more than the kernel buffers. */
const STEPS = 200;

describe.each(TRANSPORTS)('a client that stops reading over %s', (transport) => {
  const clock = fakeClock();
  let backend: Backend;
  let served: Awaited<ReturnType<typeof serveBackend>>;
  let stalled: Awaited<ReturnType<typeof bareClient>>;
  let hubSide: { transport: Transport | undefined; isClosed(): boolean };

  async function flood(): Promise<void> {
    for (let step = 1; step <= STEPS; step += 1) {
      const market = sourceMarket('winner', { name: String(step).padEnd(BATCH_BYTES) });
      clock.advance(1);
      backend.publish({ kind: 'market', matchKey: 'a', market });
      backend.hub.beat();
      await setImmediate();
    }
  }

  beforeEach(async () => {
    backend = new Backend(clock);
    backend.publish(ALIVE, ...pricedMatch('a'), ...pricedMatch('b'));
    // Deflated, the flood would fit in the kernel's buffers.
    served = await serveBackend(backend, 0, 0);

    const connect = vi.spyOn(backend.hub, 'connect');
    stalled = await bareClient(served.url, transport);
    hubSide = {
      transport: connect.mock.calls[0]?.[0],
      isClosed: () => connect.mock.results[0]?.value.isClosed,
    };

    await stalled.send(
      HANDSHAKE + encodeRecord({ type: 1, target: 'Subscribe', arguments: [[{ Channel: 'p:1' }]] }),
    );
    await expect.poll(() => stalled.records.some(({ target }) => target === 'Snapshot')).toBe(true);
    stalled.pause();
    stalled.records.length = 0;
  });

  test('costs bounded memory, and does not hold up another', async () => {
    const other = await stockClient(served.url, transport);
    await other.connection.invoke('Subscribe', [{ Channel: 'p:2' }]);
    await flood();
    backend.publish(prices('b', 2000));
    backend.hub.beat();

    await expect.poll(() => other.received.Heartbeat?.at(-1)).toEqual([clock.now(), 2]);
    expect(other.received.Feed).toHaveLength(1);
    expect(hubSide.transport?.bufferedBytes).toBeGreaterThan(0);
    expect(hubSide.transport?.bufferedBytes).toBeLessThan(MAX_BUFFERED_BYTES + 2 * BATCH_BYTES);
  });

  test('gets no heartbeat ahead of anything that was published before it', async () => {
    const startMs = clock.now();
    await flood();
    stalled.resume();

    // Step N was published N ms after the start, as the channel's batch N + 1.
    const heartbeats = () => {
      let sequence = 1;
      return stalled.records.flatMap(({ target, arguments: given }) => {
        const [timeMs = 0, , position = 0] = (given ?? []) as number[];
        if (target === 'Feed' || target === 'Snapshot') sequence = position;
        return target === 'Heartbeat' ? [{ published: timeMs - startMs, received: sequence - 1 }] : [];
      });
    };
    const latest = () => {
      backend.hub.beat();
      return heartbeats().at(-1)?.published;
    };
    await expect.poll(latest).toBe(STEPS);

    expect(heartbeats().filter(({ published, received }) => received < published)).toEqual([]);
    expect(stalled.records.filter(({ target }) => target === 'Feed').length).toBeLessThan(STEPS / 2);
  });

  test('is closed if it keeps asking for answers', async () => {
    const call = encodeRecord({
      type: 1,
      invocationId: 'x'.repeat(60_000),
      target: 'Unsubscribe',
      arguments: [[]],
    });
    for (let frames = 0; frames < 250 && !hubSide.isClosed(); frames += 1) await stalled.send(call.repeat(4));

    await expect.poll(hubSide.isClosed).toBe(true);
  });

  test('does not keep the server from stopping', async () => {
    const other = await stockClient(served.url, transport);
    await flood();
    await other.connection.invoke('Unsubscribe', []);
    await served.stop();

    expect(await other.closed).toMatch(
      transport === 'LongPolling' ? /stopping|fetch failed|503/ : /stopping/,
    );
  }, 10_000);
});
