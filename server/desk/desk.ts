import type { Clock } from '#server/clock.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { Sportsbook } from '#server/sportsbook.ts';

/** What the desk works with. It writes only to the database, so it need not be on the leader's node. */
export interface Desk extends Sportsbook {
  readonly clock: Clock;
  readonly isDemo: boolean;
  wakeClerk(): void;
}

export const OWN_CASE = refuse(
  'ConflictOfInterest',
  'This concerns your own account. Leave it to a colleague.',
);

export const ALREADY_DECIDED = refuse('AlreadyDecided', 'This has been answered or changed meanwhile.');

const NOUNS = { bets: 'bet', payments: 'withdrawal', documents: 'document', users: 'account' } as const;

/**
 * Runs a decision under the lock of the player whom the row concerns. The player and every automatic answer take
 * the same lock, so `decide` reads the row again and finds out whether it came first.
 */
export async function decideFor<Value>(
  { sql, ledger }: Desk,
  staffId: number,
  table: keyof typeof NOUNS,
  id: number,
  decide: (wallet: Wallet) => Promise<Answer<Value>>,
): Promise<Answer<Value>> {
  const query =
    table === 'users'
      ? sql.selectFrom('users').select('id as user_id').where('id', '=', id)
      : sql.selectFrom(table).select('user_id').where('id', '=', id);
  const row = await query.executeTakeFirst();
  if (!row) return refuse('NotFound', `There is no ${NOUNS[table]} ${id}.`);

  return row.user_id === staffId ? OWN_CASE : ledger.withWallet(row.user_id, decide);
}
