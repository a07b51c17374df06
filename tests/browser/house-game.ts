import type { FrameLocator, Page } from 'playwright/test';
import { sum } from '#core/games/rules.ts';
import { readAmount } from '#core/games/stakes.ts';
import { formatAmount } from '#core/money.ts';
import type { Player } from '#tests/support/api-client-player.ts';
import { launchHouseGame, studioClientAt } from '#tests/support/launch-house-game.ts';
import { expect } from './fixtures.ts';

/** Plays at least one round to its end, as a player would. */
export type PlayRound = (frame: FrameLocator) => Promise<void>;

/** Fills the page with a frame that is sandboxed as the lobby's is. */
export async function showInFrame(page: Page, origin: string, address: string): Promise<FrameLocator> {
  // The site's own pages would refuse the inline style.
  if (page.url() !== `${origin}/healthz`) await page.goto(`${origin}/healthz`);
  await page.setContent(
    `<meta name="viewport" content="width=device-width">
    <iframe sandbox="allow-scripts" src="${address}"
      style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>`,
  );

  return page.frameLocator('iframe');
}

/** A spot's name goes on with what it pays. */
export const press = (frame: FrameLocator, name: string | RegExp) =>
  frame
    .getByRole('button', { name: typeof name === 'string' ? new RegExp(`^${name}(, .*\\d.*)?$`) : name })
    .click();

/** Waits until the table has shown its answer, and gives the round's status. */
export const roundStatus = (frame: FrameLocator) =>
  frame.locator('[data-phase="idle"][data-status]').getAttribute('data-status');

/** The frame's balance and history, the account's balance and the site's history must all tell the same. */
export async function playAndReconcile(
  page: Page,
  player: Player,
  name: string,
  isDemo: boolean,
  play: PlayRound,
) {
  const address = await launchHouseGame(player, name, isDemo);

  await reconcile(await showInFrame(page, player.url, address), address, player, isDemo, play);
}

/** The same, for a frame that is already open. */
export async function reconcile(
  frame: FrameLocator,
  address: string,
  player: Player,
  isDemo: boolean,
  play: PlayRound,
) {
  const minor = (amount: string) => readAmount(amount, 'EUR');
  const account = async () => {
    const { Staked, Returned } = await player.call('GET /api/profile/history/totals');
    return { balance: minor(await player.balance()), staked: minor(Staked), returned: minor(Returned) };
  };

  const studio = studioClientAt(player.url, address);
  const [seat, before] = [await studio.call('open'), await account()];

  await play(frame);
  await expect(frame.locator('[data-phase="idle"][data-status="done"]')).toBeVisible();
  await expect(frame.getByRole('banner').getByText('Demo', { exact: true })).toHaveCount(isDemo ? 1 : 0);

  const { Rounds } = await studio.call('history');
  const staked = sum(Rounds.map(({ Stake }) => minor(Stake)));
  const returned = sum(Rounds.map(({ Payout }) => minor(Payout ?? '')));
  const balance = minor(seat.Balance) - staked + returned;
  const shown = Number(formatAmount(balance, 'EUR')).toLocaleString('en-US', { minimumFractionDigits: 2 });

  await expect(frame.locator('[data-balance]')).toHaveText(`${shown} EUR`);
  expect(await account()).toEqual(
    isDemo ? before : { balance, staked: before.staked + staked, returned: before.returned + returned },
  );

  await press(frame, 'History');
  const listed = frame.getByRole('dialog').getByRole('listitem');
  await expect(listed).toHaveCount(Rounds.length);
  await listed.first().getByRole('button').click();
  await expect(listed.first()).toContainText(`${Rounds[0]?.Payout} EUR`);
  await expect(listed.first()).toContainText('Verified in your browser');
}
