import { createHash } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import type { Currency } from '#core/money.ts';
import { stockClient } from '#tests/support/feed/served-hub.ts';
import { MockProvider } from '#tests/support/mock-provider.ts';
import { onEachEngine } from './world.ts';

const provider = await new MockProvider('egt', [
  { identifier: 'reels' },
  { identifier: 'draw', product: 'lotto' },
]).start();
afterAll(() => provider.stop());

const jackpots = [
  { id: 'mini', name: 'Mini', shareBasisPoints: 100, seed: 10, mustDropBy: 20 },
  { id: 'colossus', name: 'Colossus', shareBasisPoints: 1, seed: 1000, mustDropBy: 100_000 },
];

onEachEngine({ config: { casino: { providers: { egt: provider.settings }, jackpots } } }, (world) => {
  const pots = (client = world.player) => client.call('GET /api/mysteryjackpots/get');

  /** Replaces the random draws: Mini is due at this amount, and Colossus as late as can be. */
  async function fixThresholds(currency: Currency, miniMinor: number): Promise<void> {
    const ofCurrency = world.server.sql.updateTable('jackpots').where('currency', '=', currency);

    await ofCurrency.set(({ ref }) => ({ threshold: ref('must_drop_by') })).execute();
    await ofCurrency
      .set({ threshold: String(miniMinor) })
      .where('id', '=', 'mini')
      .execute();
  }

  test('only settled real stakes feed the pots of their currency, to the fraction, and the board follows', async () => {
    await fixThresholds('EUR', 2000);
    const hub = await stockClient(`${world.server.url}/hub`);
    await hub.connection.invoke('Subscribe', [{ Channel: 'board:jackpots' }]);

    const game = await provider.seat(world.player);
    const undone = game.round();
    await undone.debit('500');
    await undone.debit('0.30', 'kept');
    await undone.rollback();
    await undone.credit('0');
    await (await provider.seat(world.player, { isDemo: true })).play('500');
    await game.play('0.60');
    expect((await pots()).Jackpots).toMatchObject([{ Amount: '10.00', MustDropBy: '20.00' }]);

    await game.play('99.10');
    expect(await pots()).toMatchObject({
      Jackpots: [{ Amount: '11.00' }],
      ColossusJackpot: { Amount: '1000.01' },
    });
    await expect
      .poll(() => hub.received.Board?.at(-1))
      .toMatchObject([
        'jackpots',
        { EUR: { mini: '11.00' }, USD: { mini: '10.00' }, BTC: { mini: '0.00010000' } },
      ]);
  });

  test('of players who pass the threshold together one wins it, as committed, and is told until it is seen', async () => {
    await fixThresholds('USD', 1001);
    const players = await Promise.all([1, 2, 3, 4].map(() => world.server.addPlayer({ currency: 'USD' })));
    const before = (await pots(players[0])).Jackpots[0];
    const seats = await Promise.all(players.map((player) => provider.seat(player)));

    // Together they feed one cent, so the pot that follows cannot be won as well.
    await Promise.all(seats.map((seat) => seat.play('0.49')));

    const balances = await Promise.all(players.map((player) => player.balance()));
    expect(balances.toSorted()).toEqual(['1009.52', '999.51', '999.51', '999.51']);
    const winner = players[balances.indexOf('1009.52')] ?? world.player;

    const { Winnings, TotalRecords } = await world.player.call('GET /api/mysteryjackpots/winnings');
    const { Id = 0, Proof = '', ...win } = Winnings[0] ?? {};
    expect(TotalRecords).toBe(1);
    expect(win).toMatchObject({
      Amount: '10.01',
      UserName: `${winner.userName.slice(0, 2)}***`,
      GameTitle: 'Mock reels',
    });
    expect(Proof).toMatch(/^10\.01:/);
    expect(createHash('sha256').update(Proof).digest('hex')).toBe(before?.Commitment);
    expect((await pots(winner)).Jackpots[0]?.Commitment).not.toBe(before?.Commitment);
    expect((await world.player.call('GET /api/mysteryjackpots/winnings', { Page: 2 })).Winnings).toEqual([]);

    expect((await world.player.refusal('POST /api/mysteryjackpots/seen', { Id })).Name).toBe('NotFound');
    expect(await winner.call('GET /api/mysteryjackpots/unseen')).toEqual({ Winnings });
    await winner.call('POST /api/mysteryjackpots/seen', { Id });
    expect(await winner.call('GET /api/mysteryjackpots/unseen')).toEqual({ Winnings: [] });
  });

  test("a winner's page is told, and the history by round agrees with the statement and the balance", async () => {
    await fixThresholds('USDTE', 1500);
    const player = await world.server.addPlayer({ currency: 'USDTE', balance: '10000' });
    const hub = await stockClient(`${world.server.url}/hub`);
    await hub.connection.invoke('Identify', (await player.call('GET /api/user/current')).User?.HubKey);
    await expect.poll(() => hub.received.User).not.toEqual([]);

    const game = await provider.seat(player);
    const [open, undone] = [game.round('open'), game.round('undone')];
    await game.play('5000', '4000');
    await undone.debit('3');
    await undone.rollback();
    await open.debit('2');
    await (await provider.seat(player, { game: 'draw' })).round().debit('1');
    await expect.poll(() => JSON.stringify(hub.received.User)).toContain('jackpot-wins');

    const rounds = async (query: object) =>
      (await player.call('GET /api/profile/history/rounds', query)).Items;
    expect(await rounds({ type: 'casino,live-casino' })).toMatchObject([
      { RoundId: 'open', Status: 'open', Stake: '2.00', Win: '0.00' },
      { RoundId: 'undone', Status: 'refunded', Stake: '0.00' },
      { GameTitle: 'Mock reels', Status: 'closed', Stake: '5000.00', Win: '4000.00', Jackpot: '15.00' },
    ]);
    expect(await rounds({ type: 'lotto' })).toMatchObject([{ Game: 'draw', Stake: '1.00' }]);
    expect(await rounds({ to: '2001-01-01' })).toEqual([]);
    expect(await player.call('GET /api/profile/history/totals')).toMatchObject({
      Staked: '5003.00',
      Net: '-988.00',
    });
    expect(await player.balance()).toBe('9012.00');

    const { Items } = await player.call('GET /api/profile/casinohistory/getcasinohistory');
    expect(Items.map(({ Type }) => Type).join()).toBe('stake,stake-return,stake,payout,payout,stake');
    // A stake's share is bounded, so what it leaves for the next pot is below that one's ceiling.
    expect((await pots(player)).Jackpots[0]?.Amount).toBe('15.00');
  });
});
