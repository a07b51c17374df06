import { afterAll, expect, test } from 'vitest';
import { ApiClient } from '#tests/support/api-client.ts';
import { MockProvider } from '#tests/support/mock-provider.ts';
import { lockAccount, onEachEngine } from './world.ts';

const provider = await new MockProvider('egt', [{ identifier: 'reels' }, { identifier: 'cards' }]).start();
const rival = await new MockProvider('leap').start();
afterAll(() => Promise.all([provider.stop(), rival.stop()]));

const casino = {
  providers: { egt: provider.settings, leap: rival.settings },
  maxWin: { EUR: '500' },
  maxDemoSessions: 3,
  jackpots: [],
};
const times = <Value>(count: number, make: (index: number) => Promise<Value>) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));

onEachEngine({ config: { casino } }, (world) => {
  const seat = (options = {}) => provider.seat(world.player, options);
  const visitor = () => new ApiClient(world.server.url);

  test('a round moves its stakes and wins, and a player keeps one opaque id', async () => {
    const game = await seat();
    const round = game.round();

    expect(await round.debit('10')).toEqual({ Amount: '10.00', Balance: '990.00' });
    expect(await round.debit('10', 'double')).toEqual({ Amount: '10.00', Balance: '980.00' });
    expect(await round.credit('40.01')).toEqual({ Amount: '40.01', Balance: '1020.01' });
    expect(await world.player.balance()).toBe('1020.01');
    expect(await (await seat({ game: 'cards' })).balance()).toEqual({
      PlayerId: (await game.balance()).PlayerId,
      DisplayName: `${world.player.userName.slice(0, 2)}***`,
      Currency: 'EUR',
      Balance: '1020.01',
      IsDemo: false,
      Game: 'cards',
      FreeSpins: null,
      MaxWin: '500.00',
    });
  });

  test('copies of a call move money once, and other content under its id is refused', async () => {
    const game = await seat();
    const round = game.round();

    expect(await times(5, () => round.debit('10.50'))).toEqual(
      Array(5).fill({ Amount: '10.50', Balance: '989.50' }),
    );
    expect(await times(5, () => round.credit('5'))).toEqual(
      Array(5).fill({ Amount: '5.00', Balance: '994.50' }),
    );
    expect((await round.debit('10.5')).Balance).toBe('989.50');

    const stranger = await provider.seat(await world.server.addPlayer());
    const reused = [
      await round.debit('11'),
      await round.credit('50'),
      await round.credit('10.50', 'bet'),
      await round.rollback('win'),
      await stranger.round(round.RoundId).debit('10.50'),
    ];
    expect(reused.map(({ Name }) => Name)).toEqual(Array(5).fill('TransactionIdReused'));
    expect(await world.player.balance()).toBe('994.50');
  });

  test('parallel debits never overdraw, and a refused one stays refused', async () => {
    const game = await seat();
    const rounds = Array.from({ length: 6 }, () => game.round());
    const answers = await Promise.all(rounds.map((round) => round.debit('300')));
    const refused = rounds.filter((_, index) => answers[index]?.Name === 'InsufficientBalanceException');
    expect(refused).toHaveLength(3);

    await game.play('1', '500');
    expect((await refused[0]?.debit('300'))?.Name).toBe('InsufficientBalanceException');
    expect((await refused[0]?.credit('1'))?.Name).toBe('RoundNotFound');
    expect(await refused[0]?.rollback()).toEqual({ Amount: null, Balance: null });
    expect(await world.player.balance()).toBe('599.00');
  });

  test('a rollback returns a stake once, before, during or after its debit', async () => {
    const game = await seat();
    const [early, late] = [game.round(), game.round()];

    expect(await early.rollback()).toEqual({ Amount: null, Balance: null });
    expect((await early.debit('10')).Name).toBe('TransactionRolledBack');

    await late.debit('10');
    expect(await times(4, () => late.rollback())).toEqual(
      Array(4).fill({ Amount: '10.00', Balance: '1000.00' }),
    );
    expect((await late.debit('10')).Name).toBe('TransactionRolledBack');
    expect((await late.credit('20')).Name).toBe('RoundClosed');

    await times(12, (index) => {
      const { debit, rollback } = game.round();
      return Promise.all(index % 2 ? [debit('7'), rollback()] : [rollback(), debit('7')]);
    });
    expect(await world.player.balance()).toBe('1000.00');
    expect((await late.debit('3', 'again')).Balance).toBe('997.00');
  });

  test('a round is either paid or refunded, and paid by one final credit', async () => {
    const game = await seat();
    const outcomes = await times(6, async () => {
      const round = game.round();
      await round.debit('10');
      const answers = await Promise.all([round.credit('10'), round.rollback(), round.credit('10', 'other')]);

      return answers.filter(({ Name }) => Name === 'RoundClosed').length;
    });
    expect(outcomes).toEqual(Array(6).fill(2));
    expect(await world.player.balance()).toBe('1000.00');

    const round = game.round();
    await round.debit('10');
    await round.credit('15', 'part', false);
    expect((await round.rollback()).Name).toBe('RoundClosed');
    await round.credit('0');
    expect((await round.debit('10', 'late')).Name).toBe('RoundClosed');
  });

  test("a round's credits together stop at the cap", async () => {
    const round = (await seat()).round();
    await round.debit('1');

    expect((await round.credit('400', 'first', false)).Amount).toBe('400.00');
    expect(await round.credit('99999999')).toEqual({ Amount: '100.00', Balance: '1499.00' });
  });

  test("a provider reaches neither another's sessions and rounds nor another player's round", async () => {
    const game = await seat();
    const round = game.round();
    const { RoundId } = round;
    await round.debit('10');

    const ids = { Token: game.Token, RoundId, TransactionId: `${RoundId}/bet`, Amount: '10', IsFinal: true };
    const send = (action: 'balance' | 'debit' | 'credit' | 'rollback') =>
      rival.post(world.server.url, action, ids);
    expect((await send('balance')).Name).toBe('GameSessionEnded');
    expect((await send('debit')).Name).toBe('GameSessionEnded');
    expect((await send('credit')).Name).toBe('RoundNotFound');
    expect((await send('rollback')).Amount).toBeNull();

    for (const other of [await provider.seat(await world.server.addPlayer()), await seat({ isDemo: true })])
      expect((await other.round(RoundId).debit('1', other.SessionId)).Field).toBe('RoundId');
    expect((await round.credit('0')).Balance).toBe('990.00');
  });

  test('a call needs a fresh signature of its own action and body, and a sound amount', async () => {
    const round = (await seat()).round();
    await round.debit('10');
    const body = JSON.stringify({
      RoundId: round.RoundId,
      TransactionId: 'forged',
      Amount: '9',
      IsFinal: true,
    });

    for (const signature of [
      '',
      rival.sign('credit', body),
      provider.sign('debit', body),
      provider.sign('credit', body.replace('"9"', '"1"')),
      provider.sign('credit', body, Date.now() - 360_000),
      provider.sign('credit', body, Date.now() + 360_000),
    ])
      expect((await provider.post(world.server.url, 'credit', body, signature)).Name).toBe(
        'InvalidSignature',
      );

    for (const amount of ['-1', '0.001', '1e3', '', '9'.repeat(15)]) {
      expect((await round.debit(amount, 'odd')).Field).toBe('Amount');
      expect((await round.credit(amount)).Field).toBe('Amount');
    }
    for (const input of ['{', '', '[]', { RoundId: '\0', TransactionId: 'a' }])
      expect((await provider.post(world.server.url, 'rollback', input)).Name).toBe('InvalidInput');
    expect(await world.player.balance()).toBe('990.00');
  });

  const change = (id: string, changes: object) =>
    world.server.sql.updateTable('game_sessions').set(changes).where('id', '=', id).execute();
  const exclude = () =>
    world.server.sql
      .updateTable('users')
      .set({ excluded_until: new Date('2999-01-01') })
      .where('id', '=', world.player.id)
      .execute();

  test.each<[string, string, (sessionId: string) => Promise<unknown>]>([
    [
      'its end',
      'GameSessionEnded',
      (sessionId) => visitor().call('POST /api/SoftSwissCasino/EndGameSession', { sessionId }),
    ],
    ['a sign-out', 'GameSessionEnded', () => world.player.call('POST /api/auth/logout')],
    ['idleness', 'GameSessionEnded', (id) => change(id, { used_at: new Date(Date.now() - 31 * 60_000) })],
    [
      'old age',
      'GameSessionEnded',
      (id) => change(id, { started_at: new Date(Date.now() - 13 * 3_600_000) }),
    ],
    ['a lock', 'AccountLockedException', () => lockAccount(world)],
    ['a self-exclusion', 'SelfExcluded', exclude],
  ])('after %s a session takes no stake, but its rounds still end', async (_cause, name, end) => {
    const game = await seat();
    const [won, undone] = [game.round(), game.round()];
    const first = await won.debit('10');
    await undone.debit('5');
    await end(game.SessionId);

    expect((await game.play('1')).Name).toBe(name);
    expect((await game.balance()).Name).toBe(name);
    expect(await won.debit('10')).toEqual(first);
    await undone.rollback();
    expect((await won.credit('30')).Balance).toBe('1020.00');
  });

  test('an excluded player launches nothing, not even a demo', async () => {
    await exclude();

    await expect(seat()).rejects.toThrow('SelfExcluded');
    await expect(seat({ isDemo: true })).rejects.toThrow('SelfExcluded');
  });

  test('a stake limit holds against parallel debits, and a rollback frees it', async () => {
    await world.player.call('POST /api/saferGambling/setLimit', {
      Kind: 'stake',
      Period: 'day',
      Amount: '25',
    });
    const game = await seat();
    const undone = game.round();
    await undone.debit('20');
    await undone.rollback();

    const answers = await times(4, () => game.play('10', '10'));
    expect(
      answers.filter(({ Name, Limit }) => Name === 'StakeLimitReached' && Limit === '5.00'),
    ).toHaveLength(2);
  });

  test('demo play has its own balance, and its sessions are bounded', async () => {
    const demo = await seat({ isDemo: true });
    const answers = await times(3, () => demo.play('400'));

    expect(answers.filter(({ Name }) => Name === 'InsufficientBalanceException')).toHaveLength(1);
    expect(await demo.balance()).toMatchObject({ IsDemo: true, Balance: '200.00' });
    expect(await world.player.balance()).toBe('1000.00');
    await expect(provider.seat(visitor())).rejects.toThrow('NotSignedIn');

    for (let count = 0; count < 3; count += 1)
      expect((await (await provider.seat(visitor(), { isDemo: true })).play('1', '3')).Balance).toBe(
        '1002.00',
      );
    expect((await demo.balance()).Name).toBe('GameSessionEnded');
    expect(
      await world.server.sql.selectFrom('game_rounds').select('id').where('user_id', 'is', null).execute(),
    ).toHaveLength(3);
  });

  test('after a restart a round goes on, and one left open too long is refunded once', async () => {
    const game = await seat();
    const [resumed, abandoned, partPaid] = [game.round(), game.round(), game.round()];
    const first = await resumed.debit('1');
    await abandoned.debit('20');
    await partPaid.debit('100');
    await partPaid.credit('50', 'part', false);
    await world.server.sql
      .updateTable('game_rounds')
      .set({ moved_at: new Date(Date.now() - 25 * 3_600_000) })
      .where('external_id', 'in', [abandoned.RoundId, partPaid.RoundId])
      .execute();
    await world.server.restart();

    await expect.poll(() => world.player.balance()).toBe('949.00');
    expect((await abandoned.credit('40')).Name).toBe('RoundClosed');
    expect((await abandoned.debit('1', 'more')).Name).toBe('RoundClosed');
    expect((await abandoned.rollback()).Amount).toBe('20.00');
    expect(await resumed.debit('1')).toEqual(first);
    expect((await resumed.credit('2')).Balance).toBe('951.00');
  });
});
