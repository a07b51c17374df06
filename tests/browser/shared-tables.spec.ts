import type { FrameLocator } from 'playwright/test';
import { baccarat, coupWinner } from '#core/games/baccarat.ts';
import { liveBlackjack, seatInPlay } from '#core/games/live-blackjack.ts';
import { numberDraw } from '#core/games/number-draw.ts';
import { regatta, speedway } from '#core/games/race.ts';
import { rocket } from '#core/games/rocket.ts';
import { roulette } from '#core/games/roulette.ts';
import type { Draw } from '#core/games/rules.ts';
import { rigTable } from '#tests/support/rig-table.ts';
import { expect, test } from './fixtures.ts';
import { press, reconcile } from './house-game.ts';
import { endPhase, expectPhase, HELD_TABLES, sitDown } from './shared-table.ts';
import { Site } from './site.ts';

interface Script {
  readonly provider?: string;
  bet(frame: FrameLocator, isDemo: boolean): Promise<void>;
  isWanted(draw: () => Draw): boolean;
  move?(frame: FrameLocator, isDemo: boolean): Promise<void>;
  readonly told: string | RegExp;
}

const chipOn = (spot: string | RegExp) => async (frame: FrameLocator) => {
  await press(frame, spot);
  await press(frame, 'Confirm bet 1.00 EUR');
};

const SCRIPTS: Record<string, Script> = {
  rocket: {
    provider: 'rocket',
    async bet(frame, isDemo) {
      await frame.getByRole('textbox', { name: 'Stake' }).fill('0,55');
      await expect(frame.getByRole('status')).toHaveText('Stake up to 100.00 EUR, in steps of 0.10 EUR');
      await frame.getByRole('textbox', { name: 'Stake' }).fill(' 2,5');
      if (isDemo) await frame.getByRole('textbox', { name: 'Auto cash-out' }).fill('1.02x');
      await press(frame, 'Bet 2.50 EUR');
    },
    isWanted: (draw) => rocket.reveal(draw()) > 20_000,
    async move(frame, isDemo) {
      if (!isDemo) await frame.getByRole('button', { name: /^Cash out/, disabled: false }).press('Enter');
      await expect(frame.getByRole('status')).toContainText('Out at');
      await expect(frame.getByRole('region', { name: 'Players' }).getByRole('listitem')).toHaveText([
        /^..\*\*\* [\d.]+×/,
        /^..\*\*\* Demo1.02×2.55 EUR$/,
      ]);
    },
    told: /^Crashed at [\d.,]+× You win/,
  },
  'roulette-live': {
    bet: chipOn('17 black'),
    isWanted: (draw) => roulette.reveal(draw()) === 17,
    told: '17 black You win 36.00 EUR',
  },
  'baccarat-live': {
    bet: chipOn('Banker'),
    isWanted: (draw) => coupWinner(baccarat.reveal(draw())) === 'banker',
    told: /You win 1.95 EUR$/,
  },
  'blackjack-live': {
    bet: chipOn('Your bet'),
    isWanted: (draw) =>
      ['seat-1', 'seat-2'].every(
        (seat) =>
          'double' in seatInPlay({ hand: 1n }, [seat], draw()).choices &&
          liveBlackjack.play({ hand: 1n }, [seat, 'double'], draw()).payout === 4n,
      ),
    move: (frame) => press(frame, 'Double 1.00 EUR'),
    told: /You win 4.00 EUR$/,
  },
  'number-draw': {
    async bet(frame) {
      for (const key of ['Enter', 'ArrowRight'])
        await frame.getByRole('button', { name: '1', exact: true }).press(key);
      await frame.locator(':focus').press('Space');
      await press(frame, 'Buy ticket 1.00 EUR');
    },
    isWanted: (draw) => numberDraw.payout('1-2', 10n, numberDraw.reveal(draw())) === 92n,
    told: /^Drawn: 1, 2, .* You win 9.20 EUR$/,
  },
  speedway: {
    provider: 'goldenRace',
    bet: chipOn('Night Shift to win at 24.00'),
    isWanted: (draw) => speedway.reveal(draw())[0] === 5,
    told: /^Night Shift wins from .* You win 24.00 EUR$/,
  },
  regatta: {
    provider: 'leap',
    bet: chipOn('Sea Glass to win at 3.20'),
    isWanted: (draw) => regatta.reveal(draw())[0] === 3,
    told: /^Sea Glass wins from .* You win 3.20 EUR$/,
  },
};

const SCREEN = { width: 420, height: 800 };

test.use({
  viewport: SCREEN,
  config: { casino: { jackpots: [], sandbox: true }, tables: { ...HELD_TABLES, showMs: 200 } },
  contextOptions: { reducedMotion: 'reduce' },
});

test('a real and a demo player share each table, and their balances and histories agree', async ({
  browser,
  server,
  site,
  player,
}) => {
  test.slow();
  const guest = await server.addPlayer();
  const guestContext = await browser.newContext({ viewport: SCREEN, reducedMotion: 'reduce' });
  const [name = '', value = ''] = guest.cookie.split('=');
  await guestContext.addCookies([{ name, value, url: server.url }]);
  const guestSite = new Site(await guestContext.newPage(), server.url);

  for (const [game, script] of Object.entries(SCRIPTS)) {
    await test.step(game, async () => {
      const [real, demo] = await Promise.all([
        sitDown(site, player, game, false),
        sitDown(guestSite, guest, game, true),
      ]);
      const both = (act: (frame: FrameLocator, isDemo: boolean) => Promise<unknown> | undefined) =>
        Promise.all([act(real.frame, false), act(demo.frame, true)]);

      async function playRound() {
        await both(script.bet);
        await both((frame) => expect(frame.locator('[data-players]')).toHaveText('2'));
        await rigTable(server.sql, game, script.isWanted);
        await endPhase(server, game, 'betting');
        await both((frame, isDemo) => script.move?.(frame, isDemo));
        if (game === 'rocket') await endPhase(server, game, 'playing');
        await both((frame) => expect(frame.getByRole('status')).toHaveText(script.told));
      }

      await reconcile(real.frame, real.address, player, false, () =>
        reconcile(demo.frame, demo.address, guest, true, playRound),
      );
      const { Items } = await player.call('GET /api/profile/history/rounds', { type: real.game.product });
      expect(Items[0]).toMatchObject({ Game: game, Provider: script.provider ?? real.game.provider });
      await expect(real.frame.getByText('Automatic dealer')).toHaveCount(real.game.isLive ? 1 : 0);
    });
  }
  await guestContext.close();

  const amounts = async (list: 'lotto' | 'virtualsport') =>
    (await player.call(`GET /api/profile/history/${list}`)).Items.map(({ Amount }) => Amount);
  expect(await amounts('lotto')).toEqual(['9.20', '-1.00']);
  expect(await amounts('virtualsport')).toEqual(['3.20', '-1.00', '24.00', '-1.00']);
});

test('a table locks without its board, and a bet outlives that and a reload', async ({
  server,
  site,
  player,
}) => {
  const { frame } = await sitDown(site, player, 'roulette-live', false);
  await press(frame, '17 black');

  await site.page.context().setOffline(true);
  await expectPhase(frame, 'stale');
  await expect(frame.getByRole('status')).toContainText('Connection lost');
  await expect(frame.getByRole('button', { name: /^Confirm bet/ })).toBeDisabled();
  await site.page.context().setOffline(false);

  await press(frame, 'Confirm bet 1.00 EUR');
  await expect(frame.getByRole('status')).toHaveText('You are in with 1.00 EUR');
  await site.page.reload();
  await expect(frame.getByRole('button', { name: '17 black, 1.00 EUR staked' })).toBeDisabled();

  await rigTable(server.sql, 'roulette-live', (draw) => roulette.reveal(draw()) === 17);
  await endPhase(server, 'roulette-live', 'betting');
  await expect(frame.locator('[data-balance]')).toHaveText('1,035.00 EUR');
  await press(frame, 'Fairness');
  await expect(frame.getByRole('dialog').getByRole('listitem')).toContainText(/17 blackVerified/);
});
