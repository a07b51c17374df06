import { gameKey } from '#contract/casino.ts';
import { blackjack } from '#core/games/blackjack.ts';
import { findClientSeed } from '#tests/support/studio-client.ts';
import { expect, test } from './fixtures.ts';
import { press } from './house-game.ts';

test.use({
  viewport: { width: 360, height: 680 },
  config: { casino: { jackpots: [] } },
  contextOptions: { reducedMotion: 'reduce' },
});

test("a hand on the lobby's page outlives a lost reply, an ended session and a restart", async ({
  site,
  page,
  player,
  server,
}) => {
  const { Games } = await player.call('GET /api/casino/games');
  const game = Games.find(({ name }) => name === 'blackjack');
  const frame = page.frameLocator('iframe');
  const hand = frame.getByRole('region', { name: 'Your hand 1' });
  await site.open(`/en/table-game/${game && gameKey(game)}`);
  await site.button('Play for real').click();

  await test.step("the player's own seed decides the deal", async () => {
    await press(frame, 'Fairness');
    const ownSeed = await findClientSeed(server.sql, 'blackjack', (draw) => {
      const play = blackjack.play({ hand: 10n }, [], draw);
      return 'turn' in play && play.view.hands[0]?.cards.every((card) => card.startsWith('5')) === true;
    });
    await frame.getByRole('textbox').fill(ownSeed);
    await press(frame, 'Close');
  });

  await test.step('by keyboard, a bet whose reply is lost is staked once', async () => {
    const heard = await page.evaluateHandle(() => {
      const types: string[] = [];
      addEventListener('message', ({ data }) => types.push(data.type));
      return types;
    });
    // The later route goes first, so it is the repeat that meets a rate limit.
    const limited = {
      status: 429,
      headers: { 'access-control-allow-origin': '*' },
      json: { Name: 'TooManyAttempts', Message: '' },
    };
    await page.route('**/api/studio/bet', (route) => route.fulfill(limited), { times: 1 });
    await page.route(
      '**/api/studio/bet',
      async (route) => {
        await route.fetch();
        await route.abort();
      },
      { times: 1 },
    );
    const spot = frame.getByRole('button', { name: /^Your bet/ });
    for (const key of ['Enter', 'Delete', 'Enter', 'Enter']) await spot.press(key);
    await frame.getByRole('button', { name: 'Deal 2.00 EUR' }).press('Enter');

    await expect(hand.getByRole('img', { name: /^5 of/ })).toHaveCount(2);
    await expect(frame.getByRole('button', { name: 'Hit' })).toBeFocused();
    await expect(site.balance).toContainText('998.00');
    expect(await heard.jsonValue()).toEqual(['pitchside:hold', 'pitchside:release']);
    // Moving the focus to the bottom of the frame must not scroll the cards out of sight.
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  await test.step('a new session finds the hand as it was', async () => {
    await server.sql.updateTable('game_sessions').set({ is_ended: true }).execute();
    await server.restart();
    await page.keyboard.press('Enter');
    await site.button('Start a new session').click();

    await expect(hand.getByRole('img', { name: /^5 of/ })).toHaveCount(2);
    await press(frame, 'Stand');
    await expect(frame.getByRole('status')).toContainText('You 10, dealer');
    const hasWon = (await frame.getByRole('status').innerText()).includes('You win 4.00 EUR');
    await expect(site.balance).toContainText(hasWon ? '1,002.00' : '998.00');
  });

  await test.step('a server that lies about a past round is found out', async () => {
    await server.sql.updateTable('studio_rounds').set({ payout: '1' }).execute();
    await press(frame, 'History');
    await frame.getByRole('listitem').getByRole('button').click();
    await expect(frame.getByRole('alert')).toContainText('Not verified: the rules give another payout.');
  });
});
