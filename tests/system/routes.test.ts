import { expect, test } from 'vitest';
import { ROUTES, type RouteKey } from '#contract/routes/index.ts';
import { LineResult } from '#core/leg.ts';
import { ApiClient } from '#tests/support/api-client.ts';
import { betBody, Player } from '#tests/support/api-client-player.ts';
import { addMatches, homeWins, setUpWorld } from './world.ts';

const world = setUpWorld();
const visitor = () => new ApiClient(world.server.url);
const UNKNOWN_ID = 2 ** 53 - 1;

test('the feed lists live and prematch matches apart, and a match has all its markets', async () => {
  const live = await world.source.addMatch({ isLive: true });
  const prematch = await world.source.addMatch({ sport: 'basketball' });
  await live.addLine('total', 3.5);
  await live.spread.setStatus('suspended');

  const { Matches } = await visitor().call('GET /api/feed/live');
  expect(Matches.map(({ ID }) => ID)).toEqual([live.id]);
  expect(Matches[0]?.PreviewOdds[0]).toMatchObject({ ID: live.winner.oddId('home'), Value: '2.00' });
  expect(Matches[0]?.PreviewOdds.map((odd) => odd.IsSuspended)).toEqual([
    false,
    false,
    false,
    true,
    true,
    false,
    false,
  ]);
  expect(await visitor().call('GET /api/feed/prematch', { Sport: 'basketball' })).toMatchObject({
    Matches: [{ ID: prematch.id }],
  });
  expect((await visitor().call('GET /api/feed/match', { MatchID: live.id })).Markets).toHaveLength(4);
  expect((await visitor().refusal('GET /api/feed/match', { MatchID: UNKNOWN_ID })).Name).toBe('NotFound');
});

test("a selection's price history is served, and an unknown one is refused by name", async () => {
  const { winner } = await world.source.addMatch();
  await winner.setPrices({ home: 1.875 });
  await winner.setPrices({ home: 0 });

  const { Points } = await visitor().call('GET /api/feed/priceHistory', { OddID: winner.oddId('home') });
  expect(Points.map(({ Value }) => Value)).toEqual(['2.00', '1.875', null]);
  expect(await visitor().refusal('GET /api/feed/priceHistory', { OddID: UNKNOWN_ID })).toMatchObject({
    Name: 'NotFound',
    Message: `Selection ${UNKNOWN_ID} is not on the feed.`,
  });
});

test('the site configuration and the demo player are as advertised', async () => {
  const config = await visitor().call('GET /api/admin/config/get');
  expect(config).toMatchObject({
    DefaultCurrency: 'EUR',
    ReferAbove: { EUR: '500.00' },
    DemoAccount: { Password: 'pitchside-demo' },
  });

  await world.server.restart();
  const demo = await Player.signIn(world.server.url, config.DemoAccount?.UserName);
  expect(await demo.call('GET /api/user/balance')).toMatchObject({
    Balance: '1000.00',
    TotalBalance: '1000.00',
    Currency: 'EUR',
  });
  expect(await demo.call('GET /api/bonus/freeBets')).toMatchObject({ FreeBets: [{ Amount: '5.00' }] });
});

test('a slip is quoted with its clashes and what has gone missing', async () => {
  const match = await world.source.addMatch();
  const [home, over] = [match.winner.oddId('home'), match.total.oddId('over')];

  expect(
    await visitor().call('POST /api/betslip/addSelection', { OddID: over, OddIDs: [home, UNKNOWN_ID] }),
  ).toMatchObject({
    Selections: [
      { OddID: home, Value: '2.00', Book: 'preview', Terms: { Match: { ID: match.id } } },
      { OddID: over },
    ],
    MissingOddIDs: [UNKNOWN_ID],
    IncompatibleSelections: [[home, over]],
  });
  expect(
    await visitor().call('POST /api/betslip/removeSelection', { OddID: home, OddIDs: [home, over] }),
  ).toEqual(await visitor().call('POST /api/betslip/getBetslip', { OddIDs: [over] }));

  await match.winner.settle({ home: LineResult.WIN });
  expect(
    (await visitor().call('POST /api/betslip/getSelectionsStatus', { OddIDs: [home, over, UNKNOWN_ID] }))
      .Selections,
  ).toMatchObject([
    { Availability: 'closed', IsSuspended: true, Result: LineResult.WIN },
    { Availability: 'open', IsSuspended: false, Value: '1.90' },
    { Availability: 'closed', Value: null },
  ]);
});

test('a selection is not added twice, when unavailable, or to a full slip', async () => {
  const OddID = (await world.source.addMatch()).winner.oddId('home');
  const others = (count: number) => Array.from({ length: count }, (_, index) => UNKNOWN_ID - index);
  const add = async (input: object) => {
    const answer = await visitor().attempt('POST /api/betslip/addSelection', input);
    return answer.ok || answer.reason.Name;
  };

  expect(await add({ OddID, OddIDs: [OddID] })).toBe('LineAlreadyAddedException');
  expect(await add({ OddID: UNKNOWN_ID })).toBe('SelectionUnavailable');
  expect(await add({ OddID, OddIDs: others(49) })).toBe(true);
  expect(await add({ OddID, OddIDs: others(50) })).toBe('MaximumAllowedSelectionsExceededException');
});

test('the accumulator bonus counts legs at 1.20 or more', async () => {
  const matches = [
    ...(await addMatches(world, 4, { prices: { home: 1.2 } })),
    await world.source.addMatch({ prices: { home: 1.19 } }),
  ];
  const OddIDs = homeWins(matches).map(({ OddID }) => OddID);

  expect(await visitor().call('POST /api/betslip/getAccumulatorBonus', { OddIDs })).toMatchObject({
    Percent: '7.5',
    MinPrice: '1.20',
  });
});

function passesSchema(key: RouteKey, input: object): boolean {
  const query = new URLSearchParams(
    Object.entries(input).map(([name, value]): [string, string] => [name, String(value)]),
  );

  return ROUTES[key].input.safeParse(key.startsWith('GET') ? Object.fromEntries(query) : input).success;
}

test('no value in any field of any route gives a server error', async () => {
  const picks = homeWins(await addMatches(world, 3));
  const { Id } = await world.player.bet(picks);
  const OddIDs = picks.map(({ OddID }) => OddID);
  const sound = {
    ...betBody(picks, { Stake: '0.10' }),
    Id,
    betId: Id,
    amount: '99',
    OddID: OddIDs[0],
    OddIDs,
    OddsChangePolicy: 2,
    UserName: 'a',
    Password: 'b',
    Subject: 'c',
    Body: 'd',
  };
  const oddValues = [
    null,
    -1,
    0,
    1.1,
    3,
    6,
    99,
    UNKNOWN_ID,
    '',
    '\0',
    '\ud800',
    'constructor',
    '9'.repeat(14),
    [],
    [null],
    {},
    { 0: '1', 99: '1' },
  ];
  // Signing in and out would end the session that the other routes need.
  // The game providers' calls are made from one table, so SoftSwiss's stand for the others'.
  const skipped = /\/auth\/|internal|endorphina|habanero|PopularCasinoGames\/[LT]/i;
  const keys = (Object.keys(ROUTES) as RouteKey[]).filter((key) => !skipped.test(key));

  // The client throws on any answer outside the contract.
  const staff = await world.server.addPlayer({ isStaff: true });
  const answers = [];
  for (const key of keys) {
    const client = ROUTES[key].access === 'staff' ? staff : world.player;
    const inputs = Object.keys(ROUTES[key].input.shape).flatMap((field) =>
      oddValues.map((value) => ({ ...sound, RequestId: crypto.randomUUID(), [field]: value })),
    );
    // What a schema refuses never reaches the route's own code, so one such input stands for the rest.
    const firstRefused = inputs.find((input) => !passesSchema(key, input));
    const sent = inputs.filter((input) => input === firstRefused || passesSchema(key, input));
    answers.push(...(await Promise.all(sent.map((input) => client.attempt(key, input)))));
  }
  for (const UserName of ['\0', '\ud800', null]) {
    answers.push(await visitor().attempt('POST /api/auth/login', { UserName, Password: '\0' }));
  }

  expect(new Set(answers.map(({ ok }) => ok))).toEqual(new Set([true, false]));
});

test.each([
  ['broken JSON', '/api/betslip/getBetslip', 'application/json', '{', 'InvalidInput'],
  ['an array', '/api/betslip/getBetslip', 'application/json', '[]', 'InvalidInput'],
  ['a prototype key', '/api/betslip/getBetslip', 'application/json', '{"__proto__":{}}', 'InvalidInput'],
  ['a form', '/api/auth/login', 'application/x-www-form-urlencoded', 'a=b', 'InvalidInput'],
  [
    'a huge body',
    '/api/betslip/getBetslip',
    'application/json',
    `"${'a'.repeat(70_000)}"`,
    'RequestTooLarge',
  ],
  ['a broken address', '/api/%zz', 'application/json', '{}', 'InvalidInput'],
  ['an unknown route', '/api/nothing', 'application/json', '{}', 'NotFound'],
])('%s gets a refusal in the usual shape', async (_what, path, type, body, Name) => {
  const response = await fetch(world.server.url + path, {
    method: 'POST',
    headers: { 'content-type': type },
    body,
  });

  expect(await response.json()).toEqual({ Name, Message: expect.any(String) });
});

test("a query's names ignore case", async () => {
  const answer = await visitor().attempt('GET /api/feed/live', { page: 2, PAGESIZE: 3 });

  expect(answer).toMatchObject({ ok: true, value: { Page: 2, PageSize: 3 } });
});

test('an address too long to parse, and a system size written two ways, are refused by name', async () => {
  const matches = await addMatches(world, 3);
  const twice = { BetType: 3, Stake: undefined, SystemStakes: { 2: '1', '02': '2' } } as const;

  expect((await visitor().refusal('GET /api/feed/live', { Sport: 'x'.repeat(20_000) })).Name).toBe(
    'RequestTooLarge',
  );
  expect((await world.player.refusedBet(homeWins(matches), twice)).Name).toBe('InvalidStakeException');
});
