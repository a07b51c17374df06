import { expect, test } from 'vitest';
import { FEATURES } from '#contract/features.ts';
import { ApiClient } from '#tests/support/api-client.ts';
import { launchHouseGame } from '#tests/support/launch-house-game.ts';
import { registration } from '#tests/support/registration.ts';
import { setUpWorld, ticketBecomes } from './world.ts';

const ALL_OFF = Object.fromEntries(FEATURES.map((name) => [name, false]));

const world = setUpWorld();

test('what is switched off leaves the API, and a bet on an esports match still settles', async () => {
  const { server, source, player } = world;
  source.resumes = true;
  const [game, soccer] = [await source.addMatch({ sport: 'dota-2' }), await source.addMatch()];
  const ticket = await player.bet([game.winner.pick('home')]);
  await server.restart({ config: { features: ALL_OFF } });

  for (const route of [
    'GET /api/casino/games',
    'GET /api/livecasino/get',
    'GET /api/mysteryjackpots/get',
    'GET /api/feed/esport',
    'GET /api/bonus/general',
    'POST /api/bonus/claim',
    'GET /api/loyalty/init',
    'GET /api/agent/current',
    'POST /api/cashout/create',
  ] as const)
    expect((await player.refusal(route)).Message, route).toMatch(/^This site does not offer/);
  expect((await fetch(`${server.url}/API/Casino/Games/`)).status).toBe(404);
  expect(await player.refusal('POST /api/deposit/create', { BonusCode: 'WELCOME' })).toMatchObject({
    Field: 'BonusCode',
  });

  await source.send(
    ...game.describe().map((update) => JSON.parse(JSON.stringify(update).replaceAll(game.key, 'new'))),
  );
  const { Matches } = await player.call('GET /api/feed/prematch', {});
  expect(Matches.map(({ ID }) => ID)).toEqual([soccer.id]);
  await expect(player.bet([game.winner.pick('away')])).rejects.toThrow('SelectionUnavailable');

  await game.finish(2, 0);
  await ticketBecomes(player, ticket, { SettledAt: expect.any(String) });
});

test('the live casino stands without the casino, and the brand, age and currencies reach an account', async () => {
  const { server, player } = world;
  const operator = {
    brand: { name: 'Emberbet' },
    jurisdiction: { minimumAge: 21 },
    currencies: ['USD', 'EUR'],
  };
  await server.restart({ config: { ...operator, features: { casino: false } } });

  const { Games } = await player.call('GET /api/casino/games');
  expect(new Set(Games.map(({ isLive }) => isLive))).toEqual(new Set([true]));
  expect(await launchHouseGame(player, Games[0]?.identifier ?? '', false)).toContain('token=');
  expect(JSON.stringify(await player.call('GET /api/loyalty/init'))).not.toContain('free-spins');

  const visitor = new ApiClient(server.url);
  const aged20 = registration({ BirthYear: new Date().getUTCFullYear() - 20, BirthMonth: 1, BirthDay: 1 });
  expect((await visitor.refusal('POST /api/auth/register', aged20)).Message).toBe('You must be 21 or over.');
  expect((await visitor.refusal('POST /api/auth/register', registration({ Currency: 'BTC' }))).Field).toBe(
    'Currency',
  );
  expect((await visitor.call('GET /api/admin/config/get')).DefaultCurrency).toBe('USD');

  const form = registration();
  await visitor.call('POST /api/auth/register', form);
  expect(JSON.stringify(await visitor.call('GET /api/messages/list', {}))).toContain('Welcome to Emberbet');
  await visitor.call('POST /api/auth/lostPassword', { Email: form.Email });
  const outbox = async () => JSON.stringify(await visitor.call('GET /api/demo/outbox'));
  await expect.poll(outbox).toContain('Set a new Emberbet password');
  expect(await outbox()).not.toContain('Pitchside');
});
