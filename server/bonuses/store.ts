import { sql as raw, type Selectable, type Updateable } from 'kysely';
import { BonusStatus } from '#contract/bonuses.ts';
import type { Sql } from '#server/database/database.ts';
import type { Tables } from '#server/database/tables.ts';
import type { Wallet } from '#server/ledger/wallet.ts';

export type StoredBonus = Selectable<Tables['bonuses']>;

export const DAY_MS = 86_400_000;

export function bonusesOf(sql: Sql, userId: number) {
  return sql.selectFrom('bonuses').selectAll().where('user_id', '=', userId);
}

/** Oldest first. */
export function openBonusesOf(sql: Sql, userId: number) {
  return bonusesOf(sql, userId).where('ended_at', 'is', null).orderBy('id');
}

export function changeBonus(
  wallet: Wallet,
  { id, holds }: StoredBonus,
  changes: Updateable<Tables['bonuses']>,
): Promise<StoredBonus> {
  wallet.announce('bonuses');
  if (holds === 'free-bet') wallet.announce('free-bets');

  return wallet.sql
    .updateTable('bonuses')
    .set(changes)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function isOverdue({ expires_at, ended_at }: StoredBonus, now: Date): boolean {
  return !ended_at && expires_at !== null && expires_at <= now;
}

export function isRunning({ holds, status }: StoredBonus): boolean {
  return holds === 'money' && status === BonusStatus.ACTIVE;
}

/** Earned, and waiting for the running bonus to end. */
export function isQueued({ status, amount }: StoredBonus): boolean {
  return status === BonusStatus.APPENDED && amount !== null;
}

export function requiredWagering({ amount, terms }: StoredBonus): bigint {
  return BigInt(amount ?? 0) * BigInt(terms.Wagering?.Multiple ?? 0);
}

/** The bonus money that the open tickets and rounds of a bonus were paid with, less any share that was cashed out. */
export async function moneyInPlay(sql: Sql, { id }: StoredBonus): Promise<bigint> {
  const ticketId = raw<number>`substring(reference from '^bet:(\\d+)$')::bigint`;
  const cashedOut = raw`coalesce(div(bonus_cost * (stake - running_stake), stake), 0)`;
  const { sum } = await sql
    .selectFrom('plays')
    .leftJoin('bets', (join) => join.on('bets.id', '=', ticketId))
    .select(raw<string | null>`sum(bonus_cost - ${cashedOut})`.as('sum'))
    .where('bonus_id', '=', id)
    .where('plays.settled_at', 'is', null)
    .executeTakeFirstOrThrow();

  return BigInt(sum ?? 0);
}
