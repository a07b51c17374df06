import { afterAll, expect, test } from 'vitest';
import { BonusStatus } from '#contract/bonuses.ts';
import {
  bonusesOf,
  type CodeOptions,
  claimBonus,
  fundsOf,
  makeOverdue,
  pointsOf,
} from '#tests/support/bonuses.ts';
import { MockProvider } from '#tests/support/mock-provider.ts';
import { onEachEngine } from './world.ts';

const provider = await new MockProvider('egt', [{ identifier: 'reels' }, { identifier: 'cards' }]).start();
afterAll(() => provider.stop());

const SPINS = { Kind: 'free-spins', Amount: '0.20', Spins: 2, Game: 'reels' } as const;

onEachEngine({ config: { casino: { providers: { egt: provider.settings }, jackpots: [] } } }, (world) => {
  async function seatWith(balance: string, code?: CodeOptions) {
    const player = await world.server.addPlayer({ balance });

    return { player, bonus: await claimBonus(world.server, player, code), game: await provider.seat(player) };
  }

  test("a round's win follows the split of all its stakes, and counts at the casino's share", async () => {
    const { player, game } = await seatWith('10');
    const round = game.round();
    expect(await round.debit('20')).toEqual({ Amount: '20.00', Balance: '90.00' });
    expect((await round.debit('90.01', 'too-much')).Name).toBe('InsufficientBalanceException');
    await round.debit('20', 'double');
    await round.credit('80.01');

    expect(await fundsOf(player)).toBe('20.01 of 150.01');
    expect([(await bonusesOf(player))[0]?.Wagering?.Done, await pointsOf(player)]).toEqual(['20.00', 40]);
  });

  test('a rollback gives back what paid for that debit, and counts for nothing', async () => {
    const { player, game } = await seatWith('10');
    const round = game.round();
    await round.debit('10');
    await round.debit('30', 'double');

    await round.rollback();
    expect(await fundsOf(player)).toBe('10.00 of 80.00');
    await round.rollback('double');
    expect(await fundsOf(player)).toBe('10.00 of 110.00');
    expect([(await player.call('GET /api/bonus/forfeit')).InPlay, await pointsOf(player)]).toEqual([
      '0.00',
      0,
    ]);
  });

  test('the round that ends the wagering releases its own win too', async () => {
    const { player, game } = await seatWith('0', { WageringMultiple: 1, Contribution: { casino: 100 } });
    await game.play('60', '60');

    expect(await game.play('40', '15')).toEqual({ Amount: '15.00', Balance: '75.00' });
    expect(await fundsOf(player)).toBe('75.00 of 75.00');
  });

  test('a round that outlasts its bonus loses that share, and the next bonus does not pay for it', async () => {
    const { player, game, bonus } = await seatWith('10');
    const round = game.round();
    await round.debit('40');
    await player.call('POST /api/bonus/cancel', bonus);
    await claimBonus(world.server, player, { Amount: '7' });

    expect((await round.debit('5', 'double')).Name).toBe('InsufficientBalanceException');
    await round.credit('80');
    expect(await fundsOf(player)).toBe('20.00 of 27.00');
  });

  test('free spins cost nothing, are spent once each, come back with a rollback, and win cash', async () => {
    const { player, game, bonus } = await seatWith('0', SPINS);
    const free = { FreeSpinId: bonus.Id };
    expect((await game.balance()).FreeSpins).toEqual({ Id: bonus.Id, Left: 2, Stake: '0.20' });

    const rounds = Array.from({ length: 6 }, () => game.round());
    const debits = await Promise.all(rounds.map((round) => round.debit('0.20', 'bet', free)));
    const [first, second, ...others] = rounds.filter((_, index) => debits[index]?.Amount === '0.00');
    expect([others, (await game.balance()).FreeSpins]).toEqual([[], null]);
    expect((await player.call('GET /api/bonus/freeSpins')).Bonuses).toMatchObject([
      { Status: BonusStatus.COMPLETED },
    ]);

    await first?.credit('3');
    await Promise.all([second?.rollback(), second?.rollback()]);
    expect((await game.balance()).FreeSpins?.Left).toBe(1);
    expect([await fundsOf(player), await pointsOf(player)]).toEqual(['3.00 of 3.00', 0]);
  });

  test('a free spin is for its own player, game, stake and time', async () => {
    const { player, game, bonus } = await seatWith('0', SPINS);
    const spin = async (seat: typeof game, stake = '0.20') =>
      (await seat.round().debit(stake, 'bet', { FreeSpinId: bonus.Id })).Name;

    expect(await spin(game, '2.00')).toBe('FreeSpinUnavailable');
    expect(await spin(await provider.seat(player, { game: 'cards' }))).toBe('FreeSpinUnavailable');
    expect(await spin(await provider.seat(world.player))).toBe('FreeSpinUnavailable');
    await makeOverdue(world.server, bonus);
    expect(await spin(game)).toBe('FreeSpinUnavailable');
  });
});
