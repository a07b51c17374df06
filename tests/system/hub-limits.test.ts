import { beforeEach, describe, expect, test } from 'vitest';
import { MAX_CHANNELS_PER_CALL } from '#contract/hub.ts';
import {
  CALL_RATE,
  CHANNEL_RATE,
  CLIENT_TIMEOUT_MS,
  HANDSHAKE_TIMEOUT_MS,
  LIST_WEIGHT,
  MAX_CONNECTIONS,
  MAX_FRAME_BYTES,
  MAX_MESSAGE_BYTES,
  MAX_SUBSCRIPTIONS,
  MAX_UNUSED_TOKENS,
  UNUSED_TOKEN_LIFETIME_MS,
} from '#server/hub/limits.ts';
import { encodeRecord } from '#server/hub/protocol.ts';
import { Tokens } from '#server/hub/tokens.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { Backend } from '#tests/support/feed/backend.ts';
import {
  bareClient,
  bareSocket,
  HANDSHAKE,
  negotiate,
  openResponse,
  serveBackend,
  stockClient,
  TRANSPORTS,
} from '#tests/support/feed/served-hub.ts';

const clock = fakeClock();
let backend: Backend;
let url: string;

const times = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));

beforeEach(async () => {
  backend = new Backend(clock);
  ({ url } = await serveBackend(backend));
});

describe.each(TRANSPORTS)('over %s', (transport) => {
  /** The status with which the hub meets the transport's first request. */
  async function statusOfOpening(address: string): Promise<number | undefined> {
    if (transport === 'WebSockets') {
      return bareSocket(address).then(
        () => 200,
        (error: Error) => Number(error.message.slice(-3)),
      );
    }
    const accept = transport === 'ServerSentEvents' ? 'text/event-stream' : '*/*';
    return (await openResponse(address, accept)).statusCode;
  }

  test('a connection may ask for all its channels at once, but for no more', async () => {
    const { connection } = await stockClient(url, transport);
    const books = times(MAX_SUBSCRIPTIONS, (index) => ({ Channel: `a:${index + 1_000_000}` }));
    const calls = times(books.length / MAX_CHANNELS_PER_CALL, () => books.splice(0, MAX_CHANNELS_PER_CALL));
    await Promise.all(calls.map((call) => connection.invoke('Subscribe', call)));

    await expect(connection.invoke('Subscribe', [{ Channel: 'p:1' }])).rejects.toThrow('at most');
    await connection.invoke('Subscribe', [{ Channel: 'a:1000000' }]);
    await connection.invoke('Unsubscribe', ['a:1000000']);
    await connection.invoke('Subscribe', [{ Channel: 'p:1' }]);
  });

  test.each([
    ['message', MAX_MESSAGE_BYTES, /A message may have 65536 bytes/],
    ['frame', MAX_FRAME_BYTES, transport === 'WebSockets' ? /1009/ : /A frame may have 262144 bytes/],
  ])('an oversized %s closes the connection', async (_, bytes, reason) => {
    const { connection, closed } = await stockClient(url, transport);
    connection.send('Identify', 'é'.repeat(bytes / 2)).catch(() => {});

    expect(await closed).toMatch(reason);
  });

  test('calls may keep to the rate after a burst, but not exceed it', async () => {
    const { connection, closed } = await stockClient(url, transport);
    const call = (count: number) => Promise.all(times(count, () => connection.invoke('Unsubscribe', [])));

    await call(CALL_RATE.burst - CALL_RATE.perSecond / 2);
    clock.advance(1000);
    await call(CALL_RATE.perSecond);
    call(CALL_RATE.perSecond).catch(() => {});

    expect(await closed).toContain('calls too fast');
  });

  test('asking for snapshots over and over closes the connection', async () => {
    const { connection, closed } = await stockClient(url, transport);
    const lists = times(100, () => ({ Channel: 'live:soccer' }));
    const allowed = CHANNEL_RATE.burst / LIST_WEIGHT / lists.length;
    await Promise.all(times(allowed, () => connection.invoke('Subscribe', lists)));
    connection.send('Subscribe', lists).catch(() => {});

    expect(await closed).toContain('asks for channels too fast');
  });

  test('a client that is gone is let go, sooner if it never shook hands', async () => {
    const [mute, gone] = [await bareClient(url, transport), await bareClient(url, transport)];
    await gone.send(HANDSHAKE);
    await expect.poll(() => gone.records).not.toEqual([]);

    clock.advance(HANDSHAKE_TIMEOUT_MS);
    backend.hub.beat();
    await expect.poll(() => gone.records.length).toBeGreaterThan(2);
    clock.advance(1);
    backend.hub.beat();
    await expect.poll(() => mute.records).toEqual([{ error: expect.stringMatching(/silent|polling/) }]);
    expect(gone.records.filter(({ type }) => type === 7)).toEqual([]);

    clock.advance(CLIENT_TIMEOUT_MS + 1);
    backend.hub.beat();
    await expect.poll(() => gone.records.at(-1)).toMatchObject({ type: 7 });
    await expect.poll(() => statusOfOpening(gone.address)).toBe(404);
  });

  test('a token that is not used expires', async () => {
    const [prompt, late] = [await negotiate(url), await negotiate(url)];

    clock.advance(UNUSED_TOKEN_LIFETIME_MS - 1);
    expect(await statusOfOpening(prompt)).toBe(200);
    clock.advance(1);
    expect(await statusOfOpening(late)).toBe(404);
  });

  test('a full hub turns newcomers away until somebody leaves', async () => {
    const address = await negotiate(url);
    const [first] = times(MAX_CONNECTIONS, () =>
      backend.hub.connect({ bufferedBytes: 0, send() {}, close() {} }),
    );

    expect(await statusOfOpening(address)).toBe(503);
    await expect(stockClient(url, transport)).rejects.toThrow('too many connections');
    first?.close();
    expect(await statusOfOpening(address)).toBe(200);
  });
});

test.each(['ping', 'pong'] as const)("a WebSocket's own %ss count towards the rate", async (frame) => {
  const { socket, records, closed } = await bareSocket(url);
  socket.send(HANDSHAKE);
  // One ping at a time, because ws itself cuts off a client whose pongs pile up.
  if (frame === 'ping') socket.on('pong', () => socket.readyState === socket.OPEN && socket.ping()).ping();
  else times(CALL_RATE.burst, () => socket.pong());

  await closed;
  expect(records.at(-1)).toMatchObject({ type: 7, error: 'The client calls too fast.' });
});

test('a long invocation id is not echoed', async () => {
  const { socket, records, closed } = await bareSocket(url);
  const call = { type: 1, invocationId: '7'.repeat(65), target: 'Unsubscribe', arguments: [[]] };
  socket.send(HANDSHAKE + encodeRecord(call));

  await closed;
  expect(records.filter(({ type }) => type === 3)).toEqual([]);
});

test('the oldest unused token gives way to a new one', () => {
  const tokens = new Tokens(clock);
  const issued = times(MAX_UNUSED_TOKENS + 1, () => tokens.issue());

  expect(issued.filter((token) => !tokens.isUnused(token))).toEqual([issued[0]]);
});
