import { expect, test } from 'vitest';
import { TicketStatus } from '#contract/tickets.ts';
import { BetType } from '#core/bet-type.ts';
import type { ScriptedMatch } from '#tests/support/scripted-source-match.ts';
import {
  addMatches,
  homeWins,
  LONG_MS,
  lockAccount,
  onEachEngine,
  storeUnpublishedLoss,
  ticketBecomes,
} from './world.ts';

const { ACCEPTED, DECLINED, DELAYED_CASHOUT } = TicketStatus;
const CREATE = 'POST /api/cashout/create';

/** Without a margin, so that 100.00 on the home side is worth 95.00. */
const FAIR = { home: 2, draw: 4, away: 4 };
const LIKELY = { home: 1.25, draw: 10, away: 10 };

function cashout({ Id }: { Id: number }, amount: string, options = {}) {
  return { RequestId: crypto.randomUUID(), betId: Id, amount, ...options };
}

onEachEngine({}, (world) => {
  const offers = async () => (await world.player.call('GET /api/cashout/tickets')).Tickets;

  async function placeSingle(delayMs = 0) {
    const match = await world.source.addMatch({ prices: FAIR, delayMs });
    const ticket = await world.player.bet(homeWins([match]), { Stake: '100' });
    if (delayMs > 0) await match.setScore(0, 0);

    return { match, ticket };
  }

  test('a full cashout pays the offer of the moment once, and the result then pays nothing', async () => {
    const { player } = world;
    const { match, ticket } = await placeSingle();
    const CashoutOddsValues = homeWins([match]);
    expect(await offers()).toEqual([{ Id: ticket.Id, Amount: '95.00', Reason: null, CashoutOddsValues }]);
    await match.winner.setPrices(LIKELY);

    const request = cashout(ticket, '95.00', { CashoutOddsValues });
    const answers = await Promise.all(Array.from({ length: 10 }, () => player.call(CREATE, request)));
    expect(answers).toMatchObject(
      Array(10).fill({ CashedOut: '152.00', RunningStake: '0.00', Payout: '0.00' }),
    );
    expect((await player.refusal(CREATE, cashout(ticket, '0'))).Name).toBe('CashoutUnavailable');
    expect((await player.call('POST /api/betslip/withdrawRequest', request)).Tickets).toMatchObject([
      { Id: ticket.Id },
    ]);
    expect(await offers()).toEqual([]);

    await match.finish(1, 0);
    await ticketBecomes(player, ticket, { Payout: '0.00', Selections: [{ FinalScore: { HomeScore: 1 } }] });
    expect(await player.balance()).toBe('1052.00');
  });

  test('after a partial cashout, results and their corrections touch only the rest', async () => {
    const { player } = world;
    const { match, ticket } = await placeSingle();

    expect(await player.call(CREATE, cashout(ticket, '38.00', { Percent: 40 }))).toMatchObject({
      RunningStake: '60.00',
      PotentialReturn: '120.00',
      Cashouts: [{ Status: ACCEPTED, Percent: 40, Amount: '38.00' }],
    });
    expect(await offers()).toMatchObject([{ Amount: '57.00' }]);

    await match.finish(1, 0);
    await expect.poll(() => player.balance()).toBe('1058.00');
    await match.finish(1, 1);
    await expect.poll(() => player.balance()).toBe('938.00');
  });

  test('the least amount is kept to, to the cent', async () => {
    const { player } = world;
    const { ticket } = await placeSingle();

    expect(await player.refusal(CREATE, cashout(ticket, '95.01'))).toMatchObject({
      Name: 'CashoutOfferChanged',
      Limit: '95.00',
    });
    expect((await player.refusal(CREATE, cashout(ticket, '-1'))).Name).toBe('InvalidInput');
    expect((await player.call(CREATE, cashout(ticket, '9999', { LeastAmount: '95' }))).CashedOut).toBe(
      '95.00',
    );
  });

  test('combos and systems are valued with their decided legs, and other bets give their reason', async () => {
    const { player } = world;
    const matches = await addMatches(world, 3, { prices: FAIR });
    const picks = homeWins(matches);
    await player.bet(picks, { BetType: BetType.IFBET });
    await player.bet(picks, { InsuranceCover: '1' });
    await player.bet(picks, { BetType: BetType.SYSTEM, SystemStakes: { 2: '10' } });
    await player.bet(picks);

    await matches[0]?.finish(1, 0);
    await expect
      .poll(offers)
      .toMatchObject([
        { Amount: '19.00' },
        { Amount: '47.50' },
        { Reason: 'insured' },
        { Reason: 'bet-type' },
      ]);

    await matches[1]?.suspend();
    expect((await offers())[0]).toMatchObject({ Amount: null, Reason: 'suspended' });
  });

  test('an Asian handicap is valued only by the line that the score makes of it', async () => {
    const match = await world.source.addMatch({ spread: -1.5 });
    await world.player.bet([match.spread.pick('away')], { Stake: '100' });
    expect(await offers()).toMatchObject([{ Amount: '90.25' }]);

    await match.setScore(1, 0);
    expect(await offers()).toMatchObject([{ Reason: 'no-price' }]);

    const shifted = await match.addLine('spread', -0.5, { home: 1.25, away: 5 });
    expect(await offers()).toMatchObject([{ Amount: '36.10', CashoutOddsValues: [shifted.pick('away')] }]);
  });

  test.each<[string, (match: ScriptedMatch) => Promise<void>, string]>([
    ['the account is locked', () => lockAccount(world), 'AccountLockedException'],
    ['a verdict is stored', (match) => storeUnpublishedLoss(world, match), 'CashoutUnavailable'],
    ['the market is suspended', ({ winner }) => winner.setStatus('suspended'), 'CashoutUnavailable'],
  ])('there is no cashout when %s', async (_state, happen, name) => {
    const { match, ticket } = await placeSingle();
    await happen(match);

    expect((await world.player.refusal(CREATE, cashout(ticket, '0'))).Name).toBe(name);
    expect(await world.player.balance()).toBe('900.00');
  });

  test.each<[string, (match: ScriptedMatch) => Promise<void>, object, string]>([
    [
      'a rise pays more',
      ({ winner }) => winner.setPrices(LIKELY),
      { Status: ACCEPTED, Amount: '152.00' },
      '1052.00',
    ],
    [
      'a fall declines it',
      ({ winner }) => winner.setPrices({ draw: 3 }),
      { Status: DECLINED, DeclineReason: 'CashoutOfferChanged' },
      '900.00',
    ],
    [
      'a halt declines it',
      (match) => match.suspend().then(() => match.suspend(false)),
      { Status: DECLINED, DeclineReason: 'CashoutUnavailable' },
      '900.00',
    ],
    ['a result settles the bet instead', (match) => match.finish(1, 0), { Status: DECLINED }, '1100.00'],
  ])('a live cashout waits out the delay, in which %s', async (_event, happen, expected, balance) => {
    const { player, server } = world;
    const { match, ticket } = await placeSingle(LONG_MS);
    expect(await player.call(CREATE, cashout(ticket, '95.00'))).toMatchObject({
      Status: DELAYED_CASHOUT,
      CashedOut: '0.00',
    });
    expect(await offers()).toMatchObject([{ Reason: 'in-progress' }]);
    expect((await player.refusal(CREATE, cashout(ticket, '0'))).Name).toBe('CashoutUnavailable');

    await happen(match);
    await server.endWait(ticket);

    await ticketBecomes(player, ticket, { Status: ACCEPTED, Cashouts: [expected] });
    await expect.poll(() => player.balance()).toBe(balance);
  });

  test('cashouts racing a settlement and each other pay each ticket once', async () => {
    const { player, source } = world;
    const match = await source.addMatch({ prices: FAIR });
    const tickets = await Promise.all(Array.from({ length: 16 }, () => player.bet(homeWins([match]))));

    // The result is sent when the first cashout is answered, with the others in flight.
    const attempts = tickets.flatMap((ticket) =>
      [1, 2].map(() => player.attempt(CREATE, cashout(ticket, '0'))),
    );
    await Promise.race(attempts).then(() => match.finish(1, 0));
    const cashedOut = (await Promise.all(attempts)).filter(({ ok }) => ok).length;

    await expect
      .poll(async () => (await player.call('GET /api/bets/list', { Filter: 'open' })).TotalRecords)
      .toBe(0);
    const paid = (await player.tickets()).map(({ CashedOut, Payout }) => `${CashedOut} + ${Payout}`).sort();
    expect(paid).toEqual([
      ...Array(16 - cashedOut).fill('0.00 + 20.00'),
      ...Array(cashedOut).fill('9.50 + 0.00'),
    ]);
    expect(Number(await player.balance())).toBe(840 + 9.5 * cashedOut + 20 * (16 - cashedOut));
  });
});
