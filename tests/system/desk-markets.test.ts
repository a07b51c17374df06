import { beforeAll, expect, test } from 'vitest';
import type { OutcomeKey } from '#contract/market.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { LineResult } from '#core/leg.ts';
import type { Player } from '#tests/support/api-client-player.ts';
import type { ScriptedMatch } from '#tests/support/scripted-source-match.ts';
import { addMatches, homeWins, LONG_MS, onEachEngine, ticketBecomes } from './world.ts';

const SETTLE = 'POST /api/desk/markets/settle';
const SUSPEND = 'POST /api/desk/markets/suspend';
const { WIN, LOST, PENDING } = LineResult;

function ruling({ id, winner }: ScriptedMatch, Rulings = 0) {
  return { MatchID: id, MarketID: winner.id, Rulings, Reason: 'Seen on the broadcast' };
}

function wonBy(match: ScriptedMatch, winners: OutcomeKey[], Rulings = 0, IsDeadHeat = false) {
  const Results = (['home', 'draw', 'away'] as const).map((key) => ({
    OddID: match.winner.oddId(key),
    ...(winners.includes(key) ? { Result: WIN, IsDeadHeat } : { Result: LOST }),
  }));

  return { ...ruling(match, Rulings), Results };
}

onEachEngine({}, (world) => {
  let staff: Player;
  beforeAll(async () => {
    staff = await world.server.addPlayer({ isStaff: true });
  });

  const balanceBecomes = (balance: string) => expect.poll(() => world.player.balance()).toBe(balance);
  const suspendedMarkets = async ({ id }: ScriptedMatch) =>
    (await staff.call('GET /api/feed/match', { MatchID: id })).Markets.map(
      ({ Odds }) => Odds[0]?.IsSuspended,
    );

  test('liability is by outcome and currency, and counts combos but no free stake', async () => {
    const [match, other] = (await addMatches(world, 2)) as [ScriptedMatch, ScriptedMatch];
    const { player } = world;
    const american = await world.server.addPlayer({ currency: 'USD', freeBet: '5' });
    const [freeBet] = (await american.call('GET /api/bonus/freeBets')).FreeBets;
    await player.bet([match.winner.pick('home')], { Stake: '100' });
    await player.bet([match.winner.pick('away'), other.winner.pick('home')], { Stake: '30' });
    await player.bet([match.total.pick('over')], { Stake: '10' });
    await american.bet([match.winner.pick('draw')], { Stake: '5', FreeBetID: freeBet?.ID });

    const { Exposure, Markets } = await staff.call('GET /api/desk/match', { MatchID: match.id });
    const figures = Markets[0]?.Odds.map((odd) =>
      odd.Exposure.map((each) => `${each.Payout} ${each.Liability} ${each.Currency}`),
    );
    expect(figures).toEqual([
      ['200.00 70.00 EUR', '0.00 0.00 USD'],
      ['0.00 -130.00 EUR', '10.00 10.00 USD'],
      ['240.00 110.00 EUR', '0.00 0.00 USD'],
    ]);
    expect(Exposure).toEqual([
      { Currency: 'EUR', Bets: 3, Stake: '140.00', Liability: '119.00' },
      { Currency: 'USD', Bets: 1, Stake: '0.00', Liability: '10.00' },
    ]);

    const listed = async (input: object) =>
      (await staff.call('GET /api/desk/matches', input)).Items.map(({ Match }) => Match.ID);
    expect(await listed({})).toEqual([match.id, other.id]);
    await match.finish(0, 0);
    await match.remove();
    await expect.poll(() => listed({})).toEqual([]);
    expect(await listed({ View: 'settled' })).toEqual([match.id]);
    expect(await listed({ Search: `#${other.id}` })).toContain(other.id);
    expect(await listed({ Search: 'test league' })).toEqual([other.id, match.id]);
  });

  test('a suspension holds at once, against the source and across a restart, until it is lifted', async () => {
    const { player, server } = world;
    const [match, whole] = (await addMatches(world, 2, { isLive: true, delayMs: LONG_MS })) as [
      ScriptedMatch,
      ScriptedMatch,
    ];
    const waiting = await player.bet(homeWins([match]));
    const market = { MatchID: match.id, MarketID: match.winner.id };

    expect(await staff.call(SUSPEND, { ...market, IsSuspended: true })).toEqual({ IsApplied: true });
    await staff.call(SUSPEND, { MatchID: whole.id, IsSuspended: true });
    expect(await suspendedMarkets(match)).toEqual([true, false, false]);
    await server.endWait(waiting);
    await ticketBecomes(player, waiting, { Status: TicketStatus.DECLINED });

    await match.winner.setStatus('open');
    await whole.suspend(false);
    await server.restart();
    expect(await suspendedMarkets(match)).toEqual([true, false, false]);
    expect(await suspendedMarkets(whole)).toEqual([true, true, true]);
    expect((await player.refusedBet(homeWins([match]))).Name).toBe('SelectionUnavailable');

    await whole.total.setStatus('suspended');
    await staff.call(SUSPEND, { ...market, IsSuspended: false });
    await staff.call(SUSPEND, { MatchID: whole.id, IsSuspended: false });
    expect(await suspendedMarkets(match)).toEqual([false, false, false]);
    expect(await suspendedMarkets(whole)).toEqual([false, false, true]);
  });

  test("the staff's result wins over the source's, which is kept for when they withdraw theirs", async () => {
    const { player, server } = world;
    const match = await world.source.addMatch();
    const ticket = await player.bet(homeWins([match]));

    await staff.call(SETTLE, wonBy(match, ['away']));
    await ticketBecomes(player, ticket, { Payout: '0.00' });
    expect((await player.refusedBet(homeWins([match]))).Name).toBe('SelectionUnavailable');

    await match.finish(1, 0);
    await server.restart();
    await match.remove();
    const { Markets } = await staff.call('GET /api/desk/match', { MatchID: match.id });
    expect(Markets[0]).toMatchObject({
      IsSettledByStaff: true,
      Odds: [LOST, LOST, WIN].map((Result) => ({ Result })),
    });
    expect(await player.balance()).toBe('990.00');

    await staff.call('POST /api/desk/markets/void', ruling(match, 1));
    await balanceBecomes('1000.00');
    await staff.call(SETTLE, wonBy(match, ['home', 'draw'], 2, true));
    await ticketBecomes(player, ticket, {
      Selections: [{ DeadHeat: { places: 1, tied: 2 } }],
      IsResettled: true,
    });
    await staff.call('POST /api/desk/markets/release', ruling(match, 3));
    await balanceBecomes('1010.00');

    const { Items } = await staff.call('GET /api/desk/audit', { PageSize: 4 });
    expect(Items.map(({ Action }) => Action)).toEqual([
      'market-released',
      'market-resettled',
      'market-voided',
      'market-settled',
    ]);
    expect(Items[3]).toMatchObject({
      Staff: { ID: staff.id },
      Details: { Results: 'home: LOST, draw: LOST, away: WIN' },
    });
  });

  test('a market settled too early takes its payout back and opens again', async () => {
    const match = await world.source.addMatch();
    const ticket = await world.player.bet(homeWins([match]));
    await staff.call(SETTLE, wonBy(match, ['home']));
    await balanceBecomes('1010.00');

    await staff.call('POST /api/desk/markets/release', ruling(match, 1));

    await ticketBecomes(world.player, ticket, { Payout: null, Selections: [{ Result: PENDING }] });
    expect(await world.player.balance()).toBe('990.00');
    expect(await suspendedMarkets(match)).toEqual([false, false, false]);
  });

  test('of two results given at once, one counts', async () => {
    const match = await world.source.addMatch();
    const ticket = await world.player.bet(homeWins([match]));

    const [home, away] = await Promise.all([
      staff.attempt(SETTLE, wonBy(match, ['home'])),
      staff.attempt(SETTLE, wonBy(match, ['away'])),
    ]);

    expect([home, away].map((answer) => (answer.ok ? '' : answer.reason.Name)).sort()).toEqual([
      '',
      'AlreadyDecided',
    ]);
    await ticketBecomes(world.player, ticket, { Payout: home.ok ? '20.00' : '0.00', IsResettled: false });
  });

  test('impossible results, and a market that the staff member has bet on, are refused', async () => {
    const { player, server } = world;
    const match = await world.source.addMatch();
    const sound = wonBy(match, ['home']);
    const [first, ...others] = sound.Results;

    for (const Results of [
      others,
      [first, first, first],
      [{ ...first, Result: PENDING }, ...others],
      wonBy(match, ['home', 'away']).Results,
      wonBy(match, ['home'], 0, true).Results,
    ])
      expect((await staff.refusal(SETTLE, { ...sound, Results })).Field).toMatch(/^Results/);
    expect((await staff.refusal(SETTLE, { ...sound, Reason: ' ' })).Field).toBe('Reason');
    expect((await staff.refusal(SETTLE, { ...sound, MatchID: match.id + 1 })).Name).toBe('NotFound');

    await player.bet(homeWins([match]));
    await server.sql.updateTable('users').set({ is_staff: true }).where('id', '=', player.id).execute();
    expect((await player.refusal(SETTLE, sound)).Name).toBe('ConflictOfInterest');
    expect(await suspendedMarkets(match)).toEqual([false, false, false]);
  });
});
