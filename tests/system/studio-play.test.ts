import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gameKey } from '#contract/casino.ts';
import { blackjack } from '#core/games/blackjack.ts';
import { roulette } from '#core/games/roulette.ts';
import type { Draw } from '#core/games/rules.ts';
import { SLOTS } from '#core/games/slot-machines.ts';
import { STAKE_UNIT } from '#core/games/stakes.ts';
import { type Currency, formatAmount } from '#core/money.ts';
import { HOUSE_GAMES } from '#server/studio/games.ts';
import { claimBonus } from '#tests/support/bonuses.ts';
import { launchHouseGame, studioClientAt } from '#tests/support/launch-house-game.ts';
import { findClientSeed, StudioClient } from '#tests/support/studio-client.ts';
import { onEachEngine } from './world.ts';

test('each house game has its picture, and each stake unit is a multiple of ten', () => {
  expect(HOUSE_GAMES.filter(({ name }) => !existsSync(`public/games/art/${name}.svg`))).toEqual([]);
  expect(Object.values(STAKE_UNIT).filter((unit) => unit % 10n !== 0n)).toEqual([]);
});

onEachEngine({ config: { casino: { jackpots: [] } } }, (world) => {
  const sit = async (game: string, player = world.player, isDemo = false) =>
    studioClientAt(player.url, await launchHouseGame(player, game, isDemo));

  async function riggedBet(
    table: StudioClient,
    bets: Record<string, string>,
    isWanted: (draw: Draw) => boolean,
  ) {
    const [{ Game }, bet] = [await table.call('open'), await table.bet(bets)];

    return { ...bet, ClientSeed: await findClientSeed(world.server.sql, Game, isWanted) };
  }

  const openHand = async (table: StudioClient) =>
    table.call(
      'bet',
      await riggedBet(table, { hand: '10' }, (draw) => 'turn' in blackjack.play({ hand: 10n }, [], draw)),
    );

  test('each game keeps its stand-in provider, which its address and favourites name', async () => {
    const { Games } = await world.player.call('GET /api/casino/games');

    expect(Games.map(gameKey)).toEqual(
      `patePlay/orchard-bells patePlay/video-poker pragmatic/lantern-mine pragmatic/baccarat
      pragmatic/roulette-live sevenMojos/sic-bo sevenMojos/baccarat-live amusnet/roulette egt/comet-drift
      endorphina/pearl-shallows goldenRace/speedway habanero/scarab-dunes habanero/number-draw
      leap/dragon-tiger leap/regatta openBox/blackjack rocket/rocket softswiss/war
      softswiss/blackjack-live`.split(/\s+/),
    );
  });

  test('a result or payout that the frame claims counts for nothing, and the wallet takes no unsigned win', async () => {
    const table = await sit('roulette');
    const bet = await riggedBet(table, { 17: '10' }, (draw) => roulette.reveal(draw) === 0);
    const { Round } = await table.call('bet', { ...bet, View: 17, Payout: '360.00' });
    expect(Round).toMatchObject({ View: 0, Payout: '0.00', Status: 'done' });

    const forged = await fetch(`${table.url}/api/wallet/v1/credit`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-pitchside-provider': 'house' },
      body: JSON.stringify({
        Token: table.token,
        TransactionId: 'win',
        RoundId: Round?.Id,
        Amount: '360',
        IsFinal: true,
      }),
    });
    expect(await forged.json()).toMatchObject({ Name: 'InvalidSignature' });
    expect((await new StudioClient(table.url, 'made-up').refusal('bet', bet)).Name).toBe('GameSessionEnded');
    expect(await world.player.balance()).toBe('990.00');
  });

  test('a hand carries on in a new session after a restart, and its double is taken once', async () => {
    const { Round } = await openHand(await sit('blackjack'));
    await world.server.restart();
    const [table, otherWindow] = [await sit('blackjack'), await sit('blackjack')];
    expect((await table.call('open')).Round).toEqual(Round);
    expect((await (await sit('blackjack', world.player, true)).call('open')).Round).toBeNull();

    const double = await table.move('double');
    const answers = await Promise.all([
      table.attempt('move', double),
      otherWindow.attempt('move', { ...double, RequestId: randomUUID() }),
    ]);
    expect(answers.map((answer) => answer.ok || answer.reason.Name).sort()).toEqual(['RoundOutdated', true]);

    const ended = (await table.call('open')).Round;
    expect(ended).toMatchObject({ Stake: '20.00', Status: 'done' });
    expect(Number(await world.player.balance())).toBe(980 + Number(ended?.Payout));
  });

  test('a player who excludes themselves can stake no more, and their open hand is still settled', async () => {
    const [cards, wheel] = [await sit('blackjack'), await sit('roulette')];
    const { Round } = await openHand(cards);
    const [double, bet] = [await cards.move('double'), await wheel.bet({ red: '5' })];
    await world.player.call('POST /api/saferGambling/selfExclude', { Months: 6 });

    expect((await cards.refusal('move', double)).Name).toBe('SelfExcluded');
    expect((await wheel.refusal('bet', bet)).Name).toBe('SelfExcluded');
    expect(await world.player.balance()).toBe('990.00');

    const { sql } = world.server;
    const id = Round?.Id ?? '';
    await sql.updateTable('studio_rounds').set({ abandoned_at: new Date() }).where('id', '=', id).execute();
    await expect
      .poll(() =>
        sql.selectFrom('game_rounds').select(['status', 'stake']).where('external_id', '=', id).execute(),
      )
      .toEqual([{ status: 'closed', stake: '1000' }]);
  });

  test("a bonus's free spins play on the house slot at their own stake, and then run out", async () => {
    await claimBonus(world.server, world.player, { Kind: 'free-spins', Amount: '0.25', Spins: 1 });
    const table = await sit('orchard-bells');
    expect((await table.call('open')).FreeSpins).toEqual({ Left: 1, Stake: '0.25' });

    const paysSixLineStakes = (draw: Draw) =>
      SLOTS['orchard-bells'].payout('spin', 5n, SLOTS['orchard-bells'].reveal(draw)) === 6n;
    const spin = { ...(await riggedBet(table, { spin: '100' }, paysSixLineStakes)), IsFreeSpin: true };
    expect(await table.call('bet', spin)).toMatchObject({
      Round: { IsFreeSpin: true, Stake: '0.25', Payout: '0.30' },
      FreeSpins: null,
      Balance: '1000.30',
    });
    expect((await table.refusal('bet', { ...(await table.bet({})), IsFreeSpin: true })).Name).toBe(
      'FreeSpinUnavailable',
    );
  });

  test.each<[Currency, string, string]>([
    ['BTC', '1', '1.00003500'],
    ['ARS', '1000', '4500.00'],
  ])('the smallest stake in %s wins exactly', async (currency, balance, after) => {
    const player = await world.server.addPlayer({ currency, balance });
    const table = await sit('roulette', player);
    const bets = { 0: formatAmount(STAKE_UNIT[currency], currency) };
    const { Round } = await table.call(
      'bet',
      await riggedBet(table, bets, (draw) => roulette.reveal(draw) === 0),
    );

    expect([Round?.CappedAt, await player.balance()]).toEqual([null, after]);
  });
});
