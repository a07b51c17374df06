// Invariant: a provider's transaction id is claimed by its row, in the database transaction that moves its money.

import type { WalletMove } from '#contract/game-wallet.ts';
import type { Sql } from '#server/database/database.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { GameTransaction } from './rounds.ts';

export const ID_REUSED = refuse('TransactionIdReused', 'This TransactionId was used for a different call.');
const ROLLED_BACK = refuse('TransactionRolledBack', 'This transaction was rolled back.');

export interface Claim
  extends Pick<GameTransaction, 'caller' | 'external_id' | 'external_round_id' | 'action' | 'fingerprint'> {
  readonly player_id?: string;
  readonly demo_session_id?: string | null;
}

/** What a call did, for its row. */
export interface Moved extends Pick<GameTransaction, 'round_id' | 'amount' | 'free_spin_id'> {
  readonly move: WalletMove;
}

/** "1.50" and "1.5" are the same content. */
export function fingerprintOf(amount: string, detail: number | boolean | undefined): string {
  return JSON.stringify([amount.replace(/\.0*$|(\.\d*[1-9])0+$/, '$1'), detail]);
}

/** The new row's id, or nothing if the provider has used this one. It waits for a claim that is not yet committed. */
export async function claim(sql: Sql, wanted: Claim): Promise<number | undefined> {
  const row = await sql
    .insertInto('game_transactions')
    .values(wanted)
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();

  return row?.id;
}

export function findTransaction(
  sql: Sql,
  { caller, external_id }: Claim,
): Promise<GameTransaction | undefined> {
  return sql
    .selectFrom('game_transactions')
    .selectAll()
    .where('caller', '=', caller)
    .where('external_id', '=', external_id)
    .executeTakeFirst();
}

/** What a repeated call gets; nothing if it is the first. */
export async function repeatedAnswer(sql: Sql, call: Claim): Promise<Answer<WalletMove> | undefined> {
  const first = await findTransaction(sql, call);
  if (!first) return undefined;
  if (!first.answer) return ROLLED_BACK;

  const isSame =
    first.action === call.action &&
    first.external_round_id === call.external_round_id &&
    first.fingerprint === call.fingerprint &&
    first.player_id === (call.player_id ?? first.player_id);
  if (!isSame) return ID_REUSED;

  return first.rollback_answer ? ROLLED_BACK : first.answer;
}

/** A refusal is kept too, so that a late copy cannot succeed after the provider was told no. */
export async function moveOnce(
  sql: Sql,
  call: Claim,
  work: (transactionId: number) => Promise<Answer<Moved>>,
): Promise<Answer<WalletMove>> {
  const id = await claim(sql, call);
  if (id === undefined) return (await repeatedAnswer(sql, call)) ?? ID_REUSED;

  const done = await work(id);
  const answer: Answer<WalletMove> = done.ok ? { ok: true, value: done.value.move } : done;
  const { move: _, ...columns } = done.ok ? done.value : { move: null };
  await sql
    .updateTable('game_transactions')
    .set({ ...columns, answer: JSON.stringify(answer) })
    .where('id', '=', id)
    .execute();

  return answer;
}
