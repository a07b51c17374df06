import { expect, test } from 'vitest';
import { shelfAt, shelfPath } from '#contract/casino-shelves.ts';
import { gameKeyAt, gamePath } from '#contract/game-paths.ts';
import { listedGame } from '#tests/support/listed-game.ts';

test.each([
  ['/casino/all', '/casino/all'],
  ['/casino/games', '/casino/all'],
  ['/Casino/Slots/', '/casino/slots'],
  ['/casino/all/dragon_tiger', '/casino/dragon_tiger'],
  ['/casino/special', '/casino/special'],
  ['/casino/top-games', '/casino/top-games'],
  ['/casino/live', '/live-casino'],
  ['/casino/live-casino', '/live-casino'],
  ['/casino/live-casino/all', '/live-casino'],
  ['/live-casino', '/live-casino'],
  ['/live-casino/casino', '/live-casino'],
  ['/live-casino-game', '/live-casino'],
  ['/table-game/', '/casino/all'],
  ['/casino/live/baccarat', '/live-casino/baccarat'],
  ['/casino/live-casino/roulette', '/live-casino/roulette'],
  ['/casino', undefined],
  ['/casino/constructor', undefined],
  ['/casino/slots/roulette', undefined],
])('%s shows the shelf %s', (path, ownPath) => {
  const shelf = shelfAt(path);

  expect(shelf && shelfPath(shelf)).toBe(ownPath);
});

test("a game's address names it, whatever the case of its area and provider", () => {
  const game = listedGame('Big', { provider: 'patePlay', identifier: 'Big_7' });

  expect([gamePath(game), gamePath({ ...game, isLive: true })]).toEqual([
    '/table-game/patePlay/Big_7',
    '/live-casino-game/patePlay/Big_7',
  ]);
  expect(gameKeyAt('/Table-Game/pateplay/Big_7/')).toBe('patePlay/Big_7');
  for (const path of ['/table-game/egt', '/table-game/egt/a/b', '/casino/egt/a'])
    expect(gameKeyAt(path)).toBeUndefined();
});
