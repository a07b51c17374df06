import { once } from 'node:events';
import { resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { startTestServer } from '#tests/support/test-server.ts';

const OURS = 'https://bet.example';
const OTHERS = ['https://bet.example.org', 'http://bet.example', 'https://bet.example:8443', 'null'];

const server = await startTestServer({
  sources: [],
  siteFolder: resolve('dist/site'),
  config: { demo: false, allowedOrigins: [' HTTPS://Bet.example:443/ '], backend: { hub: '/feed?a="$&"' } },
});
afterAll(() => server.stop());

async function ask(request: string, origin: string) {
  const [method, path] = request.split(' ');
  const { status, headers } = await fetch(server.url + path, { method, headers: { origin } });

  return [
    status,
    headers.get('access-control-allow-origin'),
    headers.get('access-control-allow-credentials'),
  ];
}

test.each([
  ['OPTIONS /api/auth/login', 204, 403],
  ['POST /api/auth/logout', 200, 403],
  ['GET /api/user/balance', 401, 401],
  ['OPTIONS /hub', 204, 403],
  ['POST /hub/negotiate', 200, 403],
  ['GET /hub?id=unknown', 404, 403],
])('%s is shared with a listed origin, and no other', async (request, listed, unlisted) => {
  expect(await ask(request, OURS)).toEqual([listed, OURS, 'true']);
  for (const origin of OTHERS) expect(await ask(request, origin)).toEqual([unlisted, null, null]);
});

test('a socket opens for a listed origin, and no other', async () => {
  const open = async (origin: string) => {
    const socket = new WebSocket(`${server.url}/hub`, { origin });
    await once(socket, 'open');
    socket.close();
  };

  await open(OURS);
  for (const origin of OTHERS) await expect(open(origin)).rejects.toThrow('403');
});

test.each(['/', '/index.html', '/en/live'])(
  'the page at %s carries the configured hub, as text',
  async (path) => {
    const html = await (await fetch(server.url + path)).text();

    expect(html).toContain('<meta name="pitchside-hub" content="/feed?a=&#34;$&#38;&#34;">');
    expect(html).toContain('<meta name="pitchside-api" content="">');
  },
);
