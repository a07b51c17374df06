import { expect, test } from 'vitest';
import { TicketStatus } from '#contract/tickets.ts';
import { BetType } from '#core/bet-type.ts';
import type { BetOptions, Picks } from '#tests/support/api-client-player.ts';
import type { ScriptedMatch } from '#tests/support/scripted-source-match.ts';
import { addMatches, homeWins, LONG_MS, onEachEngine, ticketBecomes } from './world.ts';

const { PENDING, NEW_OFFER, ACCEPTED, DECLINED, DELAYED } = TicketStatus;
const ACCEPT = 'POST /api/betslip/acceptTraderOffer';
const DECLINE = 'POST /api/betslip/declineTraderOffer';

onEachEngine(
  { config: { risk: { EUR: { referAbove: '100' } }, trader: { answerMs: 0, offerMs: LONG_MS } } },
  (world) => {
    async function getOffer(picks: Picks, options: BetOptions, Offer: object = {}): Promise<{ Id: number }> {
      const { Id, Status } = await world.player.bet(picks, options);
      expect(Status).toBe(PENDING);
      await ticketBecomes(world.player, { Id }, { Status: NEW_OFFER, Offer });

      return { Id };
    }

    test('a single of twice the threshold is offered a lower price, and pays at it', async () => {
      const { player } = world;
      const match = await world.source.addMatch();
      const ticket = await getOffer(
        homeWins([match]),
        { Stake: '200' },
        { Stake: '200.00', Value: '1.95', PotentialReturn: '390.00' },
      );
      expect((await player.refusedBet(homeWins([match]))).Name).toBe('PlaceBetInProgressException');
      await match.winner.setPrices({ home: 2.2 });

      const answers = await Promise.all(Array.from({ length: 5 }, () => player.call(ACCEPT, ticket)));
      expect(answers).toMatchObject(
        Array(5).fill({ Status: ACCEPTED, Offer: null, Selections: [{ Value: '1.95' }] }),
      );
      expect((await player.call(DECLINE, ticket)).Status).toBe(ACCEPTED);
      expect(await player.balance()).toBe('800.00');

      await match.finish(1, 0);
      await expect.poll(() => player.balance()).toBe('1190.00');
    });

    test.each([
      { legs: 1, options: { Stake: '200.01' }, Stake: '100.00', balance: '900.00' },
      { legs: 2, options: { Stake: '100.01' }, Stake: '100.00', balance: '900.00' },
      { legs: 3, options: { Stake: '20', BetType: BetType.REVERSEBET }, Stake: '99.96', balance: '900.04' },
      { legs: 1, options: { Stake: '300', InsuranceCover: '300' }, Stake: '100.00', balance: '847.50' },
    ])('$options on $legs legs is offered a stake of $Stake', async ({ legs, options, Stake, balance }) => {
      const ticket = await getOffer(homeWins(await addMatches(world, legs)), options, { Stake, Value: null });

      expect(await world.player.call(ACCEPT, ticket)).toMatchObject({
        Status: ACCEPTED,
        Stake,
        RunningStake: Stake,
      });
      expect(await world.player.balance()).toBe(balance);
    });

    test('declining returns the stake once', async () => {
      const { player } = world;
      const ticket = await getOffer(homeWins(await addMatches(world, 1)), { Stake: '300' });
      expect(await player.balance()).toBe('700.00');

      const answers = await Promise.all([player.call(DECLINE, ticket), player.call(DECLINE, ticket)]);

      expect(answers).toMatchObject(Array(2).fill({ Status: DECLINED, DeclineReason: 'OfferDeclined' }));
      expect((await player.refusal(ACCEPT, ticket)).Name).toBe('OfferDeclined');
      expect(await player.balance()).toBe('1000.00');
    });

    test('an unanswered offer expires', async () => {
      const ticket = await getOffer(homeWins(await addMatches(world, 1)), { Stake: '300' });
      await world.server.endWait(ticket);

      await ticketBecomes(world.player, ticket, { Status: DECLINED, DeclineReason: 'OfferExpired' });
      expect(await world.player.balance()).toBe('1000.00');
    });

    test.each<[string, (match: ScriptedMatch, ticket: { Id: number }) => Promise<void>, string]>([
      ['it has just expired', (_match, ticket) => world.server.endWait(ticket), 'OfferExpired'],
      ['the price fell below it', ({ winner }) => winner.setPrices({ home: 1.94 }), 'OddsChanged'],
      [
        'the match was suspended meanwhile',
        (match) => match.suspend().then(() => match.suspend(false)),
        'SelectionUnavailable',
      ],
      ['the match has started', (match) => match.setScore(0, 0), 'SelectionUnavailable'],
    ])('an offer cannot be taken if %s', async (_event, happen, name) => {
      const { player } = world;
      const match = await world.source.addMatch();
      const ticket = await getOffer(homeWins([match]), { Stake: '150', OddsChangePolicy: 2 });
      await happen(match, ticket);

      expect((await player.refusal(ACCEPT, ticket)).Name).toBe(name);
      expect(await player.ticket(ticket)).toMatchObject({ Status: DECLINED, DeclineReason: name });
      expect(await player.balance()).toBe('1000.00');
    });

    test.each([
      { home: 2.2, Status: ACCEPTED, balance: '900.00' },
      { home: 1.9, Status: DECLINED, balance: '1000.00' },
    ])(
      'a live offer serves the delay, and at $home ends in status $Status',
      async ({ home, Status, balance }) => {
        const { player, source, server } = world;
        const match = await source.addMatch({ isLive: true, delayMs: LONG_MS });
        const ticket = await getOffer(homeWins([match]), { Stake: '300', OddsChangePolicy: 2 });

        expect(await player.call(ACCEPT, ticket)).toMatchObject({ Status: DELAYED, Stake: '100.00' });
        expect(await player.balance()).toBe('900.00');
        await match.winner.setPrices({ home });
        await server.endWait(ticket);

        await ticketBecomes(player, ticket, { Status, Selections: [{ Value: '2.00' }] });
        expect(await player.balance()).toBe(balance);
      },
    );

    test('a ticket that never had an offer cannot be declined', async () => {
      const { Id } = await world.player.bet(homeWins(await addMatches(world, 1)));

      expect((await world.player.refusal(DECLINE, { Id })).Name).toBe('NotFound');
    });
  },
);
