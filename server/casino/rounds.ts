// Invariant: a round changes only while its owner's purse is held, and is read again once it is.

import type { Selectable, Updateable } from 'kysely';
import type { WalletMove } from '#contract/game-wallet.ts';
import { formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import type { Sql } from '#server/database/database.ts';
import type { Tables } from '#server/database/tables.ts';
import type { Casino } from './casino.ts';
import { type Purse, withPurse } from './purse.ts';

const EXPIRED_PER_SWEEP = 200;

export type Round = Selectable<Tables['game_rounds']>;
export type GameTransaction = Selectable<Tables['game_transactions']>;

export function referenceOf(transactionId: number): string {
  return `game:${transactionId}`;
}

export function findRound(sql: Sql, caller: string, externalId: string): Promise<Round | undefined> {
  return sql
    .selectFrom('game_rounds')
    .selectAll()
    .where('caller', '=', caller)
    .where('external_id', '=', externalId)
    .executeTakeFirst();
}

export async function updateRound(
  { sql, now }: Purse,
  { id }: Round,
  changes: Updateable<Tables['game_rounds']>,
): Promise<void> {
  await sql
    .updateTable('game_rounds')
    .set({ ...changes, moved_at: now })
    .where('id', '=', id)
    .execute();
}

/** The debits that were not rolled back, and those of them that still can be: none that a win has followed. */
export async function debitsOf(
  sql: Sql,
  round: Round,
): Promise<{ standing: GameTransaction[]; returnable: GameTransaction[] }> {
  const moves = await sql
    .selectFrom('game_transactions')
    .selectAll()
    .where('round_id', '=', round.id)
    .where('rollback_answer', 'is', null)
    .orderBy('id')
    .execute();
  const lastWinId = moves.findLast(({ action, amount }) => action === 'credit' && amount !== '0')?.id ?? 0;
  const standing = moves.filter(({ action }) => action === 'debit');

  return { standing, returnable: standing.filter(({ id }) => id > lastWinId) };
}

/** What a debit took from the player. */
export function paidMinor({
  amount,
  free_spin_id,
}: Pick<GameTransaction, 'amount' | 'free_spin_id'>): bigint {
  return free_spin_id === null ? BigInt(amount) : 0n;
}

export async function returnDebit(purse: Purse, round: Round, debit: GameTransaction): Promise<WalletMove> {
  await purse.giveBack(round, {
    reference: referenceOf(debit.id),
    amountMinor: BigInt(debit.amount),
    freeSpinId: debit.free_spin_id,
  });

  const answer = {
    Amount: formatAmount(paidMinor(debit), purse.currency),
    Balance: await purse.balance(round.game),
  };
  await purse.sql
    .updateTable('game_transactions')
    .set({ rollback_answer: JSON.stringify(answer) })
    .where('id', '=', debit.id)
    .execute();
  return answer;
}

/** Ends the real rounds that their provider has left open, and returns the stakes that have not won anything. */
export async function expireRounds(casino: Casino): Promise<void> {
  const cutoff = new Date(casino.clock.now() - casino.settings.roundExpiryMs);
  const overdue = await casino.sql
    .selectFrom('game_rounds')
    .selectAll()
    .where('status', '=', 'open')
    .where('user_id', 'is not', null)
    .where('moved_at', '<', cutoff)
    .orderBy('moved_at')
    .limit(EXPIRED_PER_SWEEP)
    .execute();

  for (const found of overdue) {
    await withPurse(casino, found, async (purse) => {
      const round = await findRound(purse.sql, found.caller, found.external_id);
      if (round?.status === 'open' && round.moved_at < cutoff) await expire(purse, round);

      return succeed(null);
    }).catch((error: unknown) => casino.log.error(`Cannot refund game round ${found.id}.`, error));
  }
}

async function expire(purse: Purse, round: Round): Promise<void> {
  const { standing, returnable } = await debitsOf(purse.sql, round);
  for (const debit of returnable) await returnDebit(purse, round, debit);

  const stakeMinor = returnable.reduce((left, debit) => left - paidMinor(debit), BigInt(round.stake));
  const wasPlayed = standing.length > returnable.length;
  await updateRound(purse, round, { stake: String(stakeMinor), status: wasPlayed ? 'closed' : 'expired' });
  if (wasPlayed) await purse.close(round, stakeMinor);
}
