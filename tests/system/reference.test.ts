import { Validator } from '@seriousme/openapi-schema-validator';
import Fastify from 'fastify';
import { expect, test } from 'vitest';
import { OPERATIONS } from '#server/reference/operations.ts';
import { REFERENCE_FILES } from '#server/reference/serve.ts';
import { checkAnswers } from '#tests/support/answer-check.ts';
import { setUpWorld } from './world.ts';

const served = new Set<string>();
const world = setUpWorld({
  onApp: (app) =>
    app.addHook('onRoute', ({ method, url }) => {
      for (const name of [method].flat()) served.add(`${name} ${url}`);
    }),
});
const get = (path: string) => fetch(world.server.url + path);

test('the OpenAPI document is valid, and says what a route takes, answers and refuses', async () => {
  const document = await (await get('/api/openapi.json')).json();
  const validator = new Validator();

  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
  expect(document.paths['/api/bets/lines'].get).toMatchObject({
    tags: ['betting'],
    security: [{ session: [] }],
    parameters: [{ name: 'Id', required: true, schema: { type: 'integer', exclusiveMinimum: 0 } }],
    responses: { 401: { description: 'NotSignedIn' } },
  });
  expect(document.components.schemas.Ticket.properties.Currency).toEqual({
    $ref: '#/components/schemas/Currency',
  });
});

test('every route under /api is declared, but for the reference itself and the sandbox, which plays a third party', () => {
  const declared = [
    ...OPERATIONS.map(({ key }) => key),
    ...Object.keys(REFERENCE_FILES).map((path) => `GET ${path}`),
  ];
  const ours = [...served].filter((key) => /^(?!HEAD|OPTIONS)\w+ \/api\/(?!sandbox\/)/.test(key));

  expect(ours.sort()).toEqual(declared.sort());
});

test("the hub's document holds every type that it refers to", async () => {
  const text = await (await get('/api/hub.json')).text();
  const { components, methods } = JSON.parse(text);
  const names = [...text.matchAll(/#\/components\/schemas\/(\w+)/g)].map(([, name]) => name);

  expect(new Set(names)).toEqual(new Set(Object.keys(components.schemas)));
  expect(Object.keys(methods)).toEqual(['Subscribe', 'Unsubscribe', 'Identify']);
});

test('the page shows every route, has no script, and its links lead somewhere', async () => {
  const response = await get('/api/docs');
  const page = await response.text();
  const ids = [...page.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);

  expect(response.headers.get('content-security-policy')).toContain("default-src 'none'");
  expect(page).not.toMatch(/<script|="https?:/);
  expect(OPERATIONS.filter(({ path }) => !page.includes(`<code>${path}</code>`))).toEqual([]);
  expect([...page.matchAll(/href="#([^"]+)"/g)].filter(([, id]) => !ids.includes(id))).toEqual([]);
  expect(new Set(ids).size).toBe(ids.length);
});

test.each([
  [{ MatchIDs: [1] }, []],
  [{ MatchIDs: ['1'] }, [expect.stringContaining('broke its schema at MatchIDs.0')]],
  [{ MatchIDs: [], Secret: 1 }, [expect.stringContaining('sent Secret')]],
])("the test server's check of the answer %j", async (answer, expected) => {
  const faults: string[] = [];
  const app = Fastify();
  checkAnswers(app, (fault) => faults.push(fault));
  await app.get('/api/bets/matches', () => answer).inject('/api/bets/matches');

  expect(faults).toEqual(expected);
});
