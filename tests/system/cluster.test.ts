import { describe, expect, test } from 'vitest';
import type { UserEvent } from '#contract/hub.ts';
import type { TableBoard } from '#contract/studio-table.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { VerificationStatus } from '#contract/users.ts';
import type { Settings } from '#server/config.ts';
import { ApiClient } from '#tests/support/api-client.ts';
import { betBody, Player } from '#tests/support/api-client-player.ts';
import { depositBody, paymentsOf, submit } from '#tests/support/cashier.ts';
import { createPlayer } from '#tests/support/create-player.ts';
import { stockClient } from '#tests/support/feed/served-hub.ts';
import { launchHouseGame, studioClientAt } from '#tests/support/launch-house-game.ts';
import type { ScriptedMatch } from '#tests/support/scripted-source-match.ts';
import { at, HAS_CLUSTER, startTestCluster, type TestNode } from '#tests/support/test-cluster.ts';
import { auditLedger } from '#tests/support/test-server-audit.ts';
import { LONG_MS, ticketBecomes } from './world.ts';

const { ACCEPTED, DECLINED, DELAYED } = TicketStatus;

/** Both start at once, on an empty database. */
async function startTwo(settings?: Settings) {
  const cluster = await startTestCluster(settings);
  const nodes = await Promise.all([cluster.addNode(), cluster.addNode()]);
  const [leader, follower] = (nodes[0].status().isLeader ? nodes : nodes.toReversed()) as typeof nodes;
  expect([leader, follower].map((node) => node.status().isLeader)).toEqual([true, false]);

  return {
    ...{ ...cluster, leader, follower },
    player: await Player.signIn(follower.url, await createPlayer(cluster.sql, {})),
    faults: async () => [...cluster.errors, ...(await auditLedger(cluster.sql))],
  };
}

async function isOpenAt({ url }: TestNode, { id }: ScriptedMatch): Promise<boolean> {
  const answer = await new ApiClient(url).attempt('GET /api/feed/match', { MatchID: id });

  return answer.ok && answer.value.Markets[0]?.Odds[0]?.IsSuspended === false;
}

const opensAt = (node: TestNode, match: ScriptedMatch) => expect.poll(() => isOpenAt(node, match)).toBe(true);

async function userChannel(player: Player) {
  const { connection, received } = await stockClient(`${player.url}/hub`);
  const events = () => (received.User ?? []).map(([event]) => event as UserEvent);
  const { HubKey } = await player.call('POST /api/auth/login', {
    UserName: player.userName,
    Password: player.password,
  });

  await connection.invoke('Identify', HubKey);
  await expect.poll(events).toHaveLength(1);
  return events;
}

async function tryBet({ url, cookie }: Player, match: ScriptedMatch) {
  const response = await fetch(`${url}/api/betslip/placeBet`, {
    method: 'POST',
    headers: { cookie, 'content-type': 'application/json' },
    body: JSON.stringify(betBody([match.winner.pick('home')])),
  });

  return [response.status, (await response.json()).Name];
}

describe.runIf(HAS_CLUSTER)('two nodes', () => {
  test('share sessions, bets, pushes, overrides, payments, documents and mail', async () => {
    const { leader, follower, player, source, sql, faults } = await startTwo({
      payments: { sandboxStepMs: 10 },
      accounts: { sandboxCheckMs: 0 },
    });
    expect(await (await Player.signIn(leader.url)).balance()).toBe('1000.00');
    const events = await userChannel(player);
    const match = await source.addMatch({ isLive: true, delayMs: 100 });
    await opensAt(follower, match);

    const body = betBody([match.winner.pick('home')]);
    const copies = [leader, follower].map((node) =>
      at(node, player).call('POST /api/betslip/placeBet', body),
    );
    const [ticket, copy] = await Promise.all(copies);
    expect(copy).toEqual(ticket);
    await ticketBecomes(player, { Id: ticket?.Id ?? 0 }, { Status: ACCEPTED });

    const staff = await Player.signIn(follower.url, await createPlayer(sql, { isStaff: true }));
    await staff.call('POST /api/desk/markets/suspend', { MatchID: match.id, IsSuspended: true });
    await expect.poll(() => isOpenAt(follower, match)).toBe(false);
    await match.finish(1, 0);
    await expect.poll(() => events().findLast((event) => event.Balance)?.Balance?.Balance).toBe('1010.00');

    await player.call('POST /api/deposit/create', depositBody());
    await expect.poll(async () => (await paymentsOf(player))[0]?.RedirectUrl).toBeTruthy();
    await submit(player, (await paymentsOf(player))[0]?.RedirectUrl ?? '', { choice: 'approve' });
    await expect.poll(() => player.balance()).toBe('1060.00');

    const Content = Buffer.from('%PDF-1.7').toString('base64');
    await player.call('POST /api/user/files/send', { Kind: 'identity', FileName: 'id.pdf', Content });
    const verification = sql.selectFrom('users').select('verification_status').where('id', '=', player.id);
    await expect
      .poll(() => verification.execute())
      .toEqual([{ verification_status: VerificationStatus.ACCEPTED }]);

    await player.call('POST /api/auth/lostPassword', { Email: player.userName });
    await expect
      .poll(() => at(leader, player).call('GET /api/demo/outbox'))
      .toMatchObject({ Mails: [{ To: player.userName }] });

    await at(leader, player).call('POST /api/auth/logout');
    await expect.poll(() => events().at(-1)).toEqual({ Invalidate: ['session'] });
    expect(await faults()).toEqual([]);
  });

  test('run a table for a follower, show its jackpots, and play a repeated command once', async () => {
    const { leader, follower, player, sql, faults } = await startTwo({
      tables: { bettingMs: 3000, showMs: 100, resultMs: 100 },
    });
    const { connection, received } = await stockClient(`${follower.url}/hub`);
    const board = (name: string) => received.Board?.findLast(([each]) => each === name)?.[1];
    await connection.invoke('Subscribe', [{ Channel: 'board:roulette-live' }, { Channel: 'board:jackpots' }]);
    await expect.poll(() => board('roulette-live') && board('jackpots')).toBeTruthy();
    const pots = board('jackpots');

    const seat = studioClientAt(follower.url, await launchHouseGame(player, 'roulette-live', false));
    await expect
      .poll(async () => (await seat.attempt('bet', await seat.bet({ red: '20.00' }))).ok)
      .toBe(true);
    await expect.poll(async () => (await seat.call('open')).Round?.Status).toBe('done');
    const boards = received.Board?.map(([, state]) => state as TableBoard);
    expect(boards?.some(({ PlayerCount }) => PlayerCount === 1)).toBe(true);
    await expect.poll(() => board('jackpots')).not.toEqual(pots);

    const address = await launchHouseGame(player, 'roulette', false);
    const frames = [leader, follower].map(({ url }) => studioClientAt(url, address));
    for (let round = 0; round < 5; round++) {
      const input = await studioClientAt(leader.url, address).bet({ red: '1.00' });
      const [one, other] = await Promise.all(frames.map((frame) => frame.attempt('bet', input)));
      expect(one?.ok ? one.value.Round?.Id : one).toEqual(other?.ok ? other.value.Round?.Id : other);
    }
    await expect.poll(() => sql.selectFrom('studio_dues').selectAll().execute()).toEqual([]);
    const staked = async (table: 'studio_rounds' | 'game_rounds') =>
      (await sql.selectFrom(table).select('stake').execute()).reduce(
        (sum, row) => sum + Number(row.stake),
        0,
      );
    expect(await staked('game_rounds')).toBe(await staked('studio_rounds'));
    expect(await faults()).toEqual([]);
  });

  test('share rate limits, and count by themselves without Redis', async () => {
    const { leader, follower, player } = await startTwo({ limits: { playerPerMinute: 6 } });
    const allowed = async (nodes: TestNode[]) => {
      const answers = nodes.map((node) => at(node, player).attempt('GET /api/user/balance'));
      return (await Promise.all(answers)).filter(({ ok }) => ok).length;
    };

    expect(await allowed(Array(5).fill([leader, follower]).flat())).toBe(6);
    follower.redis.cut();
    expect(await allowed(Array(10).fill(follower))).toBe(6);
  });

  test('a follower takes over from a frozen leader, which comes back as a follower', async () => {
    const { leader, follower, player, source, faults } = await startTwo({ cluster: { leaseMs: 5000 } });
    const [match, live] = [
      await source.addMatch(),
      await source.addMatch({ isLive: true, delayMs: LONG_MS }),
    ];
    await opensAt(follower, live);
    const ticket = await player.bet([match.winner.pick('home')]);
    const { epoch } = leader.status();

    leader.postgres.freeze();
    await expect.poll(() => follower.status()).toMatchObject({ isLeader: true });
    await expect.poll(() => follower.status().epoch).toBeGreaterThan(epoch);
    leader.postgres.mend();

    await expect.poll(() => leader.status()).toEqual({ ...follower.status(), isLeader: false });
    await opensAt(leader, match);
    await match.finish(1, 0);
    await ticketBecomes(at(leader, player), ticket, { Payout: '20.00' });
    expect(await faults()).toEqual([]);
  });

  test('a bet that waited through a takeover is declined, and a late node takes bets', async () => {
    const { leader, follower, player, source, sql, addNode, faults } = await startTwo();
    const live = await source.addMatch({ isLive: true, delayMs: LONG_MS });
    await opensAt(follower, live);
    const waiting = await player.bet([live.winner.pick('home')]);
    expect(waiting.Status).toBe(DELAYED);

    await leader.stop();
    await expect.poll(() => follower.status().isLeader).toBe(true);
    const late = await addNode();
    await opensAt(late, live);
    const fresh = await at(late, player).bet([live.winner.pick('home')]);
    await sql.updateTable('bets').set({ due_at: new Date() }).execute();

    await ticketBecomes(player, waiting, { Status: DECLINED });
    await ticketBecomes(player, fresh, { Status: ACCEPTED });
    expect([await player.balance(), await faults()]).toEqual(['990.00', []]);
  });

  test('without Redis a follower refuses bets, and a leader gives way to a node that has it', async () => {
    const { leader, follower, player, source, emptyRedis, faults } = await startTwo({
      cluster: { leaseMs: 5000 },
    });
    const match = await source.addMatch();
    const { epoch } = leader.status();

    for (const { redis } of [leader, follower]) redis.cut();
    await expect.poll(() => follower.status().isBusReachable).toBe(false);
    expect(await tryBet(player, match)).toEqual([503, 'ServiceUnavailable']);
    await expect.poll(() => tryBet(at(leader, player), match)).toEqual([200, undefined]);
    await expect.poll(() => isOpenAt(follower, match)).toBe(false);
    expect(leader.status()).toMatchObject({ isLeader: true, epoch });

    await emptyRedis();
    follower.redis.mend();
    await expect.poll(() => tryBet(player, match)).toEqual([409, 'SelectionUnavailable']);
    await expect.poll(() => follower.status().isLeader).toBe(true);
    leader.redis.mend();
    await opensAt(leader, match);
    expect(await faults()).toEqual([]);
  });

  test('a node that lost the database tells its clients to fetch again, and ends a session that ended meanwhile', async () => {
    const { leader, follower, player, source, sql, faults } = await startTwo();
    const leaver = await Player.signIn(follower.url, await createPlayer(sql, {}));
    const [events, leaversEvents] = [await userChannel(player), await userChannel(leaver)];
    const match = await source.addMatch();

    follower.postgres.cut();
    expect(await tryBet(player, match)).toEqual([503, 'ServiceUnavailable']);
    await at(leader, player).bet([match.winner.pick('home')]);
    await at(leader, leaver).call('POST /api/auth/logout');
    follower.postgres.mend();

    await expect.poll(() => events().slice(1)).toEqual([{ Invalidate: ['balance', 'bets'] }]);
    await expect.poll(() => leaversEvents().at(-1)).toEqual({ Invalidate: ['session'] });
    await match.finish(1, 0);
    await expect.poll(() => events().at(-1)?.Balance?.Balance).toBe('1010.00');
    expect(await faults()).toEqual([]);
  });
});

test.runIf(HAS_CLUSTER)('a single server outlives its database, and leads again', async () => {
  const { addNode, source, sql, errors } = await startTestCluster({}, { hasRedis: false });
  const node = await addNode();
  const player = await Player.signIn(node.url, await createPlayer(sql, {}));
  const match = await source.addMatch();
  const ticket = await player.bet([match.winner.pick('home')]);

  node.postgres.cut();
  expect(await tryBet(player, match)).toEqual([503, 'ServiceUnavailable']);
  await expect.poll(() => node.status()).toMatchObject({ isLeader: false, isDatabaseReachable: false });
  node.postgres.mend();

  await expect.poll(() => node.status()).toMatchObject({ isLeader: true, isDatabaseReachable: true });
  await match.finish(1, 0);
  await ticketBecomes(player, ticket, { Payout: '20.00' });
  expect(errors).toEqual([]);
});
