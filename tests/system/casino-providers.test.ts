import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, expect, test } from 'vitest';
import { type CasinoGame, gameKey } from '#contract/casino.ts';
import { INTEGRATION_KEYS, type IntegrationKey, launchRequest } from '#contract/casino-integrations.ts';
import type { RouteKey } from '#contract/routes/index.ts';
import { parseConfig, type Settings } from '#server/config.ts';
import { ApiClient } from '#tests/support/api-client.ts';
import { type MockGame, MockProvider } from '#tests/support/mock-provider.ts';
import { setUpWorld } from './world.ts';

const GAMES: MockGame[] = [
  { identifier: 'reels' },
  { identifier: 'table', categories: ['card'], hasDemo: false },
  { identifier: 'wheel', categories: ['roulette'], isLive: true },
  { identifier: 'race', categories: ['virtual'], product: 'virtual-sport' },
];
const AGGREGATED: MockGame[] = [
  { identifier: 'show', provider: 'evolution', categories: ['slots', 'special'], closedCountries: ['FR'] },
  { identifier: 'dealer', provider: 'pragmaticLive', categories: ['blackjack'], isLive: true },
  ...['bgaming', 'netent', 'hacksaw', 'newcomer'].map((provider) => ({ identifier: 'gems', provider })),
];

const mocks = await Promise.all(
  INTEGRATION_KEYS.filter((key) => key !== 'house').map((key) =>
    new MockProvider(key, key === 'softswiss' ? [...GAMES, ...AGGREGATED] : GAMES).start(),
  ),
);
const mock = (key: IntegrationKey) => mocks.find((each) => each.key === key) as MockProvider;

const display = createServer(({ url }, response) =>
  response.end(JSON.stringify({ Jackpots: [{ Id: 'mega', Name: url, Amount: '7.50' }] })),
);
await new Promise<void>((resolve) => display.listen(0, '127.0.0.1', resolve));
afterAll(() => Promise.all([...mocks.map((each) => each.stop()), display.close().closeAllConnections()]));

const casino = {
  providers: Object.fromEntries(mocks.map(({ key, settings }) => [key, settings])),
  closed: { netent: { countries: ['de'] }, 'egt/reels': { currencies: ['USD' as const] } },
  topGames: ['leap/race', 'nobody/nothing', 'egt/table'],
  jackpotDisplay: { url: `http://127.0.0.1:${(display.address() as AddressInfo).port}/pots`, ids: ['a&b'] },
};
const world = setUpWorld({ config: { casino } });
const visitor = () => new ApiClient(world.server.url);
const outsiders = (games: readonly CasinoGame[]) =>
  games.filter((game) => game.integration !== 'house').map(gameKey);

async function get(path: string, client: ApiClient = world.player) {
  return (await fetch(`${world.server.url}/api/${path}`, { headers: { cookie: client.cookie } })).json();
}

test.each([
  ['habanero/getGamesByCategory', 'reels table wheel race'],
  ['SoftSwissCasino/getgames?Country=FR&Currency=EUR&IsMobile=True', 'reels table race gems gems gems gems'],
  ['SoftSwissCasino/GetLiveCasinoGames?Country=IE&Currency=EUR&IsMobile=false', 'wheel dealer'],
  ['OpenBoxInternal/Games', 'reels table wheel race'],
  ['sevenmojosinternalcasino/games', 'reels table race'],
  ['sevenmojosinternalcasino/livegames', 'wheel'],
  ['leapinternal/casinogames', 'reels table wheel'],
  ['leapinternal/virtualgames', 'race'],
  ['EGTCasinoInternal/games?Currency=USD', 'table wheel race'],
  ['AmusnetCasinoInternal/Games', 'reels table wheel race'],
  ['PateplayInternal/Games', 'reels table wheel race'],
  ['pragmaticInternal/games', 'reels table race'],
  ['pragmaticInternal/liveCasinoGames', 'wheel'],
])('%s lists %s', async (path, identifiers) => {
  const { Games } = await get(path, visitor());

  expect(Games.map((game: CasinoGame) => game.identifier).join(' ')).toBe(identifiers);
});

test('every launch call reaches its provider with the game, mode, language and device', async () => {
  const mojos = 'gameName=Mock&gameToken=reels&productFamily=casino&language=de';
  const calls: [IntegrationKey, real: string, demo: string, order?: object][] = [
    ['endorphina', 'endorphina/geturl?game=reels', 'endorphina/getdemourl?game=reels'],
    [
      'habanero',
      'habanero/getlaunchurl?gameKey=reels&isDemo=false',
      'habanero/getlaunchurl?gameKey=reels&isDemo=True',
    ],
    [
      'softswiss',
      'SoftSwissCasino/getlaunchurl?gameName=gems&gameProvider=netent&connectionId=1',
      '&isDemo=true',
      { Game: 'gems', Provider: 'netent' },
    ],
    [
      'openBox',
      'OpenBoxInternal/GameUrl?gameId=reels&gameName=Mock&isMobile=true',
      '&isDemo=true',
      { IsMobile: true },
    ],
    [
      'sevenMojos',
      `sevenmojosinternalcasino/gameurl?${mojos}`,
      `sevenmojosinternalcasino/demogameurl?${mojos}`,
      { Language: 'de' },
    ],
    [
      'leap',
      'leapinternal/gameurl?gameId=reels&lang=de',
      'leapinternal/demogameurl?gameId=reels&lang=de',
      { Language: 'de' },
    ],
    [
      'egt',
      'EGTCasinoInternal/gameurl?gameKey=reels&language=en',
      'EGTCasinoInternal/demogameurl?gameKey=reels',
    ],
    [
      'amusnet',
      'AmusnetCasinoInternal/GameUrl?gameId=reels&isMobile=false',
      'AmusnetCasinoInternal/DemoGameUrl?gameId=reels',
    ],
    [
      'patePlay',
      'PateplayInternal/GameUrl?gameKey=reels&device=mobile',
      'PateplayInternal/DemoGameUrl?gameKey=reels&device=Mobile',
      { IsMobile: true },
    ],
    [
      'pragmatic',
      'pragmaticInternal/gameUrl?gameId=reels&language=en',
      'pragmaticInternal/demoGameUrl?gameId=reels',
    ],
    ['rocket', 'RocketApiInternal/LaunchGame?gameId=reels', '&isDemo=true'],
    ['goldenRace', 'goldenrace/initialize', '?isDemo=true'],
  ];

  for (const [key, real, demo, order] of calls) {
    for (const IsDemo of [false, true]) {
      const { Url } = await get(IsDemo ? (/^[&?]/.test(demo) ? real + demo : demo) : real);
      const Token = new URL(Url).hash.slice(1);

      expect(mock(key).calls.at(-1)?.body).toEqual({
        ...{ Game: 'reels', Provider: key, Token, Currency: 'EUR', IsDemo, IsMobile: false, Language: 'en' },
        ...order,
      });
      expect(await mock(key).post(world.server.url, 'balance', { Token })).toMatchObject({ IsDemo });
    }
  }

  const { Url, LaunchGameData } = await get('RocketApiInternal/LaunchGame?gameId=reels');
  expect(Object.keys(LaunchGameData).join()).toBe(
    'BrandId,GameId,RoomId,UserToken,UserName,Lang,CurrencyIconURL',
  );
  expect(Url).toContain(LaunchGameData.UserToken);
});

test('the lobby ranks providers and applies the exclusion rules', async () => {
  const { Games, Providers, Unavailable } = await world.player.call('GET /api/casino/games');

  expect(
    Providers.slice(0, 7)
      .map(({ Key }) => Key)
      .join(' '),
  ).toBe('patePlay evolution pragmatic hacksaw netent bgaming sevenMojos');
  expect(Providers[1]).toEqual({
    Key: 'evolution',
    Title: 'Evolution',
    Id: 318,
    Rank: 2,
    IsSandbox: false,
    GameCount: 1,
  });
  expect(Unavailable).toEqual([]);
  expect(Games.find(({ provider }) => provider === 'evolution')?.categories).toEqual(['special']);

  const blackjack = async (Country: string) =>
    outsiders((await visitor().call('GET /api/livecasino/get', { type: 'blackjack', Country })).Games);
  expect(await blackjack('IE')).toEqual(['pragmaticLive/dealer']);
  expect(await blackjack('FR')).toEqual([]);
});

test("a game closed to a player's country or currency is neither listed nor launched", async () => {
  const player = await world.server.addPlayer({ country: 'DE', currency: 'USD' });
  const { Games } = await player.call('GET /api/casino/games', { Country: 'IE', Currency: 'EUR' });
  expect(Games.map(gameKey).filter((key) => /netent|egt\/re|bgaming/.test(key))).toEqual(['bgaming/gems']);

  const refusals = [
    await get('SoftSwissCasino/getlaunchurl?gameName=gems&gameProvider=netent', player),
    await get('EGTCasinoInternal/demogameurl?gameKey=reels', player),
    await get('EGTCasinoInternal/demogameurl?gameKey=table', player),
    await get('EGTCasinoInternal/gameurl?gameKey=nothing', player),
    await get('EGTCasinoInternal/gameurl', player),
  ];
  expect(refusals.map(({ Name }) => Name).join()).toBe(
    'GameUnavailable,GameUnavailable,GameUnavailable,NotFound,InvalidInput',
  );
});

test("providers' jackpots and the display cache's are passed on in the caller's currency", async () => {
  for (const path of [
    'SoftSwissCasino/GetJackpots',
    'EGTCasinoInternal/Jackpots',
    'AmusnetCasinoInternal/Jackpots',
    'PateplayInternal/Jackpots',
    'pragmaticInternal/jackpots',
  ])
    expect(await get(path)).toEqual({
      Jackpots: [{ Id: 'grand', Name: 'Grand', Amount: '1234.56', Currency: 'EUR' }],
    });

  expect((await get('casino/jackpots')).Jackpots).toHaveLength(5);
  expect(
    mock('egt')
      .calls.filter(({ action }) => action !== 'launch')
      .map(({ action }) => action),
  ).toEqual(['games', 'jackpots']);
  expect(await visitor().call('GET /api/casino/jackpotDisplay', { id: 'a&b', Currency: 'BRL' })).toEqual({
    Jackpots: [{ Id: 'mega', Name: '/pots?id=a%26b&currency=BRL', Amount: '7.50', Currency: 'BRL' }],
  });
  expect((await visitor().refusal('GET /api/casino/jackpotDisplay', { id: 'other' })).Name).toBe('NotFound');
});

test("top games are the operator's choice, then those most played for real", async () => {
  for (const [key, rounds, isDemo] of [
    ['rocket', 2, false],
    ['leap', 1, false],
    ['amusnet', 3, true],
  ] as const) {
    const game = await mock(key).seat(world.player, { isDemo });
    for (let count = 0; count < rounds; count += 1) await game.play('1');
  }
  const first = async (count: number, key: RouteKey, query = {}) =>
    ((await visitor().call(key, query)) as { Games: CasinoGame[] }).Games.slice(0, count)
      .map(gameKey)
      .join(' ');

  expect(await first(5, 'GET /api/CasinoTop/Get')).toBe(
    'leap/race egt/table rocket/reels leap/reels patePlay/reels',
  );
  expect(await first(3, 'GET /api/PopularCasinoGames/Slot')).toBe('rocket/reels leap/reels patePlay/reels');
  expect(await first(1, 'GET /api/PopularCasinoGames/Table')).toBe('patePlay/table');
  expect(await first(1, 'GET /api/PopularCasinoGames/Live')).toBe('patePlay/wheel');
  expect(await first(20, 'GET /api/CasinoTop/Get', { page: '2' })).not.toContain('leap/race');
});

test('providers that fail, hang or list nonsense leave the rest, 5,000 games included, and come back', async () => {
  const [failing, silent, large] = [mock('egt'), mock('sevenMojos'), mock('habanero')];
  failing.health = 'failing';
  silent.health = 'silent';
  large.games = [
    ...Array.from({ length: 5000 }, (_, index) => ({
      identifier: `g${index}`,
      title: 'Reels',
      categories: ['new', 'slots'],
    })),
    { identifier: 'script', title: 'Bad', imageUrl: 'javascript:alert(1)' },
    null,
  ];
  await world.server.restart({
    config: { casino: { ...casino, deadlineMs: 1500, cacheMs: 500, multiView: false } },
  });

  await expect.poll(async () => (await get('casino/games')).Unavailable).toEqual(['sevenMojos', 'egt']);
  const response = await fetch(`${world.server.url}/api/casino/games`);
  const { Providers, MaxOpenGames } = await response.json();
  expect(response.headers.get('content-encoding')).toBe('gzip');
  expect(MaxOpenGames).toBe(1);
  expect(Providers).toContainEqual(expect.objectContaining({ Key: 'habanero', GameCount: 5000 }));
  expect(await get('sevenmojosinternalcasino/gameurl?gameToken=reels')).toEqual({
    Name: 'ProviderUnavailable',
    Message: '7Mojos is not answering. Try again in a moment.',
  });

  failing.health = 'up';
  await expect.poll(async () => (await get('EGTCasinoInternal/games')).Games?.length).toBe(4);
  const earlier = await failing.seat(world.player);

  failing.health = 'failing';
  await expect(failing.seat(world.player)).rejects.toThrow('ProviderUnavailable');
  expect((await earlier.balance()).Balance).toBe('1000.00');

  // Without multi-view, the next real game ends this one.
  await mock('leap').seat(world.player);
  expect((await earlier.balance()).Name).toBe('GameSessionEnded');
});

test('the sandbox deals each house game to one provider, and outside demo mode the house keeps them', async () => {
  async function launchAll(config: Settings): Promise<readonly CasinoGame[]> {
    await world.server.restart({ config });
    const { Games } = await visitor().call('GET /api/casino/games');

    for (const game of Games) {
      const [route, query] = launchRequest(game, { isDemo: true, language: 'en', isMobile: false });
      expect((await visitor().call(route, query)).Url).toContain(game.identifier);
    }
    return Games;
  }
  const names = (games: readonly CasinoGame[]) => games.map(({ identifier }) => identifier).sort();

  const dealt = await launchAll({});
  expect(dealt.filter(({ isSandbox, provider }) => !isSandbox || provider === 'house')).toEqual([]);
  expect((await get('PateplayInternal/Jackpots')).Jackpots).toHaveLength(4);

  const own = await launchAll({ demo: false });
  expect(new Set(own.map(({ isSandbox, provider }) => isSandbox || provider))).toEqual(new Set(['house']));
  expect(names(own)).toEqual(names(dealt));
  expect(await get('PateplayInternal/Games')).toEqual({ Games: [] });
});

test.each([
  [{ providers: { egt: { url: 'ftp://example.com', secret: 'x'.repeat(16) } } }, 'casino.providers.egt.url'],
  [{ maxWin: { EUR: '1.001' } }, 'casino.maxWin.EUR: expected an amount of EUR'],
  [{ jackpots: [{ id: 'a', name: 'A', shareBasisPoints: 1, seed: 5, mustDropBy: 5 }] }, 'more than seed'],
])('the settings %j are refused', (settings, message) => {
  expect(() => parseConfig({ casino: settings })).toThrow(message);
});
