import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { consoleLog } from '#server/log.ts';
import { createApp } from './app.ts';

const COMMAND =
  'POST /command HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: 2\r\n\r\n{}';

/** Gives all that the server wrote before it closed the connection, and how many commands it began. */
async function exchange(bytes: string, timeouts = {}) {
  const app = await createApp(consoleLog);
  let begun = 0;
  app.post('/command', () => {
    begun++;
    return new Promise(() => {});
  });
  Object.assign(app.server, timeouts);
  const { port } = new URL(await app.listen({ host: '127.0.0.1', port: 0 }));
  onTestFinished(() => app.close());

  let written = '';
  const socket = connect(Number(port), '127.0.0.1').on('error', () => {});
  socket.on('data', (data) => (written += data));
  socket.write(bytes);

  return {
    socket,
    begun: () => begun,
    closed: new Promise((resolve) => socket.on('close', () => resolve(written))),
  };
}

test.each([
  ['NOT HTTP\r\n\r\n', /^HTTP\/1.1 400 .*"Name":"InvalidInput"/s],
  [`GET / HTTP/1.1\r\nCookie: ${'a'.repeat(20_000)}\r\n\r\n`, /^HTTP\/1.1 413 .*"Name":"RequestTooLarge"/s],
  [COMMAND.replace('Content-Length: 2', 'Transfer-Encoding: chunked'), /^HTTP\/1.1 400 /],
])('bytes that are no request are refused by name (%#)', async (bytes, refusal) => {
  expect(await (await exchange(bytes)).closed).toMatch(refusal);
});

test.each([
  ['a connection that was never used', ''],
  ['a request that stops halfway', COMMAND.slice(0, -1)],
])('%s is closed without a refusal, which a later command would take for its own', async (_, bytes) => {
  const soon = { headersTimeout: 20, requestTimeout: 20, connectionsCheckingInterval: 10 };

  expect(await (await exchange(bytes, soon)).closed).toBe('');
});

test('bad bytes behind a command that is under way do not refuse that command', async () => {
  const { socket, begun, closed } = await exchange(COMMAND);
  await expect.poll(begun).toBe(1);
  socket.write('NOT HTTP\r\n\r\n');

  expect(await closed).toBe('');
});
