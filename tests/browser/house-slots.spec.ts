import { SLOTS } from '#core/games/slot-machines.ts';
import { expect, test } from './fixtures.ts';
import { type PlayRound, playAndReconcile, press } from './house-game.ts';

const spin: PlayRound = async (frame) => {
  await press(frame, 'Spin');
  await expect(frame.locator('defs #scene, defs [id^="symbol-"]')).toHaveCount(10);
};

test.use({ config: { casino: { jackpots: [] } } });

test('every slot has its art, and spins in demo and for real with its reels in motion', async ({
  site,
  player,
}) => {
  test.slow();

  for (const name of Object.keys(SLOTS)) {
    for (const isDemo of [true, false]) await playAndReconcile(site.page, player, name, isDemo, spin);
  }
});
