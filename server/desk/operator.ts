// What an operator does to an account from the command line, since no page may hand out a role.

import { randomBytes } from 'node:crypto';
import { loginKey, textProblem } from '#contract/account-rules.ts';
import { typesBelow } from '#contract/agents.ts';
import { isAgentType } from '#contract/roles.ts';
import { UserType } from '#contract/users.ts';
import { type Currency, formatAmount, parseAmount } from '#core/money.ts';
import { hashPassword } from '#server/auth/passwords.ts';
import type { Session } from '#server/auth/sessions.ts';
import { systemClock } from '#server/clock.ts';
import type { Sql } from '#server/database/database.ts';
import { Ledger } from '#server/ledger/ledger.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { UserError } from '#server/user-error.ts';
import { writeAudit } from './audit.ts';

type User = Session['user'];

export interface AccountChanges {
  readonly userType: number | undefined;
  readonly isStaff: boolean | undefined;
  /** A decimal amount, for a demo user. */
  readonly playMoney: string | undefined;
}

export function describeRole({ user_type, is_staff }: Pick<User, 'user_type' | 'is_staff'>): string {
  const [name] = Object.entries(UserType).find(([, type]) => type === user_type) ?? [user_type];

  return is_staff ? `${name}, staff` : String(name);
}

export async function findAccount(sql: Sql, typedName: string): Promise<User> {
  const name = loginKey(typedName);
  const user = await sql
    .selectFrom('users')
    .selectAll()
    .where((row) => row('user_name', '=', name).or('email', '=', name))
    .executeTakeFirst();
  if (!user) throw new UserError(`No account has the user name or email "${typedName}". --create makes one.`);

  return user;
}

/** Gives its password, which is stored only as a hash. */
export async function createAccount(sql: Sql, email: string, currency: Currency): Promise<string> {
  if (textProblem('Email', email)) throw new UserError(`--create needs an email address, not "${email}".`);

  const password = randomBytes(18).toString('base64url');
  const password_hash = await hashPassword(password);
  const now = new Date(systemClock.now());
  const names = { user_name: loginKey(email), email: loginKey(email) };
  const role = { user_type: UserType.USER, is_staff: false, is_demo: false };

  await sql.transaction().execute(async (transaction) => {
    const player = await transaction
      .insertInto('users')
      .values({ ...names, ...role, password_hash, currency, registered_at: now })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!player) throw new UserError(`${email} already has an account. Leave out --create to change it.`);

    await writeAudit({ sql: transaction, now, player }, null, 'account-created', {});
  });
  return password;
}

/** Gives the role that it then has. */
export function changeAccount(sql: Sql, userId: number, changes: AccountChanges): Promise<string> {
  return new Ledger(sql, systemClock).withWallet(userId, async (wallet) => {
    const { player } = wallet;
    const role = {
      user_type: changes.userType ?? player.user_type,
      is_staff: changes.isStaff ?? player.is_staff,
    };
    const Role = describeRole(role);
    const isDemo = role.user_type === UserType.DEMO_USER;

    if (role.is_staff && isAgentType(role.user_type))
      throw new UserError('An agent cannot be staff: it earns from the bets that staff decide.');
    if (isDemo !== (player.user_type === UserType.DEMO_USER) && (await hasHandledMoney(wallet)))
      throw new UserError('An account that has handled money cannot become or stop being a DEMO_USER.');
    if (role.user_type !== player.user_type && !(await fitsTree(wallet, role.user_type)))
      throw new UserError(
        "In an agent's tree, each account's type must stay below that of the one above it.",
      );
    if (changes.playMoney !== undefined && !isDemo)
      throw new UserError('--play-money is only for a DEMO_USER.');

    const Amount =
      changes.playMoney === undefined ? undefined : await grantPlayMoney(wallet, changes.playMoney);
    if (Amount !== undefined || Role !== describeRole(player)) {
      await wallet.sql.updateTable('users').set(role).where('id', '=', userId).execute();
      await writeAudit(wallet, null, 'account-changed', { Role, Amount });
    }
    return Role;
  });
}

async function fitsTree({ sql, player }: Wallet, userType: number): Promise<boolean> {
  const members = sql.selectFrom('agent_members');
  const above = await members
    .innerJoin('users', 'users.id', 'parent_id')
    .select('user_type')
    .where('user_id', '=', player.id)
    .execute();
  const below = await members
    .innerJoin('users', 'users.id', 'user_id')
    .select('user_type')
    .where('parent_id', '=', player.id)
    .execute();

  return (
    above.every(({ user_type }) => typesBelow(user_type).includes(userType)) &&
    below.every(({ user_type }) => typesBelow(userType).includes(user_type))
  );
}

/** Play money must never become withdrawable, nor real money be trapped. */
async function hasHandledMoney({ sql, player }: Wallet): Promise<boolean> {
  for (const table of ['ledger_transactions', 'payments', 'free_bets'] as const) {
    if (await sql.selectFrom(table).select('id').where('user_id', '=', player.id).limit(1).executeTakeFirst())
      return true;
  }
  return false;
}

async function grantPlayMoney(wallet: Wallet, text: string): Promise<string> {
  const { id, currency, balance_version } = wallet.player;
  const amount = parseAmount(text, currency);
  if (!amount.ok)
    throw new UserError(`--play-money takes an amount of ${currency}, such as 1000, not "${text}".`);

  await wallet.post({ kind: 'play-money', reference: `user:${id}:${balance_version}`, cash: amount.value });
  return `${formatAmount(amount.value, currency)} ${currency}`;
}
