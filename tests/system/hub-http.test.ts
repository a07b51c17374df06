import { once } from 'node:events';
import { beforeEach, expect, test, vi } from 'vitest';
import { Connection } from '#server/hub/connection.ts';
import { CLIENT_TIMEOUT_MS, POLL_ABSENCE_MS, POLL_TIMEOUT_MS } from '#server/hub/limits.ts';
import { encodeRecord } from '#server/hub/protocol.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { Backend } from '#tests/support/feed/backend.ts';
import {
  bareClient,
  HANDSHAKE,
  negotiate,
  openResponse,
  recordsOf,
  serveBackend,
  TRANSPORTS,
} from '#tests/support/feed/served-hub.ts';
import { ALIVE, pricedMatch, sourceMarket } from '#tests/support/feed/updates.ts';

const REQUESTS = {
  stream: { headers: { accept: 'text/event-stream' } },
  poll: { headers: {} },
  send: { method: 'POST', headers: {}, body: HANDSHAKE },
  delete: { method: 'DELETE', headers: {} },
};

const clock = fakeClock();
const notePoll = vi.spyOn(Connection.prototype, 'notePoll');
let backend: Backend;
let url: string;
let stop: () => Promise<unknown>;

async function polledAddress(): Promise<string> {
  const address = await negotiate(url);
  expect(await outcomeOf(fetch(address))).toEqual([200, '']);

  return address;
}

/** Returns once the hub holds the poll. */
async function heldPoll(address: string): Promise<{ answer: Promise<Response> }> {
  notePoll.mockClear();
  const answer = fetch(address);
  await expect.poll(() => notePoll).toHaveBeenCalled();

  return { answer };
}

async function outcomeOf(answer: Promise<Response>): Promise<[number, string]> {
  return [(await answer).status, await (await answer).text()];
}

beforeEach(async () => {
  backend = new Backend(clock);
  backend.publish(ALIVE, ...pricedMatch('a'));
  ({ url, stop } = await serveBackend(backend));
});

test('negotiation offers the three transports, best first', async () => {
  const answer = await fetch(`${url}/negotiate?negotiateVersion=1`, { method: 'POST' });

  expect((await answer.json()).availableTransports).toMatchObject(
    TRANSPORTS.map((transport) => ({ transport })),
  );
});

test.each(Object.entries(REQUESTS))('a %s needs a known id and our own origin', async (_, request) => {
  const foreign = { ...request, headers: { ...request.headers, origin: 'https://elsewhere.example' } };

  expect((await fetch(url, request)).status).toBe(400);
  expect((await fetch(`${url}?id=unknown`, request)).status).toBe(404);
  expect(await outcomeOf(fetch(await negotiate(url), foreign))).toEqual([
    403,
    expect.stringContaining('ForeignOrigin'),
  ]);
});

test.each([
  ['WebSockets', 'send', 405],
  ['WebSockets', 'poll', 400],
  ['ServerSentEvents', 'stream', 409],
  ['ServerSentEvents', 'poll', 400],
  ['ServerSentEvents', 'delete', 400],
  ['LongPolling', 'stream', 400],
] as const)('a connection over %s refuses a %s with %i, and lives on', async (transport, request, status) => {
  const { address, send, records } = await bareClient(url, transport);
  expect((await fetch(address, REQUESTS[request])).status).toBe(status);

  await send(HANDSHAKE);
  await expect.poll(() => records[0]).toEqual({});
});

test.each(['text/event-stream', '*/*'])('proxies are told not to hold back %s', async (accept) => {
  const { headers } = await openResponse(await negotiate(url), accept);

  expect(headers).toMatchObject({
    'x-accel-buffering': 'no',
    'cache-control': 'no-cache, no-store, no-transform',
  });
});

test('a stream that the client drops ends its connection', async () => {
  const address = await negotiate(url);
  (await openResponse(address, 'text/event-stream')).destroy();

  await expect.poll(async () => (await fetch(address, { method: 'POST' })).status).toBe(404);
});

test('a poll times out empty, is replaced by the next, and ends with DELETE', async () => {
  const address = await polledAddress();
  const idle = await heldPoll(address);
  clock.advance(POLL_TIMEOUT_MS);
  backend.hub.beat();
  expect(await outcomeOf(idle.answer)).toEqual([200, '']);

  const [replaced, last] = [await heldPoll(address), await heldPoll(address)];
  expect((await replaced.answer).status).toBe(204);

  expect((await fetch(address, REQUESTS.delete)).status).toBe(202);
  expect((await last.answer).status).toBe(204);
  for (const request of Object.values(REQUESTS)) expect((await fetch(address, request)).status).toBe(404);
});

test('polls stand in for pings, and a client that stops polling is told why it was let go', async () => {
  const address = await polledAddress();
  await fetch(address, REQUESTS.send);

  for (let waitedMs = 0; waitedMs <= CLIENT_TIMEOUT_MS; waitedMs += POLL_ABSENCE_MS) {
    clock.advance(POLL_ABSENCE_MS);
    backend.hub.beat();
    expect(await (await fetch(address)).text()).not.toContain('error');
  }

  clock.advance(POLL_ABSENCE_MS + 1);
  backend.hub.beat();
  expect(await (await fetch(address)).text()).toContain('stopped polling');
  expect([(await fetch(address)).status, (await fetch(address)).status]).toEqual([204, 404]);
});

test('a poll gets nothing while the answer before it is still leaving', async () => {
  const market = sourceMarket('winner', { name: 'x'.repeat(16_000_000) });
  backend.publish({ kind: 'market', matchKey: 'a', market });
  const address = await polledAddress();
  const subscribe = encodeRecord({ type: 1, target: 'Subscribe', arguments: [[{ Channel: 'p:1' }]] });
  await fetch(address, { method: 'POST', body: HANDSHAKE + subscribe });
  const unread = await openResponse(address);

  const ask = encodeRecord({ type: 1, invocationId: 'later', target: 'Unsubscribe', arguments: [[]] });
  await fetch(address, { method: 'POST', body: ask });
  const [early, next] = [await heldPoll(address), await heldPoll(address)];
  expect((await early.answer).status).toBe(204);

  await once(unread.resume(), 'end');
  expect(recordsOf(await (await next.answer).text())[0]).toMatchObject({ invocationId: 'later' });
});

test('a poll that is open when the server stops is told so', async () => {
  const { answer } = await heldPoll(await polledAddress());
  await stop();

  expect(await outcomeOf(answer)).toEqual([200, expect.stringContaining('stopping')]);
});
