import { HubConnectionBuilder, LogLevel } from '@microsoft/signalr';
import { expect, onTestFinished, test } from 'vitest';
import type { UserEvent } from '#contract/hub.ts';
import { BetType } from '#core/bet-type.ts';
import { addMatches, homeWins, onEachEngine } from './world.ts';

onEachEngine({ config: { trader: { answerMs: 0 } } }, (world) => {
  async function listen() {
    const events: UserEvent[] = [];
    const hub = new HubConnectionBuilder()
      .withUrl(`${world.server.url}/hub`)
      .configureLogging(LogLevel.None)
      .build();
    hub.on('User', (event: UserEvent) => void events.push(event));
    await hub.start();
    onTestFinished(() => hub.stop());

    await hub.send('Identify', (await world.player.call('GET /api/user/current')).User?.HubKey);
    await expect.poll(() => events.length).toBe(1);
    events.length = 0;

    const notices = () =>
      events.flatMap(({ Notices = [] }) => Notices.map(({ Kind, Amount }) => `${Kind} ${Amount}`));
    return { events, notices };
  }

  test('fifty singles at once bring fifty notices and one balance', async () => {
    const picks = homeWins(await addMatches(world, 50));
    const { events, notices } = await listen();

    await world.player.bet(picks, { BetType: BetType.MULTIPLE_SINGLES });

    await expect.poll(notices).toEqual(Array(50).fill('accepted 10.00'));
    expect(events.filter(({ Balance }) => Balance)).toMatchObject([
      { Balance: { Balance: '500.00' }, Invalidate: ['bets'] },
    ]);
  });

  test("each turn in a ticket's life brings its notice", async () => {
    const { player, source } = world;
    const match = await source.addMatch({ prices: { draw: 4 } });
    const { notices } = await listen();
    const latest = () => expect.poll(() => notices().at(-1));

    const { Id } = await player.bet(homeWins([match]), { Stake: '600' });
    await latest().toBe('offer 600.00');
    await player.call('POST /api/betslip/declineTraderOffer', { Id });
    await latest().toBe('declined 600.00');

    const { Id: betId } = await player.bet(homeWins([match]));
    await player.call('POST /api/cashout/create', {
      RequestId: crypto.randomUUID(),
      betId,
      amount: '0',
      Percent: 50,
    });
    await latest().toBe('cashed-out 4.75');
    await match.finish(1, 0);
    await latest().toBe('won 10.00');
    await match.finish(1, 1);
    await latest().toBe('resettled 0.00');

    const level = await source.addMatch({ spread: 0 });
    await player.bet([level.spread.pick('home'), ...homeWins([level])], {
      BetType: BetType.MULTIPLE_SINGLES,
    });
    await level.finish(0, 0);
    await expect.poll(() => notices().slice(-2).sort()).toEqual(['lost 0.00', 'returned 10.00']);
  });
});
