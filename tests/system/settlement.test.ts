import { expect, test } from 'vitest';
import type { TicketFilter } from '#contract/routes/tickets.ts';
import { LineResult } from '#core/leg.ts';
import { homeWins, onEachEngine, ticketBecomes } from './world.ts';

const { WIN, LOST, PENDING, CANCELLED } = LineResult;

onEachEngine({}, (world) => {
  test('a combo settles at its first loss, and its other legs still get their results', async () => {
    const { player, source } = world;
    const [first, second] = [await source.addMatch(), await source.addMatch()];
    const ticket = await player.bet(homeWins([first, second]));

    await first.finish(0, 1);
    await ticketBecomes(player, ticket, {
      Payout: '0.00',
      Selections: [{ Result: LOST }, { Result: PENDING }],
    });
    const { SettledAt } = (await player.ticket(ticket)) ?? {};

    await second.finish(2, 0);
    const Selections = [{ Result: LOST }, { Result: WIN, FinalScore: { HomeScore: 2, AwayScore: 0 } }];
    await ticketBecomes(player, ticket, { Selections, SettledAt, IsResettled: false });
  });

  test('a rollback reopens a ticket, and a new result settles it again', async () => {
    const { player, source } = world;
    const { winner } = await source.addMatch();
    const ticket = await player.bet([winner.pick('home')]);

    await winner.settle({ home: WIN });
    await ticketBecomes(player, ticket, { Payout: '20.00' });

    await winner.rollBack();
    await ticketBecomes(player, ticket, { Payout: null, SettledAt: null, Selections: [{ Result: PENDING }] });
    expect(await player.balance()).toBe('990.00');

    const deadHeat = { places: 1, tied: 3 };
    await winner.settle({ home: { result: WIN, deadHeat } });
    await ticketBecomes(player, ticket, {
      Payout: '6.66',
      IsResettled: true,
      Selections: [{ DeadHeat: deadHeat }],
    });
    expect(await player.balance()).toBe('996.66');
  });

  test('a correction takes back winnings that were spent, and the debt stops further bets', async () => {
    const player = await world.server.addPlayer({ balance: '10' });
    const [first, second] = [await world.source.addMatch(), await world.source.addMatch()];
    await player.bet(homeWins([first]));
    await first.finish(1, 0);
    await expect.poll(() => player.balance()).toBe('20.00');
    await player.bet(homeWins([second]), { Stake: '15' });

    await first.finish(1, 1);

    await expect.poll(() => player.balance()).toBe('-15.00');
    const refusal = await player.refusedBet(homeWins([second]), { Stake: '0.10', Balance: '-15.00' });
    expect(refusal.Name).toBe('InsufficientBalanceException');
  });

  test('a cancellation voids the bets of its market and window, both ends included', async () => {
    const { player, source } = world;
    const match = await source.addMatch();
    const before = await player.bet(homeWins([match]));
    const first = await player.bet(homeWins([match]));
    const otherMarket = await player.bet([match.spread.pick('home')]);
    const last = await player.bet(homeWins([match]));
    const after = await player.bet(homeWins([match]));
    await match.finish(1, 0);
    await ticketBecomes(player, last, { Payout: '20.00' });

    await match.winner.cancelBets(Date.parse(first.PlacedAt), Date.parse(last.PlacedAt));

    for (const ticket of [first, last]) {
      await ticketBecomes(player, ticket, { Payout: '10.00', Selections: [{ Result: CANCELLED }] });
    }
    for (const ticket of [before, after]) await ticketBecomes(player, ticket, { Payout: '20.00' });
    await ticketBecomes(player, otherMarket, { Payout: '19.00' });
  });

  test('an abandoned match voids only what is undecided', async () => {
    const { player, source } = world;
    const match = await source.addMatch({ isLive: true });
    await player.bet([match.total.pick('over')]);
    const undecided = await player.bet(homeWins([match]));

    await match.total.settle({ over: WIN, under: LOST });
    await match.abandon();

    await ticketBecomes(player, undecided, { Payout: '10.00' });
    await expect.poll(() => player.balance()).toBe('1009.00');
  });

  test('lists filter, order and page the tickets', async () => {
    const { player, source } = world;
    const [early, late] = [await source.addMatch(), await source.addMatch()];
    const won = await player.bet(homeWins([late]));
    const lost = await player.bet(homeWins([early]));
    const cashedOut = await player.bet(homeWins([late]));
    const open = await player.bet(homeWins([await source.addMatch()]));

    await player.call('POST /api/cashout/create', {
      RequestId: crypto.randomUUID(),
      betId: cashedOut.Id,
      amount: '0',
    });
    await early.finish(0, 0);
    await ticketBecomes(player, lost, { Payout: '0.00' });
    await late.finish(1, 0);
    await ticketBecomes(player, won, { Payout: '20.00' });

    const expected = {
      all: [open, cashedOut, lost, won],
      open: [open],
      settled: [won, lost, cashedOut],
      won: [won],
      lost: [lost],
      'cashed-out': [cashedOut],
    };
    for (const [Filter, tickets] of Object.entries(expected)) {
      const { Items } = await player.call('GET /api/bets/list', { Filter: Filter as TicketFilter });
      expect(
        Items.map(({ Id }) => Id),
        Filter,
      ).toEqual(tickets.map(({ Id }) => Id));
    }
    expect(await player.call('GET /api/bets/list', { Page: 2, PageSize: 3 })).toMatchObject({
      TotalRecords: 4,
      Items: [{ Id: won.Id }],
    });
  });
});
