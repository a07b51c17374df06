import type { Sql } from '#server/database/database.ts';
import type { Wallet } from '#server/ledger/wallet.ts';

/** `reference` names the occasion, for which a player gets one token at most. */
export async function grantFreeBet(wallet: Wallet, reference: string, amountMinor: bigint): Promise<void> {
  await wallet.sql
    .insertInto('free_bets')
    .values({ user_id: wallet.player.id, reference, amount: String(amountMinor) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  wallet.announce('free-bets');
}

export function unspentFreeBets(sql: Sql, userId: number): Promise<{ id: number; amount: string }[]> {
  return sql
    .selectFrom('free_bets')
    .select(['id', 'amount'])
    .where('user_id', '=', userId)
    .where('is_spent', '=', false)
    .orderBy('id')
    .execute();
}

/** False if the token was in that state already. */
export async function markFreeBet(wallet: Wallet, id: number, state: 'spent' | 'unspent'): Promise<boolean> {
  const isSpent = state === 'spent';
  const changed = await wallet.sql
    .updateTable('free_bets')
    .set({ is_spent: isSpent })
    .where('id', '=', id)
    .where('is_spent', '=', !isSpent)
    .returning('id')
    .executeTakeFirst();

  if (changed) wallet.announce('free-bets');
  return changed !== undefined;
}
