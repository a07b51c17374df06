import { expect, test, vi } from 'vitest';
import type { CasinoGame } from '#contract/casino.ts';
import { listedGame as game } from '#tests/support/listed-game.ts';
import {
  type Audience,
  buildCatalogue,
  closedBy,
  filterGames,
  type Listings,
  providerTitle,
} from './catalogue.ts';

vi.hoisted(() => vi.stubGlobal('document', { querySelector: () => ({ content: 'Pitchside' }) }));

const IRISH: Audience = { country: 'IE', currency: 'EUR' };

function build(listed: CasinoGame[], rankings: Partial<Listings> = {}, audience = IRISH) {
  const catalogue = buildCatalogue({ listed, top: [], popular: [], ...rankings }, audience, ({ provider }) =>
    providerTitle(provider),
  );

  return { ...catalogue, on: (path: string) => catalogue.shelves.get(path)?.map(({ title }) => title) };
}

test('ranked providers come first, the others by name, and a game listed twice counts once', () => {
  const arrival = [
    'zeta',
    'bgaming',
    'egt',
    'netent',
    'hacksaw',
    'pragmatic',
    'amusnet',
    'evolution',
    'patePlay',
  ];
  const listed = arrival.map((provider) => game('Same', { provider }));
  const { providers, games } = build([...listed, game('Second'), ...listed]);

  expect(providers.map(({ name, count }) => `${name} ${count}`).join(', ')).toBe(
    'Pateplay 1, Evolution 1, Pragmatic 1, Hacksaw 1, NetEnt 2, BGaming 1, Amusnet 1, EGT 1, zeta 1',
  );
  expect(games.slice(3, 6).map(({ key }) => key)).toEqual(['hacksaw/same', 'netent/same', 'netent/second']);
});

test("slot lists leave out a live studio's games, and other lists keep them", () => {
  const { on } = build([game('Reels'), game('Show', { provider: 'evolution', isLive: true })]);

  expect(on('/casino/slots')).toEqual(['Reels']);
  expect(on('/live-casino/slots')).toEqual([]);
  expect(on('/live-casino')).toEqual(['Show']);
  expect(on('/casino/all')).toEqual(['Show', 'Reels']);
});

test("the casino's lists have Pragmatic Live only while Evolution is there, and the live casino always", () => {
  const table = { categories: ['roulette'], isLive: true } as const;
  const wheel = game('Wheel', { ...table, provider: 'pragmaticLive' });
  const without = build([wheel, game('Reels')], { top: [wheel] });

  expect([
    without.on('/casino/all'),
    without.on('/casino/roulette'),
    without.on('/casino/top-games'),
  ]).toEqual([['Reels'], [], []]);
  expect([without.on('/live-casino/roulette'), without.on('/live-casino/card')]).toEqual([
    ['Wheel'],
    ['Wheel'],
  ]);
  expect(build([wheel, game('Ball', { ...table, provider: 'evolution' })]).on('/casino/roulette')).toEqual([
    'Ball',
    'Wheel',
  ]);
});

test.each([
  [{ country: 'DE', currency: 'EUR' }, 'country'],
  [{ country: 'IE', currency: 'BTC' }, 'currency'],
  [{ country: null, currency: 'EUR' }, null],
  [IRISH, null],
] as const)('to %o a restricted game is closed by %s', (audience, reason) => {
  const restricted = game('Picky', { closedCountries: ['DE'], closedCurrencies: ['BTC'] });
  const { on, providers } = build([restricted], { top: [restricted] }, audience);

  expect(closedBy(restricted, audience)).toBe(reason);
  expect([on('/casino/all')?.length, on('/casino/top-games')?.length, providers.length]).toEqual(
    Array(3).fill(reason ? 0 : 1),
  );
});

test('rankings keep their own order, are dealt together in turn, and skip what is not listed', () => {
  const [a, b, c, gone] = ['A', 'B', 'C', 'Gone'].map((title) => game(title));
  const { on } = build([a, b, c], { top: [c, gone, a], popular: [[b, a], [c], [gone, b]] });

  expect(on('/casino/top-games')).toEqual(['C', 'A']);
  expect(on('/casino/popular')).toEqual(['B', 'C', 'A']);
});

test.each([
  ['', [], ['Café Royale', 'Royal Tiger', 'Moon']],
  ['z', [], ['Café Royale', 'Royal Tiger', 'Moon']],
  [' z ', [], ['Café Royale', 'Royal Tiger', 'Moon']],
  ['zz', [], []],
  ['ROYAL cafe', [], ['Café Royale']],
  ['sic bo', [], ['Moon']],
  ['hacksaw', [], ['Café Royale']],
  ['', ['egt', 'hacksaw'], ['Café Royale', 'Moon']],
  ['royal', ['egt', 'netent'], ['Royal Tiger']],
])('searching for "%s" among %o', (search, providers, titles) => {
  const { games } = build([
    game('Café Royale', { provider: 'hacksaw' }),
    game('Royal Tiger'),
    game('Moon', { provider: 'egt', categories: ['sic_bo'] }),
  ]);

  expect(filterGames(games, search, providers).map(({ title }) => title)).toEqual(titles);
});
