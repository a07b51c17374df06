import { expect, test } from './fixtures.ts';
import { type PlayRound, playAndReconcile, press, roundStatus } from './house-game.ts';

const ROUNDS: Record<string, PlayRound> = {
  async 'scarab-dunes'(frame) {
    await press(frame, 'Raise the stake');
    await expect(frame.getByText('Stake 2.00 EUR')).toBeVisible();
    await press(frame, 'Spin');
  },
  async roulette(frame) {
    for (const spot of ['Red', '17 black', 'Odd']) await press(frame, spot);
    await press(frame, 'Undo');
    await frame.getByRole('button', { name: '1 red', exact: true }).focus();
    for (const key of ['ArrowRight', 'ArrowUp', 'Enter']) await frame.locator(':focus').press(key);
    await expect(frame.locator(':focus')).toHaveAccessibleName('Corner 1, 2, 4, 5, 1.00 EUR staked');
    await press(frame, 'Spin 3.00 EUR');
  },
  async baccarat(frame) {
    for (const spot of ['Banker', 'Tie', 'Player pair']) await press(frame, spot);
    await press(frame, 'Deal 3.00 EUR');
  },
  async 'video-poker'(frame) {
    await press(frame, 'Deal');
    await frame
      .getByRole('button', { name: /^Hold / })
      .first()
      .press('3');
    await expect(frame.getByRole('button', { name: /^Hold / }).nth(2)).toHaveAttribute(
      'aria-pressed',
      'true',
    );
    await press(frame, 'Draw');
  },
  async 'sic-bo'(frame) {
    for (const spot of ['Small', 'Total 11', 'Dice 2 and 5']) await press(frame, spot);
    await press(frame, 'Roll 3.00 EUR');
  },
  async war(frame) {
    for (const spot of ['Your bet', 'Tie']) await press(frame, spot);
    await press(frame, 'Deal 2.00 EUR');
    if ((await roundStatus(frame)) === 'open') await press(frame, 'Go to war 1.00 EUR');
  },
  async 'dragon-tiger'(frame) {
    for (const spot of ['Dragon', 'Suited tie']) await press(frame, spot);
    await press(frame, 'Deal 2.00 EUR');
  },
  async blackjack(frame) {
    await press(frame, 'Your bet');
    await press(frame, 'Deal 1.00 EUR');
    if ((await roundStatus(frame)) === 'open') await press(frame, 'Double 1.00 EUR');
  },
};

test.use({ config: { casino: { jackpots: [] } }, contextOptions: { reducedMotion: 'reduce' } });

test('each house game plays in demo and for real, and the balances and histories agree', async ({
  site,
  player,
}) => {
  test.setTimeout(60_000 * Object.keys(ROUNDS).length);

  for (const [name, play] of Object.entries(ROUNDS)) {
    await test.step(`${name} in demo`, () => playAndReconcile(site.page, player, name, true, play));
    await test.step(`${name} for real`, () => playAndReconcile(site.page, player, name, false, play));
  }
});
