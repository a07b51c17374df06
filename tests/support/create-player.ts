import { randomUUID, scryptSync } from 'node:crypto';
import { UserType } from '#contract/users.ts';
import { type Currency, parseAmount } from '#core/money.ts';
import { DEMO_PASSWORD } from '#server/auth/demo-accounts.ts';
import { grantFreeBet } from '#server/bets/free-bets.ts';
import { systemClock } from '#server/clock.ts';
import type { Sql } from '#server/database/database.ts';
import { Ledger } from '#server/ledger/ledger.ts';

// A hash names its own cost, and a trivial one lets each test have its own player.
const CHEAP_HASH = `scrypt$16$1$1$$${scryptSync(DEMO_PASSWORD, '', 32, { N: 16, r: 1, p: 1 }).toString('base64')}`;

export interface PlayerOptions {
  /** 1000 by default. */
  readonly balance?: string;
  readonly currency?: Currency;
  /** IE by default. */
  readonly country?: string;
  readonly freeBet?: string;
  readonly userType?: number;
  readonly isStaff?: boolean;
}

/** Gives the user name of a new account, which has the demo password. */
export async function createPlayer(
  sql: Sql,
  {
    balance = '1000',
    currency = 'EUR',
    country = 'IE',
    freeBet,
    userType = UserType.USER,
    isStaff = false,
  }: PlayerOptions,
): Promise<string> {
  const minor = (text: string): bigint => {
    const amount = parseAmount(text, currency);
    if (!amount.ok) throw new Error(`${text} is not an amount of ${currency}.`);

    return amount.value;
  };

  const name = `${randomUUID().slice(0, 8)}@example.com`;
  const { id } = await sql
    .insertInto('users')
    .values({
      user_name: name,
      password_hash: CHEAP_HASH,
      user_type: userType,
      is_staff: isStaff,
      is_demo: false,
      email: name,
      country,
      currency,
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  await new Ledger(sql, systemClock).withWallet(id, async (wallet) => {
    await wallet.post({ kind: 'play-money', reference: `user:${id}`, cash: minor(balance) });
    if (freeBet !== undefined) await grantFreeBet(wallet, 'test', minor(freeBet));
  });
  return name;
}
