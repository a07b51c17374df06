import { expect, test } from 'vitest';
import { TicketStatus } from '#contract/tickets.ts';
import { BetType } from '#core/bet-type.ts';
import { LineResult } from '#core/leg.ts';
import { type BetOptions, betBody } from '#tests/support/api-client-player.ts';
import { addMatches, homeWins, onEachEngine, ticketBecomes } from './world.ts';

const { WIN, LOST, REFUND, HALFWIN, HALFLOSE, PENDING } = LineResult;
const { SINGLE, COMBO, SYSTEM, IFBET, REVERSEBET, TEASER, MULTIPLE_SINGLES } = BetType;

// Every leg is priced 2.00, and the stake is 10.00 a line.
const CASES: [string, BetOptions, LineResult[], { cost: string; payout: string; balance: string }][] = [
  ['a winning single', { BetType: SINGLE }, [WIN], { cost: '10.00', payout: '20.00', balance: '1010.00' }],
  ['a losing single', { BetType: SINGLE }, [LOST], { cost: '10.00', payout: '0.00', balance: '990.00' }],
  [
    'a half-won single',
    { BetType: SINGLE },
    [HALFWIN],
    { cost: '10.00', payout: '15.00', balance: '1005.00' },
  ],
  [
    'a double with a half loss',
    { BetType: COMBO },
    [WIN, HALFLOSE],
    { cost: '10.00', payout: '10.00', balance: '1000.00' },
  ],
  [
    'a treble with its bonus',
    { BetType: COMBO },
    [WIN, WIN, WIN],
    { cost: '10.00', payout: '83.50', balance: '1073.50' },
  ],
  [
    'a treble with a void leg',
    { BetType: COMBO },
    [WIN, REFUND, WIN],
    { cost: '10.00', payout: '40.00', balance: '1030.00' },
  ],
  [
    'a Trixie',
    { BetType: SYSTEM, SystemStakes: { 2: '10', 3: '5' } },
    [WIN, WIN, LOST],
    { cost: '35.00', payout: '40.00', balance: '1005.00' },
  ],
  [
    'an if-bet',
    { BetType: IFBET },
    [WIN, REFUND, WIN],
    { cost: '10.00', payout: '30.00', balance: '1020.00' },
  ],
  [
    'a win-only if-bet',
    { BetType: IFBET, Mode: 'win-only' },
    [WIN, REFUND, WIN],
    { cost: '10.00', payout: '20.00', balance: '1010.00' },
  ],
  [
    'a reverse',
    { BetType: REVERSEBET },
    [WIN, WIN, LOST],
    { cost: '60.00', payout: '80.00', balance: '1020.00' },
  ],
];

onEachEngine({}, (world) => {
  test.each(CASES)('%s is placed, settled and paid', async (_name, options, results, expected) => {
    const { player } = world;
    const matches = await addMatches(world, results.length);
    const ticket = await player.bet(homeWins(matches), options);
    expect(ticket).toMatchObject({ Status: TicketStatus.ACCEPTED, Stake: expected.cost, Payout: null });

    for (const [index, match] of matches.entries()) await match.winner.settle({ home: results[index] });

    const Selections = results.map((Result) => ({ Result }));
    await ticketBecomes(player, ticket, { Payout: expected.payout, IsResettled: false, Selections });
    expect(await player.balance()).toBe(expected.balance);
  });

  test('a system carries its banker in every line, and its lines add up', async () => {
    const { player } = world;
    const matches = await addMatches(world, 3);
    const picks = homeWins(matches).map((pick, index) => ({ ...pick, IsBanker: index === 1 }));
    const ticket = await player.bet(picks, { BetType: SYSTEM, SystemStakes: { 1: '2', 2: '1' } });
    expect(ticket).toMatchObject({
      LineCount: 3,
      SystemStakes: { 1: '2.00', 2: '1.00' },
      PotentialReturn: '24.00',
    });

    for (const [index, match] of matches.entries()) await match.finish(index, 0);

    await ticketBecomes(player, ticket, { Payout: '8.00' });
    expect(await player.call('GET /api/bets/lines', { Id: ticket.Id })).toEqual({
      CashedOut: '0.00',
      Lines: [
        { Legs: [0, 1], Stake: '2.00', Return: '0.00' },
        { Legs: [1, 2], Stake: '2.00', Return: '8.00' },
        { Legs: [0, 1, 2], Stake: '1.00', Return: '0.00' },
      ],
      Adjustments: [],
      Payout: '8.00',
    });
  });

  test('multiple singles make a ticket each, or none', async () => {
    const { player, source } = world;
    const match = await source.addMatch();
    const picks = [match.winner.pick('home'), { ...match.total.pick('over'), Stake: '5.00' }];
    const options = { BetType: MULTIPLE_SINGLES };

    const tooSmall = { ...match.winner.pick('draw'), Stake: '0.01' };
    expect(await player.refusedBet([...picks, tooSmall], options)).toMatchObject({
      OddIDs: [tooSmall.OddID],
    });
    expect(await player.tickets()).toEqual([]);

    const { Tickets } = await player.call('POST /api/betslip/placeBet', betBody(picks, options));
    expect(Tickets).toMatchObject([
      { BetType: SINGLE, Stake: '10.00' },
      { BetType: SINGLE, Stake: '5.00' },
    ]);

    await match.finish(2, 1);
    await expect.poll(() => player.balance()).toBe('1014.50');
  });

  test('a teaser goes by its moved lines, and a corrected score resettles it', async () => {
    const { player, source } = world;
    const first = await source.addMatch({ sport: 'basketball' });
    const second = await source.addMatch({ sport: 'basketball' });
    const picks = [first.spread.pick('home'), second.total.pick('over')];
    const ticket = await player.bet(picks, { BetType: TEASER, TeaserPoints: '4.0', Stake: '11' });
    expect(ticket).toMatchObject({ TeaserPoints: '4', PotentialReturn: '21.00' });

    // Both lose at −5.5 and 210.5, and win at −1.5 and 206.5.
    await first.finish(102, 100);
    await second.finish(104, 103);
    const Selections = [{ Result: WIN, FinalScore: { HomeScore: 102, AwayScore: 100 } }, { Result: WIN }];
    await ticketBecomes(player, ticket, { Payout: '21.00', Selections });

    await first.finish(101, 100);
    await ticketBecomes(player, ticket, { Payout: '0.00', IsResettled: true });
    expect(await player.balance()).toBe('989.00');
  });

  test('a teaser leg is void if its match is abandoned, or ends without a score', async () => {
    const { player, source } = world;
    const abandoned = await source.addMatch({ sport: 'basketball' });
    const scoreless = await source.addMatch({ sport: 'basketball' });
    const picks = [abandoned.spread.pick('away'), scoreless.spread.pick('away')];
    const ticket = await player.bet(picks, { BetType: TEASER, TeaserPoints: '5' });

    await scoreless.spread.settle({ away: LOST });
    await abandoned.abandon();
    await ticketBecomes(player, ticket, {
      Selections: [{ Result: LineResult.CANCELLED }, { Result: PENDING }],
    });

    await source.send({ kind: 'match-info', matchKey: scoreless.key, info: { Status: 'finished' } });
    await ticketBecomes(player, ticket, { Payout: '10.00' });
  });

  test('an Asian handicap taken in play counts only what is scored afterwards', async () => {
    const { player, source } = world;
    const match = await source.addMatch({ spread: -0.25 });
    const before = await player.bet([match.spread.pick('home')]);
    await match.setScore(2, 0);
    const home = await player.bet([match.spread.pick('home')]);
    const away = await player.bet([match.spread.pick('away')]);

    await match.finish(3, 1);

    await ticketBecomes(player, before, { Payout: '19.00' });
    await ticketBecomes(player, home, { Payout: '5.00', Selections: [{ Result: HALFLOSE }] });
    await ticketBecomes(player, away, { Payout: '14.50', Selections: [{ Result: HALFWIN }] });
  });

  test("amounts keep their currency's precision", async () => {
    const player = await world.server.addPlayer({ currency: 'BTC', balance: '0.001' });
    const match = await world.source.addMatch({ prices: { home: 1.155 } });
    await player.bet([match.winner.pick('home')], { Stake: '0.00020001' });

    await match.finish(1, 0);
    await expect.poll(() => player.balance()).toBe('0.00103100');
  });
});
