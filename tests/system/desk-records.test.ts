import { sql as raw } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { UserType } from '#contract/users.ts';
import { lockPlayer, unlockPlayer } from '#server/auth/locks.ts';
import { systemClock } from '#server/clock.ts';
import { reconcile } from '#server/desk/reconciliation.ts';
import { Ledger } from '#server/ledger/ledger.ts';
import type { Player } from '#tests/support/api-client-player.ts';
import { withdrawalBody } from '#tests/support/cashier.ts';
import { addMatches, homeWins, LONG_MS, onEachEngine } from './world.ts';

onEachEngine(
  { config: { trader: { answerMs: LONG_MS }, payments: { approveAfterMs: LONG_MS } } },
  (world) => {
    let staff: Player;
    beforeAll(async () => {
      staff = await world.server.addPlayer({ isStaff: true });
    });

    test('the reconciliation passes sound books, and finds each kind of damage', async () => {
      const { player, server } = world;
      const picks = homeWins(await addMatches(world, 1));
      await player.bet(picks);
      await player.bet(picks, { Stake: '600' });
      await player.call('POST /api/withdraw/create', withdrawalBody(player));

      const { Checks, Accounts } = await staff.call('GET /api/desk/reconciliation');
      expect(Checks.filter(({ Faults }) => Faults > 0)).toEqual([]);
      expect(Accounts).toContainEqual({
        Currency: 'EUR',
        Kind: 'sportsbook',
        IsHouse: true,
        Balance: '10.00',
      });
      expect(Accounts).toContainEqual({
        Currency: 'EUR',
        Kind: 'reserved',
        IsHouse: false,
        Balance: '700.00',
      });

      async function faultsAfter(damage: string): Promise<object> {
        const transaction = await server.sql.startTransaction().execute();
        await raw.raw(damage).execute(transaction);
        const found = await reconcile(transaction, new Date());
        await transaction.rollback().execute();

        return Object.fromEntries(
          found.Checks.flatMap(({ Check, Faults, Examples }) => (Faults ? [[Check, Examples]] : [])),
        );
      }
      const own = [String(player.id)];

      expect(
        await faultsAfter(
          `update accounts set balance = balance + 1 where owner_id = ${player.id} and kind = 'cash'`,
        ),
      ).toEqual({ balances: own });
      expect(await faultsAfter('update bets set reserved = 1 where status = 0')).toEqual({ reserves: own });
      expect(await faultsAfter('update payments set status = 2, ended_at = now()')).toEqual({
        reserves: own,
        payments: ['EUR'],
      });
      expect(
        await faultsAfter(
          "insert into ledger_entries select 1, id, 5 from accounts where kind = 'sportsbook'",
        ),
      ).toEqual({ transactions: ['1'], currencies: ['EUR'] });
    });

    test('a player is found, read and messaged', async () => {
      const { player, server } = world;
      await server.sql
        .updateTable('users')
        .set({ first_name: 'Zoë', last_name: "O'Neill" })
        .where('id', '=', player.id)
        .execute();
      const { Id } = await player.bet(homeWins(await addMatches(world, 1)));
      const found = async (Search: string) =>
        (await staff.call('GET /api/desk/players', { Search })).Items.map(({ ID }) => ID);

      for (const search of [player.userName.toUpperCase(), " o'neill  zoë ", `#${player.id}`])
        expect(await found(search)).toEqual([player.id]);
      expect(await found('%')).toEqual([]);
      expect(await staff.call('GET /api/desk/player', { Id: player.id })).toMatchObject({
        Cash: '990.00',
        Activity: [{ Type: 'stake', Amount: '-10.00', BalanceAfter: '990.00' }, { Type: 'play-money' }],
        Tickets: [{ Id }],
      });

      await staff.call('POST /api/desk/players/message', {
        Id: player.id,
        Subject: 'Hello',
        Body: 'One\nTwo',
      });
      const messages = server.sql
        .selectFrom('messages')
        .select(['subject', 'body'])
        .where('user_id', '=', player.id);
      expect(await messages.execute()).toEqual([{ subject: 'Hello', body: 'One\nTwo' }]);
    });

    test('a code made at the desk is claimed by its player, and only a code that was made is logged', async () => {
      const { player } = world;
      const code = { Code: 'sorry-5', Kind: 'money', Amount: '5', Assignee: player.userName } as const;
      const CREATE = 'POST /api/desk/bonusCodes/create';

      expect((await staff.refusal(CREATE, { ...code, Assignee: staff.userName })).Name).toBe(
        'ConflictOfInterest',
      );
      await staff.call(CREATE, code);
      expect((await staff.refusal(CREATE, code)).Field).toBe('Code');
      await player.call('POST /api/bonus/claim', { BonusCode: code.Code });

      expect((await staff.call('GET /api/desk/bonusCodes')).Codes[0]).toMatchObject({
        Code: 'SORRY-5',
        Uses: 1,
      });
      expect((await staff.call('GET /api/desk/audit', { Action: 'bonus-code-created' })).Items).toMatchObject(
        [{ Player: { ID: player.id }, Details: { Code: 'SORRY-5', Amount: '5.00 EUR' } }],
      );
    });

    test('an ended code is refused to new players, and kept by those who have it', async () => {
      const { player, server } = world;
      const END = 'POST /api/desk/bonusCodes/end';
      const claim = { BonusCode: 'LEAKED' };
      await staff.call('POST /api/desk/bonusCodes/create', { Code: 'LEAKED', Kind: 'money', Amount: '50' });
      await player.call('POST /api/bonus/claim', claim);

      await staff.call(END, { Code: 'leaked' });

      const latecomer = await server.addPlayer();
      expect((await latecomer.refusal('POST /api/bonus/claim', claim)).Message).toContain('expired');
      expect((await player.call('GET /api/bonus/list')).Bonuses).toMatchObject([{ Balance: '50.00' }]);
      expect((await staff.refusal(END, { Code: 'LEAKED' })).Name).toBe('AlreadyDecided');
      expect((await staff.refusal(END, { Code: 'WELCOME' })).Message).toContain('configuration');
      expect((await staff.call('GET /api/desk/audit', { Action: 'bonus-code-ended' })).Items).toMatchObject([
        { Staff: { ID: staff.id }, Details: { Code: 'LEAKED' } },
      ]);
    });

    test("a staff lock stops bets, and is not an agent's to lift or to take over", async () => {
      const { player, server } = world;
      const picks = homeWins(await addMatches(world, 1));
      const agent = { id: (await server.addPlayer({ userType: UserType.AGENT })).id, as: 'agent' } as const;
      const ledger = new Ledger(server.sql, systemClock);

      expect(await ledger.withWallet(player.id, (wallet) => lockPlayer(wallet, agent))).toBe(true);
      await staff.call('POST /api/desk/players/lock', { Id: player.id, Reason: 'Chargeback' });
      expect(await ledger.withWallet(player.id, (wallet) => lockPlayer(wallet, agent))).toBe(false);
      expect(await ledger.withWallet(player.id, (wallet) => unlockPlayer(wallet, agent))).toMatchObject({
        reason: { Name: 'LockedByStaff' },
      });
      expect((await staff.call('GET /api/desk/player', { Id: player.id })).LockedBy?.ID).toBe(staff.id);
      expect((await player.refusedBet(picks)).Name).toBe('AccountLockedException');

      await staff.call('POST /api/desk/players/unlock', { Id: player.id });
      await player.bet(picks);
      expect((await staff.call('GET /api/desk/audit', { PlayerId: player.id })).Items).toMatchObject([
        { Action: 'player-unlocked' },
        { Action: 'player-locked', Staff: { ID: staff.id }, Details: { Reason: 'Chargeback' } },
      ]);
    });

    test('the audit log cannot be changed, and an action that it cannot record does not happen', async () => {
      const { player, server } = world;
      const run = (statement: string) => raw.raw(statement).execute(server.sql);

      for (const statement of [
        'delete from audit_log',
        "update audit_log set action = ''",
        'truncate audit_log',
      ])
        await expect(run(statement)).rejects.toThrow('append-only');

      await run('alter table audit_log add constraint broken check (false) not valid');
      await expect(
        staff.call('POST /api/desk/players/lock', { Id: player.id, Reason: 'Unseen' }),
      ).rejects.toThrow('500');
      await run('alter table audit_log drop constraint broken');

      expect((server.errors as string[]).splice(0)).toEqual([expect.stringContaining('"broken"')]);
      expect((await staff.call('GET /api/desk/player', { Id: player.id })).IsLocked).toBe(false);
    });
  },
);
