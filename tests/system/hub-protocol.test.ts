import { beforeEach, describe, expect, test } from 'vitest';
import { MAX_CHANNELS_PER_CALL } from '#contract/hub.ts';
import { encodeRecord } from '#server/hub/protocol.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { Backend } from '#tests/support/feed/backend.ts';
import {
  bareClient,
  bareSocket,
  HANDSHAKE,
  serveBackend,
  stockClient,
  TRANSPORTS,
} from '#tests/support/feed/served-hub.ts';
import { ALIVE, pricedMatch } from '#tests/support/feed/updates.ts';

const clock = fakeClock();
let backend: Backend;
let url: string;

const subscribe = (Channel: string, invocationId: string): string =>
  encodeRecord({ type: 1, invocationId, target: 'subscribe', arguments: [[{ Channel }]] });

beforeEach(async () => {
  backend = new Backend(clock);
  backend.publish(ALIVE, ...pricedMatch('a'));
  ({ url } = await serveBackend(backend));
});

test.each([...TRANSPORTS, undefined])('the stock client connects, negotiating %s', async (transport) => {
  const { connection, received } = await stockClient(url, transport);
  await connection.invoke('Subscribe', [{ Channel: 'p:1' }]);

  expect(received.Heartbeat?.[0]).toEqual([clock.now(), 0]);
  expect(received.Snapshot).toMatchObject([['p:1', 100, 1, 0, 1, [{ Kind: 'InitPreviewMarkets' }]]]);
});

test('a token opens one socket, and the public connection id none', async () => {
  const answer = await fetch(`${url}/negotiate?negotiateVersion=1`, { method: 'POST' });
  const { connectionId, connectionToken } = await answer.json();

  await expect(bareSocket(`${url}?id=${connectionId}`)).rejects.toThrow('404');
  await bareSocket(`${url}?id=${connectionToken}`);
  await expect(bareSocket(`${url}?id=${connectionToken}`)).rejects.toThrow('409');
});

test('only the hub path and our own origin are served', async () => {
  const origin = 'https://elsewhere.example';

  await bareSocket(url, new URL(url).origin);
  await expect(bareSocket(url, origin)).rejects.toThrow('403');
  await expect(bareSocket(`${url}s`)).rejects.toThrow('404');
  expect((await fetch(`${url}/negotiate`, { method: 'POST', headers: { origin } })).status).toBe(403);
});

describe.each(TRANSPORTS)('over %s', (transport) => {
  test.each([
    ['another protocol', encodeRecord({ protocol: 'messagepack', version: 1 })],
    ['another version', encodeRecord({ protocol: 'json', version: 3 })],
    ['a call', subscribe('p:1', '1')],
    ['no JSON', 'hello\x1e'],
  ])('%s in place of the handshake is refused', async (_, frame) => {
    const { send, records } = await bareClient(url, transport);
    await send(frame);

    await expect.poll(() => records).toEqual([{ error: expect.stringContaining('json protocol') }]);
  });

  test('messages that share a frame are answered in order, each after its data', async () => {
    const { send, records } = await bareClient(url, transport);
    await send(
      HANDSHAKE + subscribe('p:1', 'first') + encodeRecord({ type: 6 }) + subscribe('a:1', 'second'),
    );

    await expect
      .poll(() =>
        records
          .filter(({ target }) => target !== 'Heartbeat')
          .map((record) => record.target ?? record.invocationId),
      )
      .toEqual([undefined, 'Snapshot', 'first', 'Snapshot', 'second']);
  });

  test.each([
    ['a message split over frames', subscribe('p:1', '1').slice(0, 20), '0x1E'],
    ['what is no message', '[]\x1e', 'not a SignalR message'],
  ])('%s closes the connection', async (_, frame, reason) => {
    const { send, records } = await bareClient(url, transport);
    await send(HANDSHAKE);
    await send(frame);

    await expect
      .poll(() => records.at(-1))
      .toEqual({ type: 7, error: expect.stringContaining(reason), allowReconnect: true });
  });

  test.each([
    ['Dance', [], 'no method named "Dance"'],
    ['Subscribe', [], 'Invalid arguments'],
    ['Subscribe', [['p:1']], 'Invalid arguments'],
    ['Subscribe', [[{ Channel: 'p:1', Sequence: 0.5 }]], 'Invalid arguments'],
    ['Subscribe', [Array(MAX_CHANNELS_PER_CALL + 1).fill({ Channel: 'p:1' })], 'Invalid arguments'],
    ['Subscribe', [[{ Channel: 'p:1' }, { Channel: 'p:01' }]], 'no channel named "p:01"'],
    ['Unsubscribe', ['p:1'], 'Invalid arguments'],
    ['Identify', [7], 'Invalid arguments'],
  ])('bad call %# to %s fails alone', async (method, parameters, error) => {
    const { connection, received } = await stockClient(url, transport);

    await expect(connection.invoke(method, ...parameters)).rejects.toThrow(error);
    await connection.invoke('Subscribe', [{ Channel: 'directory' }]);
    expect(received.Snapshot?.map(([channel]) => channel)).toEqual(['directory']);
  });
});
