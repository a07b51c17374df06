import { UserType } from '#contract/users.ts';
import { grantFreeBet } from '#server/bets/free-bets.ts';
import type { Sql } from '#server/database/database.ts';
import type { Ledger } from '#server/ledger/ledger.ts';
import { hashPassword } from './passwords.ts';

export const DEMO_PASSWORD = 'pitchside-demo';

const FREE_BET_MINOR = 500n;

export const DEMO_ACCOUNTS = [
  { userName: 'player@example.com', userType: UserType.USER, isStaff: false, playMoneyMinor: 100_000n },
  { userName: 'agent@example.com', userType: UserType.AGENT, isStaff: false, playMoneyMinor: 0n },
  { userName: 'trader@example.com', userType: UserType.USER, isStaff: true, playMoneyMinor: 0n },
] as const;

/** Makes those that are missing. Each gets its play money once, however often this runs or is cut short. */
export async function ensureDemoAccounts(sql: Sql, ledger: Ledger): Promise<void> {
  let passwordHash: string | undefined;

  for (const { userName, userType, isStaff, playMoneyMinor } of DEMO_ACCOUNTS) {
    let user = await sql
      .selectFrom('users')
      .select('id')
      .where('user_name', '=', userName)
      .executeTakeFirst();

    if (!user) {
      passwordHash ??= await hashPassword(DEMO_PASSWORD);
      user = await sql
        .insertInto('users')
        .values({
          user_name: userName,
          password_hash: passwordHash,
          user_type: userType,
          is_staff: isStaff,
          is_demo: true,
          email: userName,
          country: 'IE',
          currency: 'EUR',
        })
        .returning('id')
        .executeTakeFirstOrThrow();
    }

    await ledger.withWallet(user.id, async (wallet) => {
      if (playMoneyMinor === 0n || wallet.player.balance_version > 0) return;

      await wallet.post({ kind: 'play-money', reference: `user:${wallet.player.id}`, cash: playMoneyMinor });
      await grantFreeBet(wallet, 'demo', FREE_BET_MINOR);
    });
  }
}
