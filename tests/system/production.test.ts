import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { resolve } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { UserType } from '#contract/users.ts';
import { DEMO_PASSWORD } from '#server/auth/demo-accounts.ts';
import type { Settings } from '#server/config.ts';
import { newAccount } from '#tests/support/agents.ts';
import { ApiClient } from '#tests/support/api-client.ts';
import { betBody, Player } from '#tests/support/api-client-player.ts';
import { METRICS_TOKEN, PRODUCTION, SITE_URL } from '#tests/support/production.ts';
import { ScriptedSource } from '#tests/support/scripted-source.ts';
import { startTestServer, type TestServer } from '#tests/support/test-server.ts';

const source = new ScriptedSource();
let server: TestServer;
let fromTheDemo: Player;

beforeAll(async () => {
  server = await startTestServer({ sources: [source], siteFolder: resolve('dist/site') });
  fromTheDemo = await Player.signIn(server.url, 'trader@example.com');
});
afterAll(async () => {
  await server.stop();
  expect(server.errors).toEqual([]);
});

const restart = (changes: Settings = {}) => server.restart({ config: { ...PRODUCTION, ...changes } });
const get = (path: string, headers = {}) => fetch(server.url + path, { headers });
const post = (path: string, body: string, headers = {}) =>
  fetch(server.url + path, {
    method: 'POST',
    body,
    headers: { 'content-type': 'application/json', ...headers },
  });

async function whatIsFree() {
  const [player, agent] = [await server.addPlayer(), await server.addPlayer({ userType: UserType.AGENT })];
  const guest = await agent.call('POST /api/agent/create', newAccount({ UserType: UserType.DEMO_USER }));
  const account = await server.sql
    .selectFrom('users')
    .select('balance_version')
    .where('id', '=', guest.Id)
    .execute();
  const login = { UserName: 'player@example.com', Password: DEMO_PASSWORD };

  return {
    demoAccounts: (await new ApiClient(server.url).attempt('POST /api/auth/login', login)).ok,
    outbox: (await player.attempt('GET /api/demo/outbox')).ok,
    deposits: (await player.call('GET /api/deposit/methods')).DepositMethods.length > 0,
    offers: (await player.call('GET /api/bonus/general')).Offers.length > 0,
    wheel: (await player.attempt('POST /api/loyalty/spin', { RequestId: randomUUID() })).ok,
    playMoney: account[0]?.balance_version !== 0,
  };
}

test('nothing is free, even on the database of a demo, until it is switched on by name', async () => {
  await restart();
  expect(Object.entries(await whatIsFree()).filter(([, isFree]) => isFree)).toEqual([]);
  expect((await fromTheDemo.refusal('GET /api/user/balance')).Name).toBe('NotSignedIn');
  expect(await fromTheDemo.call('GET /api/admin/config/get')).toMatchObject({
    DemoAccount: null,
    HasOutbox: false,
  });

  await restart({
    standIns: { demoAccounts: true, outbox: true, agentsPlayMoney: true },
    payments: { provider: 'sandbox' },
    bonuses: { offers: [{ Code: 'GIFT', Kind: 'free-bet', Amount: '5' }] },
    loyalty: { WheelAvailable: true },
  });
  expect(Object.entries(await whatIsFree()).filter(([, isFree]) => !isFree)).toEqual([]);
});

test('a session is Secure, and lasts as long as the secret does', async () => {
  await restart();
  const player = await server.addPlayer();
  const login = await post(
    '/api/auth/login',
    JSON.stringify({ UserName: player.userName, Password: DEMO_PASSWORD }),
  );
  expect(login.headers.get('set-cookie')).toMatch(/HttpOnly; Secure; SameSite=Lax/);

  await restart();
  expect(await player.balance()).toBe('1000.00');
  await restart({ secret: 'another secret, of at least the same length' });
  expect((await player.refusal('GET /api/user/balance')).Name).toBe('NotSignedIn');
});

test('pages have a strict policy that names each partner, and only the site is a trusted origin', async () => {
  await restart({
    backend: { hub: 'wss://feed.example/odds' },
    liveChat: { scriptUrl: 'https://chat.example/widget.js' },
    casino: { providers: { habanero: { url: 'https://games.example/api', secret: 'sixteen characters' } } },
    security: { allow: { streams: ['https://*.video.example/'] } },
  });
  const page = await get('/');
  const policy = page.headers.get('content-security-policy') ?? '';
  const [, script = ''] = /<script>(.*?)<\/script>/s.exec(await page.text()) ?? [];

  expect(policy).toContain(`'sha256-${createHash('sha256').update(script).digest('base64')}'`);
  expect(policy).not.toContain('unsafe');
  for (const named of [
    /script-src[^;]* https:\/\/chat\.example/,
    /connect-src[^;]* wss:\/\/feed\.example/,
    /frame-src[^;]* https:\/\/games\.example https:\/\/\*\.video\.example/,
    /frame-ancestors 'none'/,
  ])
    expect(policy).toMatch(named);
  expect((await get('/games/index.html')).headers.get('content-security-policy')).toContain(
    `frame-ancestors 'self' ${SITE_URL}`,
  );
  for (const path of ['/', '/api/none', '/favicon.svg'])
    expect((await get(path)).headers.get('strict-transport-security')).toBe('max-age=31536000');

  for (const [origin, host, status] of [
    [SITE_URL, 'node-1:3000', 200],
    ['http://bet.example', 'bet.example', 403],
    ['https://other.example', 'other.example', 403],
  ] as const) {
    for (const path of ['/api/auth/logout', '/hub/negotiate']) {
      const sent = request(server.url + path, { method: 'POST', headers: { origin, host } }).end();
      const [response] = await once(sent, 'response');
      expect([origin, response.resume().statusCode]).toEqual([origin, status]);
    }
  }
});

test('JSON that nests too deeply is refused, but brackets in a text are not nesting', async () => {
  await server.restart();
  const nested = (depth: number) => `{"a":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;

  expect((await post('/api/auth/logout', nested(32))).status).toBe(200);
  expect((await post('/api/auth/logout', JSON.stringify({ a: `"${'['.repeat(99)}\\` }))).status).toBe(200);
  for (const path of ['/api/auth/logout', '/api/wallet/v1/debit']) {
    expect(await (await post(path, nested(33))).json()).toEqual({
      Name: 'InvalidInput',
      Message: 'JSON may nest 32 levels deep at most.',
    });
  }
});

test('rates are limited by address, by player and for the hub, with the time to wait', async () => {
  await restart();
  const player = await server.addPlayer();
  await restart({
    trustedProxies: ['127.0.0.1'],
    limits: { addressPerMinute: 2, playerPerMinute: 3, hubConnectionsPerMinute: 2 },
  });
  const from = (number: number) => ({ 'x-forwarded-for': `192.0.2.${number}` });
  const statusOf = async (path: string, headers: object) => (await get(path, headers)).status;

  for (const status of [200, 200, 429]) expect(await statusOf('/api/user/current', from(1))).toBe(status);
  const refused = await get('/API/user/current/', from(1));
  expect(Number(refused.headers.get('retry-after'))).toSatisfy((seconds) => seconds >= 1 && seconds <= 60);
  expect(await refused.json()).toMatchObject({
    Name: 'TooManyAttempts',
    Message: expect.stringContaining('2 requests a minute'),
  });
  for (const path of ['/livez', '/favicon.svg', '/index.html'])
    expect(await statusOf(path, from(1))).toBe(200);

  for (const [index, status] of [200, 200, 200, 429].entries())
    expect(await statusOf('/api/user/balance', { ...from(10 + index), cookie: player.cookie })).toBe(status);

  const connect = () => new WebSocket(`${server.url}/hub`, { headers: from(2) });
  expect((await post('/hub/negotiate', '', from(2))).status).toBe(200);
  const allowed = connect();
  await once(allowed, 'open');
  allowed.close();
  const [, response] = await once(connect(), 'unexpected-response');
  expect([response.statusCode, Number(response.headers['retry-after']) > 0]).toEqual([429, true]);
  expect(await json(response)).toMatchObject({ Name: 'TooManyAttempts' });
  expect((await post('/hub/negotiate', '', from(2))).status).toBe(429);
});

async function openHub(): Promise<{ socket: WebSocket; heard: string[] }> {
  const socket = new WebSocket(`${server.url}/hub`);
  const heard: string[] = [];
  socket.on('message', (data) => heard.push(String(data)));
  await once(socket, 'open');
  socket.send('{"protocol":"json","version":1}\x1e');
  await once(socket, 'message');

  return { socket, heard };
}

test('metrics need their token, and follow requests, connections, the feed and bets', async () => {
  await restart();
  const [player, match, { socket }] = [await server.addPlayer(), await source.addMatch(), await openHub()];
  await player.bet([match.winner.pick('home')]);
  await player.refusedBet([match.winner.pick('home')], { Stake: '2000' });
  await get('/some-page-or-other?key=1');

  for (const authorization of ['', 'Bearer wrong'])
    expect((await get('/metrics', { authorization })).status).toBe(401);
  const text = await (await get('/metrics', { authorization: `Bearer ${METRICS_TOKEN}` })).text();
  socket.close();

  for (const sample of [
    'pitchside_http_request_duration_seconds_count{method="POST",route="/api/betslip/placeBet",status="200"} 1\n',
    'pitchside_bet_requests_total{kind="bet",result="ok"} 1\n',
    'pitchside_bet_requests_total{kind="bet",result="InsufficientBalanceException"} 1\n',
    '\npitchside_hub_connections 1\n',
    '\npitchside_open_bets 1\n',
    /\npitchside_feed_age_seconds \d/,
    /\npitchside_settlement_lag_seconds \d/,
    /\nnodejs_eventloop_lag_p99_seconds \d/,
  ])
    expect(text).toMatch(sample);
  expect(text).not.toContain('some-page');
});

/** A request that the server has begun, whose body is yet to come. */
async function beginBet(player: Player, body: string) {
  const headers = { cookie: player.cookie, 'content-type': 'application/json', expect: '100-continue' };
  const sent = request(`${server.url}/api/betslip/placeBet`, { method: 'POST', headers });
  await once(sent, 'continue');

  return { sent, finish: () => once(sent.end(body), 'response') };
}

test('a stop drops readiness, sends the hub away, and finishes the bet that is in flight', async () => {
  await restart({ stop: { noticeMs: 100, deadlineMs: 60_000 } });
  const [player, match, { socket, heard }] = [
    await server.addPlayer(),
    await source.addMatch(),
    await openHub(),
  ];
  const bet = await beginBet(player, JSON.stringify(betBody([match.winner.pick('home')])));
  expect(await (await get('/readyz')).json()).toMatchObject({ IsReady: true, Checks: { Database: true } });

  const restarted = restart({ stop: { noticeMs: 0, deadlineMs: 50 } });
  await once(socket, 'close');
  expect(heard.at(-1)).toContain('"allowReconnect":true');
  expect(await (await get('/readyz')).json()).toMatchObject({ IsReady: false, Checks: { Serving: false } });
  for (const [path, status] of Object.entries({ '/healthz': 503, '/livez': 200, '/api/user/current': 503 }))
    expect([path, (await get(path)).status]).toEqual([path, status]);
  await expect(openHub()).rejects.toThrow('503');

  const [response] = await bet.finish();
  expect(await json(response)).toMatchObject({ Tickets: [{ Stake: '10.00' }] });
  await restarted;

  const endless = await beginBet(player, '');
  const [[cut]] = await Promise.all([once(endless.sent, 'error'), restart()]);
  expect(cut.code).toBe('ECONNRESET');
});
