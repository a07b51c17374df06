import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { conform } from '#server/cli/conform.ts';
import type { Report } from '#server/conform/report.ts';
import { UserError } from '#server/user-error.ts';
import type { Player } from '#tests/support/api-client-player.ts';
import { type Exchange, type Meddling, startMeddlingProxy } from '#tests/support/meddling-proxy.ts';
import { setUpWorld } from './world.ts';

const world = setUpWorld();
const as = ({ userName, password }: Player) => ['--user', userName, '--password', password];
let mover: NodeJS.Timeout;

beforeAll(async () => {
  await world.source.addMatch();
  const { winner } = await world.source.addMatch({ isLive: true });
  let step = 0;
  mover = setInterval(() => void winner.setPrices({ home: step++ % 2 ? 1.9 : 2 }), 300);
});
afterAll(() => clearInterval(mover));

async function run(meddling: Meddling, ...flags: string[]) {
  const proxy = await startMeddlingProxy(world.server.url, meddling);
  let output = '';
  const status = await conform([proxy.url, '--timeout', '60', ...flags], (text) => {
    output += text;
  }).finally(proxy.stop);

  return { status, output, requests: proxy.requests };
}

async function faultsOf(meddling: Meddling, ...flags: string[]) {
  const { status, output } = await run(meddling, '--json', ...flags);
  const failed = (JSON.parse(output) as Report).areas.filter((area) => area.status === 'failed');
  expect(status).toBe(failed.length > 0 ? 2 : 0);

  return Object.fromEntries(
    failed.map(({ area, checks }) => [
      area,
      checks.flatMap(({ check, status, detail }) =>
        /failed|absent/.test(status) ? `${check}: ${detail}` : [],
      ),
    ]),
  );
}

const withText = (...texts: string[]) => texts.map((text) => expect.stringContaining(text));
const missing = (exchange: Exchange) => Object.assign(exchange, { status: 404, body: '<h1>Not found</h1>' });

test('our backend passes for a visitor, who only reads', async () => {
  const { status, output, requests } = await run({});

  expect(output).toMatch(/^passed +hub .*Every check that ran passed\.$/s);
  expect(status).toBe(0);
  expect(requests.filter((key) => !/^GET|betslip\/(get|removeSelection)/.test(key))).toEqual([]);
  expect(await world.server.sql.selectFrom('game_sessions').selectAll().execute()).toEqual([]);
});

test('it passes for a player, whose money moves only with --bet, and for staff who are agents', async () => {
  const better = await world.server.addPlayer();
  const staff = await world.server.addPlayer({ isStaff: true, userType: 4 });
  const runs = [as(world.player), [...as(better), '--bet'], as(staff)];

  expect(await Promise.all(runs.map((flags) => faultsOf({}, ...flags)))).toEqual([{}, {}, {}]);
  expect([await world.player.balance(), await better.balance()]).toEqual(['1000.00', '999.90']);
});

test('broken answers fail in their own areas, and an area that is left out whole does not', async () => {
  const faults = await faultsOf(
    {
      answer(exchange) {
        const { path, status, body } = exchange;
        if (path === '/api/user/balance' && status === 200) Object.assign(body as object, { Balance: 1000 });
        if (path === '/api/cashout/tickets') Object.assign(exchange, { status: 200, body: { Tickets: [] } });
        if (path === '/api/results/tournaments') Object.assign(exchange, { status: 500, body: 'Oops' });
        if (path === '/api/agent/current' && status === 401) exchange.status = 400;
        if (path === '/api/feed/live') exchange.body = '<html>';
        if (path === '/api/bonus/general' || path.startsWith('/api/desk/')) missing(exchange);
      },
    },
    ...as(world.player),
  );

  expect(faults).toEqual({
    session: withText('GET /api/user/balance: the answer at Balance'),
    cashout: withText('where NotSignedIn is due'),
    results: withText('it answered 500'),
    agents: withText('NotSignedIn came as 400'),
    feed: withText('not JSON'),
    bonuses: withText('GET /api/bonus/general: it is not served'),
  });
});

test('a backend that ignores RequestId fails in betting', async () => {
  let bets = 0;
  const request: Meddling['request'] = (path, body) => {
    if (path.endsWith('placeBet') && ++bets > 1) body.RequestId = randomUUID();
  };

  expect(await faultsOf({ request }, ...as(world.player), '--bet')).toEqual({
    betting: withText('gives the same ticket', 'with other content', 'the balance fell by 0.30, not 0.10'),
  });
});

test('broken hubs fail by the rule that they break, and one that writes camel case passes', async () => {
  let batches = 0;
  const camel = (text: string) =>
    text.replace(
      /"([A-Z])(\w*)":/g,
      (_, first, rest) => `"${first.toLowerCase()}${rest.replace(/^D$/, 'd').replace(/ID$/, 'Id')}":`,
    );
  const rewrite =
    (change: (text: string) => string): Meddling['record'] =>
    (record) =>
      Object.assign(record, JSON.parse(change(JSON.stringify(record))));
  const hubs: Meddling['record'][] = [
    ({ target }) => target !== 'Feed' || ++batches !== 1,
    rewrite((text) => text.replaceAll('"IsOutright":false', '"IsOutright":0')),
    rewrite((text) => text.replace(/("Heartbeat","arguments":\[\d+)\d{3}/, '$1')),
    rewrite((text) => (text === '{}' ? '{"error":"No."}' : text)),
    rewrite(camel),
  ];

  expect(await Promise.all(hubs.map((record) => faultsOf({ record })))).toEqual([
    { hub: withText('come in sequence', 'heartbeats count') },
    { hub: withText('at Match.IsOutright') },
    { hub: withText('milliseconds') },
    { hub: withText('the handshake failed: No.') },
    {},
  ]);
});

test('--hub names another hub, and one that stays silent fails in time', async () => {
  const silent = await startMeddlingProxy(world.server.url, {
    record: ({ target }) => target !== 'Heartbeat',
  });
  onTestFinished(silent.stop);

  expect((await faultsOf({}, '--hub', silent.url.replace('http', 'ws'), '--timeout', '5')).hub).toContain(
    'a heartbeat comes each second: no Heartbeat within 5 s',
  );
});

test('an address that is silent, speaks no HTTP or is closed gets a clear error', async () => {
  let greeting = '';
  const server = createServer(
    (socket) =>
      void socket
        .on('error', () => {})
        .resume()
        .write(greeting),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  await expect(conform([url, '--timeout', '0.2'])).rejects.toThrow(
    `Nothing answers HTTP at ${url}: no answer within 0.2 s.`,
  );
  greeting = '220 mail\r\n';
  await expect(conform([url])).rejects.toThrow(/Nothing answers HTTP .*HTTP\/1\.1 protocol/);
  server.close();

  const closed = await startMeddlingProxy(world.server.url, {});
  closed.stop();
  await expect(conform([closed.url])).rejects.toThrow('ECONNREFUSED');
});

test.each<[(url: string) => string[], string]>([
  [() => [], 'Name one backend'],
  [(url) => [url.replace('http', 'ftp')], 'is not an HTTP address'],
  [(url) => [url.replace('http://', '')], 'is not an HTTP address'],
  [(url) => [url.replace('//', '//me:secret@')], 'not in the address'],
  [(url) => [url, '--bet'], 'need --user'],
  [(url) => [url, '--timeout', 'soon'], '--timeout takes seconds'],
  [(url) => [`${url}/api/`, '--user', 'nobody', '--password', 'wrong'], 'cannot sign in: InvalidCredentials'],
])('bad arguments %#', async (args, message) => {
  const error = await conform(args(world.server.url)).catch((thrown) => thrown);

  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toContain(message);
});
