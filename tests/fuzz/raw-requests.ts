// Addresses, headers and bodies that no client library would send, to every path that the server has.

import { connect } from 'node:net';
import { OPERATIONS } from '#server/reference/operations.ts';
import type { Chance } from '#tests/support/simulation/chance.ts';
import { corrupt, mutate, oddText, placesIn, toJson, toQuery } from './mutate.ts';
import type { FuzzRun } from './run.ts';
import type { Target } from './target.ts';

const CASES = 500;

const PAGES = [
  ...[
    '/en/sport/soccer',
    '/de/match/1',
    '/en/casino/slots',
    '/en/blog/1',
    '/en/faq',
    '/ko',
    '/en/help/terms',
    '/404',
  ],
  ...['/assets/main.js', '/locales/en-US/site.json', '/games/art/roulette.svg', '/favicon.svg'],
];
const ODD_SEGMENTS = [
  '%00',
  '%',
  '%zz',
  '%ED%A0%80',
  '..',
  '%2e%2e%2f',
  '..%5c',
  '//',
  '__proto__',
  'constructor',
  '%0d%0a',
  '9'.repeat(30),
  'a'.repeat(300),
  '*',
  ';',
  '#',
];
const METHODS = ['GET', 'GET', 'GET', 'POST', 'POST', 'HEAD', 'OPTIONS', 'DELETE', 'PUT'];

const HEADERS: Readonly<Record<string, string>> = {
  accept: 'text/html',
  'accept-encoding': 'br;q=1, gzip',
  'accept-language': 'de-DE,de;q=0.9',
  authorization: 'Bearer abc',
  cookie: 'pitchside_session=%E0%A4%A; a=b',
  'if-modified-since': 'Thu, 01 Jan 1970 00:00:00 GMT',
  'if-match': '"a"',
  'if-none-match': '*',
  origin: 'null',
  range: 'bytes=99999999-',
  'user-agent': 'Mozilla/5.0',
  'x-forwarded-for': '127.0.0.1',
  'x-forwarded-proto': 'https',
  'x-pitchside-provider': 'pragmatic',
  'x-pitchside-signature': `1000000000000.${'a'.repeat(64)}`,
  'x-request-id': 'abc',
  'x-sandbox-signature': `1000000000000.${'a'.repeat(64)}`,
};

const FORM = { amount: '5', currency: 'EUR', choice: 'decline' };
const CARD = {
  AccountNumber: '4242424242424242',
  SecurityCode: '123',
  ExpirationMonth: 12,
  ExpirationYear: 2099,
};

/** Gives the status, or 0 if the server hung up without one. */
export function sendBytes(url: string, bytes: Buffer): Promise<number> {
  return new Promise((resolve) => {
    const socket = connect(Number(new URL(url).port), '127.0.0.1', () => socket.write(bytes));
    socket.on('error', () => {}).on('close', () => resolve(0));
    socket.once('data', (data) => {
      resolve(Number(data.toString('latin1', 9, 12)));
      socket.destroy();
    });
  });
}

export async function fuzzRawRequests(run: FuzzRun, round: number, target: Target): Promise<void> {
  const chance = run.chanceFor('raw', round);
  const declared = OPERATIONS.map(({ path }) => path);
  const others = [...target.served.paths].filter((path) => !declared.includes(path));
  const sandboxLinks = target.cast.exchanges
    .flatMap(({ answer }) => placesIn(answer))
    .flatMap(([, value]) => (typeof value === 'string' && value.startsWith('/api/sandbox/') ? [value] : []));

  for (let count = 0; count < CASES; count++) {
    const path =
      count < others.length
        ? others[count]
        : chance.pick(chance.pick([others, others, sandboxLinks, PAGES, PAGES, declared]));
    const request = requestTo(chance, String(path), new URL(target.server.url).host);

    await run.attempt(
      'raw requests',
      String(path).replace(/\?.*|pay\/.*/, ''),
      request.toString('latin1'),
      async () => {
        const status = await sendBytes(target.server.url, request);
        target.demandNoErrors();
        // A probe's 503 is its answer, when a busy machine has let the feed stall.
        if (status >= 500 && !(status === 503 && /^\/(health|ready)z/.test(String(path))))
          throw new Error(`It answered ${status}.`);

        return status >= 200 && status < 400;
      },
    );
  }
}

function requestTo(chance: Chance, link: string, host: string): Buffer {
  const [path = '', query] = link.split('?');
  const segments = path
    .split('/')
    .map((segment, index) =>
      /^[:*]/.test(segment) || (index > 0 && chance.oneIn(8)) ? chance.pick(ODD_SEGMENTS) : segment,
    );
  if (chance.oneIn(6)) segments.push(chance.pick(ODD_SEGMENTS));

  const fields = query
    ? Object.fromEntries(new URLSearchParams(query))
    : { id: 'a', negotiateVersion: 1, page: 2 };
  const search = query || chance.oneIn(3) ? `?${toQuery(mutate(chance, fields, chance.between(0, 1)))}` : '';
  const method = chance.pick(METHODS);

  const [type, text] = chance.pick([
    ['application/x-www-form-urlencoded', toQuery(mutate(chance, FORM))],
    ['application/json', toJson(mutate(chance, CARD))],
    [chance.pick(['text/plain', 'multipart/form-data', 'application/json; charset=utf-16', ';']), '{}'],
  ]);
  const body =
    method === 'GET' || method === 'HEAD'
      ? Buffer.alloc(0)
      : chance.oneIn(5)
        ? corrupt(chance, text)
        : Buffer.from(text);

  // A line break would end the head early, and leave the server waiting for a body, as it should.
  const odd = (value: string) => oddText(chance, value).replace(/[\r\n]/g, '');
  const headers = [
    ['host', chance.oneIn(12) ? odd(host) : host],
    ['content-type', type],
    ['content-length', body.length],
    ...(chance.oneIn(15)
      ? [
          ['connection', 'upgrade'],
          ['upgrade', 'websocket'],
        ]
      : []),
    ...Object.entries(HEADERS).flatMap(([name, value]) =>
      chance.oneIn(7) ? [[name, chance.oneIn(2) ? odd(value) : value]] : [],
    ),
  ];
  const head = [
    `${method} ${segments.join('/')}${search} HTTP/1.1`,
    ...headers.map((pair) => pair.join(': ')),
  ];

  return Buffer.concat([Buffer.from(`${head.join('\r\n')}\r\n\r\n`), body]);
}
