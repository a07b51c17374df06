import { expect, test } from 'vitest';
import { ROUTES, type RouteKey } from '#contract/routes/index.ts';
import { ApiClient } from '#tests/support/api-client.ts';
import { betBody, Player } from '#tests/support/api-client-player.ts';
import { addMatches, homeWins, setUpWorld } from './world.ts';

const world = setUpWorld();

function post(path: string, body: object, headers = {}): Promise<Response> {
  return fetch(world.server.url + path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
}

async function isSignedIn(cookie: string): Promise<boolean> {
  const client = Object.assign(new ApiClient(world.server.url), { cookie });

  return (await client.call('GET /api/user/current')).User !== null;
}

test('a visitor is refused on every route that needs a player', async () => {
  const keys = (Object.keys(ROUTES) as RouteKey[]).filter((key) => ROUTES[key].access === 'signed-in');
  const refusals = await Promise.all(keys.map((key) => new ApiClient(world.server.url).refusal(key)));

  expect(new Set(refusals.map(({ Name }) => Name))).toEqual(new Set(['NotSignedIn']));
});

test('a wrong password and an unknown name get the same refusal', async () => {
  const { player } = world;
  const wrong = await player.refusal('POST /api/auth/login', {
    UserName: player.userName,
    Password: 'wrong',
  });

  expect(wrong.Name).toBe('InvalidCredentials');
  expect(
    await player.refusal('POST /api/auth/login', { UserName: 'nobody', Password: player.password }),
  ).toEqual(wrong);
});

test('the cookie is hidden from scripts, and neither the hub key nor the database can stand in for it', async () => {
  const { player, server } = world;
  const response = await post('/api/auth/login', {
    UserName: ` ${player.userName.toUpperCase()} `,
    Password: player.password,
  });
  expect(response.headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);

  const { HubKey } = (await response.json()) as { HubKey: string };
  const rows = await server.sql
    .selectFrom('sessions')
    .select('token_hash')
    .where('user_id', '=', player.id)
    .execute();
  for (const secret of [HubKey, ...rows.map((row) => row.token_hash)]) {
    expect(await isSignedIn(`pitchside_session=${secret}`)).toBe(false);
  }
});

test('signing out ends that session alone, and a session expires', async () => {
  const { player, server } = world;
  const elsewhere = await Player.signIn(server.url, player.userName);
  const { cookie } = player;

  await player.call('POST /api/auth/logout');
  expect([await isSignedIn(cookie), await isSignedIn(elsewhere.cookie)]).toEqual([false, true]);

  await server.sql
    .updateTable('sessions')
    .set({ expires_at: new Date() })
    .where('user_id', '=', player.id)
    .execute();
  expect(await isSignedIn(elsewhere.cookie)).toBe(false);
});

test("a bet from another site's page is refused, and one from ours is taken", async () => {
  const { player, server } = world;
  const picks = homeWins(await addMatches(world, 1));
  const statusFrom = async (origin: string) =>
    (await post('/api/betslip/placeBet', betBody(picks), { origin, cookie: player.cookie })).status;

  for (const origin of ['https://elsewhere.example', 'null', 'http://127.0.0.1:1'])
    expect(await statusFrom(origin)).toBe(403);
  expect(await statusFrom(server.url)).toBe(200);
  expect(await player.balance()).toBe('990.00');
});

test('outside demo mode the demo accounts and their sessions are shut', async () => {
  const demo = await Player.signIn(world.server.url);
  await world.server.restart({ config: { demo: false } });

  expect([await isSignedIn(demo.cookie), await isSignedIn(world.player.cookie)]).toEqual([false, true]);
  await expect(Player.signIn(world.server.url)).rejects.toThrow('InvalidCredentials');
  expect((await demo.call('GET /api/admin/config/get')).DemoAccount).toBeNull();
});
