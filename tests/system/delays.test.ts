import { expect, test } from 'vitest';
import { TicketStatus } from '#contract/tickets.ts';
import { OddsChangePolicy } from '#core/odds-change.ts';
import type { ScriptedMatch } from '#tests/support/scripted-source-match.ts';
import {
  homeWins,
  LONG_MS,
  lockAccount,
  onEachEngine,
  storeUnpublishedLoss,
  ticketBecomes,
} from './world.ts';

const { DELAYED, ACCEPTED, DECLINED } = TicketStatus;
const { DECLINE_ANY_ODDS, ACCEPT_BETTER_ODDS, ACCEPT_ANY_ODDS } = OddsChangePolicy;

onEachEngine({}, (world) => {
  const addLiveMatch = (delayMs = LONG_MS) => world.source.addMatch({ isLive: true, delayMs });

  test('a live bet holds its stake and blocks no other, and is accepted when its delay is over', async () => {
    const { player } = world;
    const slow = await addLiveMatch();
    const quick = await addLiveMatch(200);

    const combo = await player.bet(homeWins([quick, slow]));
    const single = await player.bet(homeWins([quick]));
    expect([combo.Status, single.Status]).toEqual([DELAYED, DELAYED]);

    await ticketBecomes(player, single, { Status: ACCEPTED });
    expect(await player.ticket(combo)).toMatchObject({ Status: DELAYED });
    expect(await player.balance()).toBe('980.00');
  });

  test.each([
    { policy: DECLINE_ANY_ODDS, home: 2.1, Status: DECLINED, Value: '2.00' },
    { policy: ACCEPT_BETTER_ODDS, home: 2.1, Status: ACCEPTED, Value: '2.10' },
    { policy: ACCEPT_BETTER_ODDS, home: 1.9, Status: DECLINED, Value: '2.00' },
    { policy: DECLINE_ANY_ODDS, home: 2.04, Status: ACCEPTED, Value: '2.00' },
    { policy: ACCEPT_BETTER_ODDS, home: 1.95, Status: ACCEPTED, Value: '2.00' },
    { policy: ACCEPT_BETTER_ODDS, home: 1.94, Status: DECLINED, Value: '2.00' },
    { policy: ACCEPT_ANY_ODDS, home: 1.9, Status: ACCEPTED, Value: '1.90' },
  ])(
    'under stored policy $policy a move to $home ends in status $Status',
    async ({ policy, home, Status, Value }) => {
      const { player, server } = world;
      await player.call('POST /api/betslip/setOddsChangePolicy', { OddsChangePolicy: policy });
      const match = await addLiveMatch();
      const ticket = await player.bet(homeWins([match]));

      await match.winner.setPrices({ home });
      await server.endWait(ticket);

      await ticketBecomes(player, ticket, { Status, Selections: [{ Value }] });
      expect(await player.balance()).toBe(Status === ACCEPTED ? '990.00' : '1000.00');
    },
  );

  test('at a short price, a small move is no drift', async () => {
    const match = await addLiveMatch();
    await match.winner.setPrices({ home: 1.03 });
    const ticket = await world.player.bet(homeWins([match]));

    await match.winner.setPrices({ home: 1.01 });
    await world.server.endWait(ticket);
    await ticketBecomes(world.player, ticket, { Status: DECLINED, DeclineReason: 'OddsChanged' });
  });

  test.each<[string, (match: ScriptedMatch) => Promise<void>, string]>([
    [
      'its market was suspended for a moment',
      ({ winner }) => winner.setStatus('suspended').then(() => winner.setStatus('open')),
      'SelectionUnavailable',
    ],
    [
      'its match was suspended for a moment',
      (match) => match.suspend().then(() => match.suspend(false)),
      'SelectionUnavailable',
    ],
    ['its match ended', (match) => match.finish(1, 0), 'SelectionUnavailable'],
    ['a verdict was stored', (match) => storeUnpublishedLoss(world, match), 'SelectionUnavailable'],
    ['the account was locked', () => lockAccount(world), 'AccountLockedException'],
  ])('a delayed bet is declined if %s', async (_event, happen, DeclineReason) => {
    const { player, server } = world;
    const match = await addLiveMatch();
    const ticket = await player.bet(homeWins([match]));

    await happen(match);
    await server.endWait(ticket);

    await ticketBecomes(player, ticket, { Status: DECLINED, DeclineReason, Payout: null });
    expect(await player.balance()).toBe('1000.00');
  });

  test('a goal in the delay declines a handicap, and a halt elsewhere declines nothing', async () => {
    const { player, server } = world;
    const match = await addLiveMatch();
    const handicap = await player.bet([match.spread.pick('home')]);
    const winner = await player.bet(homeWins([match]));

    await match.setScore(1, 0);
    await match.total.setStatus('suspended');
    await Promise.all([server.endWait(handicap), server.endWait(winner)]);

    await ticketBecomes(player, handicap, { Status: DECLINED });
    await ticketBecomes(player, winner, { Status: ACCEPTED });
  });
});
