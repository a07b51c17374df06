import { expect, test } from 'vitest';
import { resolveBackend } from './backend-address.ts';

const PAGE = 'https://bet.example';

test.each([
  ['', '', PAGE, `${PAGE}/hub`],
  ['https://b.example', '', 'https://b.example', 'https://b.example/hub'],
  [' HTTPS://B.example:443/api/ ', ' ', 'https://b.example', 'https://b.example/hub'],
  ['https://api', '', 'https://api', 'https://api/hub'],
  ['/v2/', '/feed/', `${PAGE}/v2`, `${PAGE}/feed`],
  ['', 'wss://f.example/odds?brand=7', PAGE, 'https://f.example/odds?brand=7'],
  ['http://localhost:3000', 'ws://127.0.0.1:5000', 'http://localhost:3000', 'http://127.0.0.1:5000/hub'],
])('api "%s" and hub "%s" are understood', (api, hub, apiPrefix, hubUrl) => {
  expect(resolveBackend({ api, hub }, PAGE)).toEqual({ ok: true, value: { apiPrefix, hubUrl } });
});

test.each([
  ['api', 'b.example', 'is not an address'],
  ['api', 'localhost:3000', 'is not an address'],
  ['api', '//b.example', 'is not an address'],
  ['api', 'https://b.example:99999', 'is not an address'],
  ['api', 'https://b.example?x=1', 'no query'],
  ['api', 'http://b.example', 'must use HTTPS'],
  ['hub', 'ftp://b.example', 'is not an address'],
  ['hub', 'https://b.example/a hub', 'is not an address'],
  ['hub', 'https://name:word@b.example', 'no user name or password'],
  ['hub', 'https://b.example/hub#top', 'no #fragment'],
])('%s "%s" is refused', (setting, text, words) => {
  expect(resolveBackend({ api: '', hub: '', [setting]: text }, PAGE)).toEqual({
    ok: false,
    reason: { setting, fault: expect.stringContaining(words) },
  });
});
