import { sql as raw } from 'kysely';
import { expect, test } from 'vitest';
import { systemClock } from '#server/clock.ts';
import { Ledger } from '#server/ledger/ledger.ts';
import type { Posting } from '#server/ledger/postings.ts';
import { onEachEngine } from './world.ts';

onEachEngine({}, (world) => {
  const run = (statement: string) => raw.raw(statement).execute(world.server.sql);

  function post(...postings: Posting[]): Promise<void> {
    return new Ledger(world.server.sql, systemClock).withWallet(world.player.id, async (wallet) => {
      for (const posting of postings) await wallet.post(posting);
    });
  }

  test.each([
    'update ledger_entries set amount = 1',
    'delete from ledger_entries',
    'truncate ledger_entries',
    "update ledger_transactions set kind = 'other'",
    'delete from ledger_transactions',
  ])('the database refuses: %s', async (statement) => {
    await expect(run(statement)).rejects.toThrow('append-only');
  });

  test('the database refuses a transaction that does not balance', async () => {
    const oneSided = `
      with made as (
        insert into ledger_transactions (user_id, kind, reference, created_at)
        values (${world.player.id}, 'play-money', 'one-sided', now()) returning id
      )
      insert into ledger_entries select made.id, accounts.id, 5 from made, accounts where owner_id = ${world.player.id}`;

    await expect(run(oneSided)).rejects.toThrow('does not balance');
  });

  test('a repeated or overdrawing posting undoes its whole transaction', async () => {
    const gift: Posting = { kind: 'play-money', reference: 'gift', cash: 100n };

    await expect(post(gift, gift)).rejects.toThrow('duplicate key');
    await expect(post(gift, { kind: 'bet-stake', reference: 'big', cash: -100_101n })).rejects.toThrow(
      'does not cover',
    );
    expect(await world.player.call('GET /api/user/balance')).toMatchObject({
      Balance: '1000.00',
      Version: 1,
    });
  });

  test('the audit notices a balance that was changed behind the ledger', async () => {
    const shift = (by: number) =>
      run(`update accounts set balance = balance + ${by} where owner_id = ${world.player.id}`);

    await shift(1);
    expect(await world.server.audit()).toEqual([expect.stringContaining('not the sum of its entries')]);
    await shift(-1);
  });
});
