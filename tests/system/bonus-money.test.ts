import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { BonusStatus } from '#contract/bonuses.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { BetType } from '#core/bet-type.ts';
import { LineResult } from '#core/leg.ts';
import { betBody } from '#tests/support/api-client-player.ts';
import {
  bonusesOf,
  type CodeOptions,
  claimBonus,
  fundsOf,
  makeOverdue,
  pointsOf,
} from '#tests/support/bonuses.ts';
import { withdrawalBody } from '#tests/support/cashier.ts';
import type { MatchOptions } from '#tests/support/scripted-source-match.ts';
import { addMatches, homeWins, LONG_MS, onEachEngine, ticketBecomes } from './world.ts';

const { WIN, LOST, CANCELLED, HALFLOSE } = LineResult;
const FAIR = { home: 2, draw: 4, away: 4 };
const CONFIG = {
  risk: { EUR: { referAbove: '100' } },
  trader: { answerMs: 0, offerMs: LONG_MS },
  payments: { approveAfterMs: LONG_MS },
};

onEachEngine({ config: CONFIG }, (world) => {
  const funds = () => expect.poll(() => fundsOf(world.player), { interval: 10 });
  const progress = () =>
    expect.poll(
      async () => [(await bonusesOf(world.player))[0]?.Wagering?.Done, await pointsOf(world.player)],
      {
        interval: 10,
      },
    );

  async function withBonus(balance: string, code?: CodeOptions) {
    world.player = await world.server.addPlayer({ balance });

    return claimBonus(world.server, world.player, code);
  }

  /** 20 of cash and 60 of the 100 of bonus money, at evens. */
  async function splitBet(options: MatchOptions = {}, code?: CodeOptions) {
    const bonus = await withBonus('20', code);
    const match = await world.source.addMatch({ prices: FAIR, ...options });
    const ticket = await world.player.bet(homeWins([match]), { Stake: '80' });
    expect(await fundsOf(world.player)).toBe('0.00 of 40.00');

    return { bonus, match, ticket };
  }

  test('cash is staked first, and both together are the limit', async () => {
    await withBonus('20', { Amount: '50' });
    const picks = homeWins([await world.source.addMatch()]);
    await world.player.bet(picks, { Stake: '15' });

    expect(await fundsOf(world.player)).toBe('5.00 of 55.00');
    expect(await world.player.call('POST /api/betslip/getMaxBet', betBody(picks))).toEqual({
      MaxStake: '55.00',
    });
    expect(await world.player.refusedBet(picks, { Stake: '55.01' })).toMatchObject({
      Name: 'InsufficientBalanceException',
      Message: 'The balance of 55.00 EUR does not cover this.',
    });
  });

  test('a payout and each correction follow the split, and so do wagering and points', async () => {
    const { match } = await splitBet();
    await match.winner.settle({ home: WIN });
    await funds().toBe('40.00 of 200.00');
    await progress().toEqual(['80.00', 80]);

    await match.winner.settle({ home: CANCELLED });
    await funds().toBe('20.00 of 120.00');
    await progress().toEqual(['0.00', 0]);

    await match.winner.settle({ home: HALFLOSE });
    await funds().toBe('10.00 of 80.00');
    await progress().toEqual(['40.00', 40]);

    await match.winner.rollBack();
    await funds().toBe('0.00 of 40.00');
    await progress().toEqual(['0.00', 0]);
  });

  test('the statement shows both kinds of money, and win and loss count both', async () => {
    const { match, ticket } = await splitBet({}, { WageringMultiple: 1 });
    const { player } = world;
    await player.bet([match.winner.pick('away')], { Stake: '20' });
    await match.finish(1, 0);
    await funds().toBe('180.00 of 180.00');

    const { Items, TotalRecords } = await player.call('GET /api/profile/history/account');
    expect(
      Items.reverse().map((row) =>
        [row.Type, row.Amount, row.Balance, row.BonusAmount, row.BonusBalance].join(' '),
      ),
    ).toEqual([
      'play-money 20.00 20.00 0.00 0.00',
      'bonus 0.00 20.00 100.00 100.00',
      'stake -20.00 0.00 -60.00 40.00',
      'stake 0.00 0.00 -20.00 20.00',
      'payout 40.00 40.00 120.00 140.00',
      'bonus-release 140.00 180.00 -140.00 0.00',
    ]);
    expect([TotalRecords, ticket.BonusStake]).toEqual([6, '60.00']);
    expect(await player.call('GET /api/profile/history/totals')).toMatchObject({
      Staked: '100.00',
      Returned: '160.00',
      Net: '60.00',
    });
  });

  test('a declined bet gives each part back', async () => {
    const { match, ticket } = await splitBet({ isLive: true, delayMs: LONG_MS });
    await match.suspend();
    await world.server.endWait(ticket);

    await funds().toBe('20.00 of 120.00');
    expect((await world.player.call('GET /api/bonus/forfeit')).InPlay).toBe('0.00');
  });

  test("a trader's lower stake gives bonus money back first", async () => {
    await withBonus('50', { Amount: '200' });
    const match = await world.source.addMatch();
    const ticket = await world.player.bet(homeWins([match]), { Stake: '250' });
    await ticketBecomes(world.player, ticket, { Status: TicketStatus.NEW_OFFER });
    await world.player.call('POST /api/betslip/acceptTraderOffer', ticket);
    expect(await fundsOf(world.player)).toBe('0.00 of 150.00');

    await match.finish(1, 0);
    await funds().toBe('100.00 of 350.00');
  });

  test.each([
    { Percent: 100, amount: '76.00', after: '19.00 of 116.00', counted: 0 },
    { Percent: 50, amount: '38.00', after: '9.50 of 78.00', counted: 40 },
  ])(
    'a cashout of $Percent% follows the split, and counts for nothing',
    async ({ Percent, amount, after, counted }) => {
      const { match, ticket } = await splitBet();
      await world.player.call('POST /api/cashout/create', {
        RequestId: randomUUID(),
        betId: ticket.Id,
        amount,
        Percent,
      });
      await match.finish(0, 1);
      await ticketBecomes(world.player, ticket, { Selections: [{ Result: LOST }] });

      await funds().toBe(after);
      await progress().toEqual([`${counted}.00`, counted]);
    },
  );

  test('a line counts at its price without void legs, and one below the least price earns only points', async () => {
    await withBonus('100');
    const short = await addMatches(world, 2, { prices: { home: 1.3, draw: 5, away: 9 } });
    const matches = [...short, await world.source.addMatch()];
    await world.player.bet(homeWins(matches), {
      BetType: BetType.SYSTEM,
      Stake: undefined,
      SystemStakes: { 1: '1', 2: '10' },
    });

    for (const [index, match] of matches.entries())
      await match.winner.settle({ home: index === 2 ? CANCELLED : LOST });
    await progress().toEqual(['10.00', 32]);
  });

  test('the last of the wagering releases the bonus with its winnings, and later money of it is cash', async () => {
    const { match } = await splitBet({}, { WageringMultiple: 1 });
    const other = await world.source.addMatch();
    await world.player.bet(homeWins([other]), { Stake: '20' });
    const open = await world.source.addMatch();
    await world.player.bet(homeWins([open]), { Stake: '10' });

    await other.finish(0, 1);
    await progress().toEqual(['20.00', 20]);
    await match.finish(1, 0);
    await funds().toBe('170.00 of 170.00');
    expect(await bonusesOf(world.player)).toMatchObject([
      { Status: BonusStatus.COMPLETED, End: 'released', Balance: '130.00' },
    ]);

    await open.finish(1, 0);
    await funds().toBe('190.00 of 190.00');
    await match.finish(0, 0);
    await funds().toBe('30.00 of 30.00');
  });

  test.each(['cancelled', 'expired'])(
    "once a bonus is %s, its share of a bet is lost, and is not the next one's",
    async (End) => {
      const { bonus, match } = await splitBet();
      const next = await claimBonus(world.server, world.player, { Amount: '7' });
      expect(next).toMatchObject({ Status: BonusStatus.APPENDED, Amount: '7.00' });

      if (End === 'expired') await makeOverdue(world.server, bonus);
      else await world.player.call('POST /api/bonus/cancel', bonus);
      await funds().toBe('0.00 of 7.00');

      await match.finish(1, 0);
      await funds().toBe('40.00 of 47.00');
      await match.finish(0, 0);
      await funds().toBe('0.00 of 7.00');
      expect(await bonusesOf(world.player)).toMatchObject([
        { Id: next.Id, Status: BonusStatus.ACTIVE, Wagering: { Done: '0.00' } },
        { Status: BonusStatus.CANCELED, End, Balance: '40.00' },
      ]);
    },
  );

  test('an overdue bonus pays for nothing, even before the clerk has seen it', async () => {
    const picks = homeWins([await world.source.addMatch()]);
    await makeOverdue(world.server, await withBonus('5'));

    expect((await world.player.refusedBet(picks)).Name).toBe('InsufficientBalanceException');
  });

  test('a correction may overdraw bonus money, and cash never pays for that', async () => {
    const bonus = await withBonus('0', { Amount: '40' });
    const [first, second] = [await world.source.addMatch(), await world.source.addMatch()];
    await world.player.bet(homeWins([first]), { Stake: '40' });
    await first.finish(1, 0);
    await funds().toBe('0.00 of 80.00');
    await world.player.bet(homeWins([second]), { Stake: '80' });

    await first.finish(0, 0);
    await funds().toBe('0.00 of -80.00');
    await world.player.call('POST /api/bonus/cancel', bonus);
    expect(await fundsOf(world.player)).toBe('0.00 of 0.00');
  });

  test('a bonus with nothing left makes way for the next', async () => {
    await withBonus('0', { Amount: '10' });
    const match = await world.source.addMatch();
    await world.player.bet(homeWins([match]));
    await claimBonus(world.server, world.player, { Amount: '7' });
    expect(await fundsOf(world.player)).toBe('0.00 of 0.00');

    await match.finish(0, 1);
    await funds().toBe('0.00 of 7.00');
  });

  test('a withdrawal takes only cash, and forfeits bonus money only as far as the player agreed', async () => {
    const { match } = await splitBet();
    const { player } = world;
    await match.finish(1, 0);
    await funds().toBe('40.00 of 200.00');
    await claimBonus(world.server, player, { Amount: '7' });
    const withdraw = (fields: object) =>
      player.attempt('POST /api/withdraw/create', withdrawalBody(player, fields));

    expect(await player.call('GET /api/bonus/forfeit')).toEqual({
      Amount: '167.00',
      Balance: '160.00',
      InPlay: '0.00',
      Queued: '7.00',
    });
    expect(await withdraw({ Amount: '41', Forfeit: '167' })).toMatchObject({ reason: { Field: 'Amount' } });
    for (const Forfeit of [undefined, '166.99', 'yes']) {
      expect(await withdraw({ Amount: '30', Forfeit })).toMatchObject({
        reason: { Name: 'BonusForfeitUnconfirmed', Limit: '167.00' },
      });
    }
    expect(await fundsOf(player)).toBe('40.00 of 200.00');

    expect(await withdraw({ Amount: '30', Forfeit: '167.00' })).toMatchObject({ ok: true });
    expect(await fundsOf(player)).toBe('10.00 of 10.00');
    expect(await bonusesOf(player)).toMatchObject([{ End: 'withdrawal' }, { End: 'withdrawal' }]);
  });
});
