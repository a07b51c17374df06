import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { LineResult } from '#core/leg.ts';
import { prizeOfRoll } from '#server/loyalty/wheel.ts';
import { ApiClient } from '#tests/support/api-client.ts';
import { homeWins, onEachEngine } from './world.ts';

const INIT = 'GET /api/loyalty/init';
const SPIN = 'POST /api/loyalty/spin';
const levels = [
  { name: 'Captain', required_points: 100, prize_percent: 200 },
  { name: 'Rookie', required_points: 0 },
];

onEachEngine({ config: { loyalty: { levels } } }, (world) => {
  const spin = () => world.player.attempt(SPIN, { RequestId: randomUUID() });
  const standing = () => expect.poll(async () => (await world.player.call(INIT)).User, { interval: 10 });

  async function prizesHeld() {
    const lists = ['list', 'freeSpins', 'freeBetsActive'] as const;
    const answers = await Promise.all(lists.map((list) => world.player.call(`GET /api/bonus/${list}`)));

    return answers.flatMap(({ Bonuses }) => Bonuses.map(({ Terms }) => Terms));
  }

  test('a visitor sees the levels in order, and chances that are exactly those of the draw', async () => {
    const { User, IsIdentified, Levels, MiniGames } = await new ApiClient(world.server.url).call(INIT);
    expect([User, IsIdentified, Levels.map(({ name }) => name)]).toEqual([
      null,
      false,
      ['Rookie', 'Captain'],
    ]);

    const prizes = MiniGames[0]?.Prizes ?? [];
    const segments = Array.from({ length: 100 }, (_, roll) => prizeOfRoll(prizes, roll).Segment);
    expect(prizes.map((_, index) => segments.filter((segment) => segment === index).length)).toEqual(
      prizes.map(({ ChancePercent }) => ChancePercent),
    );
  });

  test('staff, who cannot play, are shown none of it', async () => {
    const staff = await world.server.addPlayer({ isStaff: true });

    expect(await staff.call(INIT)).toMatchObject({
      Settings: { LoyaltyAvailable: false, WidgetAvailable: false, WheelAvailable: false },
      User: null,
    });
  });

  test('a repeated spin gives the same prize once, and one spin is one prize however many ask', async () => {
    const request = { RequestId: randomUUID() };
    const [first, ...repeats] = await Promise.all(
      Array.from({ length: 5 }, () => world.player.call(SPIN, request)),
    );
    expect(repeats).toEqual(Array(4).fill(first));
    expect((await world.player.call(INIT)).MiniGames[0]?.Prizes[first?.Segment ?? -1]?.Terms).toEqual(
      first?.Prize,
    );
    expect(await prizesHeld()).toEqual([first?.Prize]);

    world.player = await world.server.addPlayer();
    await Promise.all(Array.from({ length: 10 }, spin));
    expect(await prizesHeld()).toHaveLength(1);
  });

  test('points bring a level, larger prizes and a spin, and a resettlement takes them back', async () => {
    const player = await world.server.addPlayer({ currency: 'INR', balance: '20000' });
    world.player = player;
    const match = await world.source.addMatch();
    for (const Stake of ['9950', '50']) await player.bet(homeWins([match]), { Stake });
    await spin();

    await match.finish(0, 1);
    await standing().toMatchObject({ Points: 100, Level: { name: 'Captain' }, Spins: 1 });
    expect((await player.call(INIT)).MiniGames[0]?.Prizes[1]?.Terms.Amount).toBe('400.00');

    await match.winner.settle({ home: LineResult.CANCELLED });
    await standing().toMatchObject({ Points: 0, Level: { name: 'Rookie' }, Spins: 0 });
    expect(await spin()).toMatchObject({ reason: { Name: 'WheelUnavailable' } });
  });

  test('each part is behind its flag', async () => {
    await world.server.restart({ config: { loyalty: { WheelAvailable: false } } });
    expect(await world.player.call(INIT)).toMatchObject({
      MiniGames: [],
      User: { Spins: 0 },
      Settings: { WidgetAvailable: true },
    });
    expect(await spin()).toMatchObject({ reason: { Name: 'WheelUnavailable' } });

    await world.server.restart({ config: { loyalty: { LoyaltyAvailable: false } } });
    expect(await world.player.call(INIT)).toMatchObject({
      Levels: [],
      User: null,
      Settings: { WidgetAvailable: false },
    });
  });
});
