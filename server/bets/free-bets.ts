// A token is what a ticket spends. The bonus with its reference holds its status and expiry.

import { BonusStatus } from '#contract/bonuses.ts';
import { formatAmount } from '#core/money.ts';
import { appendBonus, endBonus, grantBonus, reopenBonus } from '#server/bonuses/lifecycle.ts';
import { bonusesOf } from '#server/bonuses/store.ts';
import { giftTerms } from '#server/bonuses/terms.ts';
import type { Sql } from '#server/database/database.ts';
import type { Wallet } from '#server/ledger/wallet.ts';

const GIFT_TERMS = { ...giftTerms('free-bet', '1'), ValidDays: 365 };

/** `reference` names the occasion, for which a player gets one token at most. */
export async function grantFreeBet(wallet: Wallet, reference: string, amountMinor: bigint): Promise<void> {
  const { id, currency } = wallet.player;
  if (await bonusesOf(wallet.sql, id).where('reference', '=', reference).executeTakeFirst()) return;

  const terms = { ...GIFT_TERMS, Currency: currency, Amount: formatAmount(amountMinor, currency) };
  await grantBonus(wallet, await appendBonus(wallet, reference, terms), amountMinor);
}

/** The first to expire comes first. */
export function usableFreeBets(
  sql: Sql,
  userId: number,
  now: Date,
): Promise<{ id: number; amount: string; expires_at: Date | null }[]> {
  return sql
    .selectFrom('free_bets')
    .innerJoin('bonuses', (join) =>
      join
        .onRef('bonuses.user_id', '=', 'free_bets.user_id')
        .onRef('bonuses.reference', '=', 'free_bets.reference'),
    )
    .select(['free_bets.id', 'free_bets.amount', 'expires_at'])
    .where('free_bets.user_id', '=', userId)
    .where('status', '=', BonusStatus.ACTIVE)
    .where((row) => row.or([row('expires_at', 'is', null), row('expires_at', '>', now)]))
    .orderBy('expires_at')
    .orderBy('free_bets.id')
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
    .returning('reference')
    .executeTakeFirst();
  if (!changed) return false;

  const bonus = await bonusesOf(wallet.sql, wallet.player.id)
    .where('reference', '=', changed.reference)
    .executeTakeFirstOrThrow();
  await (isSpent ? endBonus(wallet, bonus, 'used') : reopenBonus(wallet, bonus));
  return true;
}
