import { expect, test } from 'vitest';
import { TicketStatus } from '#contract/tickets.ts';
import { LineResult } from '#core/leg.ts';
import { OddsChangePolicy } from '#core/odds-change.ts';
import type { Player } from '#tests/support/api-client-player.ts';
import { homeWins, LONG_MS, onEachEngine, ticketBecomes } from './world.ts';

const { WIN, CANCELLED } = LineResult;
const LIVE = { isLive: true, delayMs: LONG_MS };
const INSURED = { InsuranceCover: '10', OddsChangePolicy: OddsChangePolicy.ACCEPT_ANY_ODDS };

async function tokensOf(player: Player): Promise<number[]> {
  return (await player.call('GET /api/bonus/freeBets')).FreeBets.map(({ ID }) => ID);
}

onEachEngine({}, (world) => {
  async function placeFreeBet(options = {}) {
    const player = await world.server.addPlayer({ balance: '0', freeBet: '5' });
    const match = await world.source.addMatch(options);
    const [FreeBetID] = await tokensOf(player);

    return { player, match, FreeBetID, ticket: await player.bet([match.winner.pick('draw')], { FreeBetID }) };
  }

  test('a free bet costs nothing, is used once, and pays its profit', async () => {
    const { player, match, FreeBetID, ticket } = await placeFreeBet();
    expect(ticket).toMatchObject({ IsFreeBet: true, Stake: '5.00', PotentialReturn: '10.00' });
    expect(await tokensOf(player)).toEqual([]);
    expect((await player.refusedBet(homeWins([match]), { FreeBetID })).Name).toBe('FreeBetUnavailable');

    await match.finish(1, 1);
    await expect.poll(() => player.balance()).toBe('10.00');
  });

  test("another player's token is refused, and one's own makes one bet however many ask at once", async () => {
    const player = await world.server.addPlayer({ freeBet: '5' });
    const [FreeBetID] = await tokensOf(player);
    const picks = homeWins([await world.source.addMatch()]);
    expect((await world.player.refusedBet(picks, { FreeBetID })).Name).toBe('FreeBetUnavailable');

    await Promise.allSettled(Array.from({ length: 10 }, () => player.bet(picks, { FreeBetID })));
    expect(await player.tickets()).toHaveLength(1);
  });

  test('a declined free bet gives the token back', async () => {
    const { player, match, FreeBetID, ticket } = await placeFreeBet(LIVE);
    await match.suspend();
    await world.server.endWait(ticket);

    await ticketBecomes(player, ticket, { Status: TicketStatus.DECLINED });
    expect(await tokensOf(player)).toEqual([FreeBetID]);
    expect(await player.balance()).toBe('0.00');
  });

  test('a void free bet gives the token back, and a resettlement takes it again', async () => {
    const { player, match, FreeBetID, ticket } = await placeFreeBet();
    await match.winner.settle({ draw: CANCELLED });
    await expect.poll(() => tokensOf(player)).toEqual([FreeBetID]);

    await match.winner.settle({ draw: WIN });
    await ticketBecomes(player, ticket, { Payout: '10.00', IsResettled: true });
    expect(await tokensOf(player)).toEqual([]);
  });

  test('a void free bet whose token was spent again stays void', async () => {
    const { player, match, FreeBetID, ticket } = await placeFreeBet();
    await match.winner.settle({ draw: CANCELLED });
    await expect.poll(() => tokensOf(player)).toEqual([FreeBetID]);
    const second = await player.bet([match.total.pick('under')], { FreeBetID });

    await match.finish(0, 0);

    await ticketBecomes(player, second, { Payout: '4.50' });
    const due = world.server.sql.selectFrom('bets').select('due_at').where('id', '=', ticket.Id);
    await expect.poll(() => due.execute()).toEqual([{ due_at: null }]);
    expect(await player.ticket(ticket)).toMatchObject({
      Payout: '0.00',
      Selections: [{ Result: CANCELLED }],
    });
    expect(await player.balance()).toBe('4.50');
  });

  test('insurance costs its premium, pays the cover on a loss, and is refunded with a void bet', async () => {
    const { player, source } = world;
    const match = await source.addMatch();
    const ticket = await player.bet(homeWins([match]), INSURED);
    expect(ticket.Insurance).toEqual({ Cover: '10.00', Premium: '5.25' });
    expect(await player.balance()).toBe('984.75');

    await match.finish(0, 1);
    await expect.poll(() => player.balance()).toBe('994.75');
    await match.winner.settle({ home: CANCELLED });
    await expect.poll(() => player.balance()).toBe('1000.00');
  });

  test('a premium is never more than the price shown implies', async () => {
    const { winner } = await world.source.addMatch();
    const refusal = await world.player.refusedBet([{ ...winner.pick('home'), Value: '1.01' }], INSURED);

    expect(refusal).toMatchObject({ Name: 'OddsChanged', OddIDs: [winner.oddId('home')] });
  });

  test.each([
    {
      home: 1.6,
      expected: { Status: TicketStatus.ACCEPTED, Insurance: { Premium: '3.94' } },
      balance: '986.06',
    },
    {
      home: 2.2,
      expected: { Status: TicketStatus.DECLINED, DeclineReason: 'OddsChanged' },
      balance: '1000.00',
    },
  ])(
    'an insured bet whose price goes to $home in the delay never costs more',
    async ({ home, expected, balance }) => {
      const { player, source, server } = world;
      const { winner } = await source.addMatch(LIVE);
      const ticket = await player.bet([winner.pick('home')], INSURED);

      await winner.setPrices({ home });
      await server.endWait(ticket);

      await ticketBecomes(player, ticket, expected);
      expect(await player.balance()).toBe(balance);
    },
  );
});
