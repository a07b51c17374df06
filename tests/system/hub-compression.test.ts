import { once } from 'node:events';
import type { Socket } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { encodeRecord } from '#server/hub/protocol.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { Backend } from '#tests/support/feed/backend.ts';
import { HANDSHAKE, recordsOf, serveBackend, stockClient } from '#tests/support/feed/served-hub.ts';
import { ALIVE, pricedMatch, sourceMarket } from '#tests/support/feed/updates.ts';

const NAME_BYTES = 20_000;

async function follow(compressUpTo: number) {
  const backend = new Backend(fakeClock());
  backend.publish(ALIVE, ...pricedMatch('a'));
  const { url } = await serveBackend(backend, 0, compressUpTo);

  const socket = new WebSocket(url);
  const records: string[] = [];
  socket.on('message', (frame) =>
    records.push(...recordsOf(String(frame)).map((one) => JSON.stringify(one))),
  );
  const [[{ socket: stream }]] = (await Promise.all([once(socket, 'upgrade'), once(socket, 'open')])) as [
    [{ socket: Socket }],
    unknown,
  ];
  onTestFinished(() => socket.terminate());
  socket.send(HANDSHAKE + encodeRecord({ type: 1, target: 'Subscribe', arguments: [[{ Channel: 'p:1' }]] }));
  await vi.waitUntil(() => records.some((record) => record.includes('Snapshot')));

  /** Publishes a long market name, sees it arrive whole, and tells whether it came deflated. */
  async function isDeflated(label: string): Promise<boolean> {
    const name = label.padEnd(NAME_BYTES);
    const before = stream.bytesRead;
    backend.publish({ kind: 'market', matchKey: 'a', market: sourceMarket('winner', { name }) });
    await vi.waitUntil(() => records.some((record) => record.includes(name)));

    return stream.bytesRead - before < NAME_BYTES / 10;
  }
  return { backend, url, socket, isDeflated };
}

test('frames are deflated until the hub is crowded, and arrive whole either way', async () => {
  const { backend, url, isDeflated } = await follow(1);
  expect(await isDeflated('a')).toBe(true);

  const other = await stockClient(url);
  expect(await isDeflated('b')).toBe(false);

  await other.connection.stop();
  await vi.waitUntil(() => backend.hub.size === 1);
  expect(await isDeflated('c')).toBe(true);
});

test('a limit of 0 offers no compression', async () => {
  const { socket, isDeflated } = await follow(0);

  expect(socket.extensions).toBe('');
  expect(await isDeflated('a')).toBe(false);
});

test('a frame that inflates past the limit closes the connection', async () => {
  const { socket } = await follow(1);
  socket.send(' '.repeat(10_000_000));

  expect((await once(socket, 'close'))[0]).toBe(1009);
});
