import { afterAll, expect, test } from 'vitest';
import { betBody, Player } from '#tests/support/api-client-player.ts';
import { ENGINES } from '#tests/support/postgres.ts';
import { AWAY, at, DRAW, define, HOME, recordingFolder, settle, trade } from '#tests/support/recording.ts';
import { makeStorage, spawnServe } from './command.ts';

const files = recordingFolder();
afterAll(() => files.remove());

const BETS_BEFORE_KILL = 20;
const PRICES = trade({ [HOME]: 2, [DRAW]: 3, [AWAY]: 4 });
const RECORDING = files.write([
  at(0, define()),
  at(1, PRICES),
  at(60, define({ inPlay: true, version: 2 })),
  at(7200, settle(HOME)),
]);
const FLAGS = ['--feed', `betfair:${RECORDING}`, '--from', 'in-play'];

test.each(ENGINES)(
  'kill -9 loses no acknowledged bet on the %s database, and each still settles',
  async (engine) => {
    const storage = await makeStorage(engine);
    const first = spawnServe(storage, ...FLAGS);
    const url = await first.address();
    expect((await fetch(`${url}/healthz`)).status).toBe(200);

    const player = await Player.signIn(url);
    const [odd] = (await player.call('GET /api/feed/live')).Matches[0]?.PreviewOdds ?? [];
    const picks = [{ OddID: odd?.ID ?? 0, Value: odd?.Value ?? '' }];
    const acknowledged: string[] = [];

    // Four at a time, so that the kill falls among requests in flight.
    await Promise.allSettled(
      Array.from({ length: 4 }, async () => {
        while (acknowledged.length < 2 * BETS_BEFORE_KILL) {
          const body = betBody(picks);
          await player.call('POST /api/betslip/placeBet', body);
          if (acknowledged.push(body.RequestId) === BETS_BEFORE_KILL) await first.kill('SIGKILL');
        }
      }),
    );
    expect(acknowledged.length).toBeGreaterThanOrEqual(BETS_BEFORE_KILL);

    // A recording cannot resume, so the bets are void.
    const again = Object.assign(new Player(await spawnServe(storage, ...FLAGS).address()), {
      cookie: player.cookie,
    });
    await expect.poll(() => again.balance()).toBe('1000.00');
    for (const RequestId of acknowledged) {
      expect((await again.call('GET /api/betslip/status', { RequestId })).Tickets).toMatchObject([
        { Payout: '10.00' },
      ]);
    }
  },
);
