// Every debit is either kept, in one transaction with what it paid for, or rolled back. Every payout is
// written with its round and sent until the wallet acknowledges it. No transaction is open during a wallet call.

import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { RefusalName } from '#contract/refusals.ts';
import { type Currency, formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import type { Clock } from '#server/clock.ts';
import type { Sql } from '#server/database/database.ts';
import type { Tables } from '#server/database/tables.ts';
import type { Log } from '#server/log.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { type Debit, WALLET_UNAVAILABLE, type WalletClient } from './wallet-client.ts';

/** A debit that is neither kept nor refused by then belongs to a process that died. */
const DEBIT_PATIENCE_MS = 30_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

/** The operator has refunded the round as overdue, or forgotten its demo session. Asking again cannot help. */
const ROUND_IS_GONE = new Set<RefusalName>(['RoundClosed', 'RoundNotFound']);

const TOO_SLOW = refuse('WalletUnavailable', 'The stake took too long to confirm, and was given back.');
const ROUND_OVER = refuse('RoundOutdated', 'The round has ended. Open the game again.');

export class Till {
  readonly #sql: Sql;
  readonly #wallet: WalletClient;
  readonly #clock: Clock;
  readonly #log: Log;

  constructor(sql: Sql, wallet: WalletClient, clock: Clock, log: Log) {
    this.#sql = sql;
    this.#wallet = wallet;
    this.#clock = clock;
    this.#log = log;
  }

  /**
   * Debits a stake, then runs `keep` in a transaction. If `keep` refuses, it must have written nothing, and the
   * stake goes back.
   */
  async take<Value>(
    debit: Omit<Debit, 'transactionId'>,
    keep: (transaction: Sql) => Promise<Answer<Value>>,
  ): Promise<Answer<Value>> {
    const transactionId = randomUUID();
    const { serial } = await this.#sql
      .insertInto('studio_dues')
      .values({
        kind: 'rollback',
        transaction_id: transactionId,
        round_id: debit.roundId,
        due_at: new Date(this.#clock.now() + DEBIT_PATIENCE_MS),
      })
      .returning('serial')
      .executeTakeFirstOrThrow();

    // From here on a payout waits for that rollback. One that did not would close the round on this debit.
    if (await this.#hasEnded(debit.roundId)) {
      await forget(this.#sql, serial);
      return ROUND_OVER;
    }

    const debited = await this.#wallet.debit({ ...debit, transactionId });
    if (!debited.ok && debited.reason.Name !== WALLET_UNAVAILABLE.reason.Name) {
      await forget(this.#sql, serial);
      return debited;
    }

    const kept = debited.ok
      ? await this.#keepUnlessRolledBack(serial, keep).catch(async (error: unknown) => {
          // If the transaction did commit, the rollback is no longer due.
          await this.settle(debit.roundId);
          throw error;
        })
      : debited;
    if (!kept.ok) await this.settle(debit.roundId);

    return kept;
  }

  /** Call it in the transaction that ends the round, even for a payout of nothing, and `settle` after that. */
  async owe(transaction: Sql, roundId: string, payout: bigint, currency: Currency): Promise<void> {
    await transaction
      .insertInto('studio_dues')
      .values({
        kind: 'credit',
        transaction_id: randomUUID(),
        round_id: roundId,
        amount: formatAmount(payout, currency),
        due_at: new Date(this.#clock.now() + FIRST_RETRY_MS),
      })
      .execute();
  }

  /** Sends what the round owes the wallet, rollbacks first, and says whether all of it arrived. `sendNextDue` does the rest. */
  async settle(roundId: string): Promise<boolean> {
    const dues = await this.#sql
      .updateTable('studio_dues')
      .set((column) => ({ attempts: column('attempts', '+', 1) }))
      .where('round_id', '=', roundId)
      .returningAll()
      .execute();

    const isCredit = ({ kind }: Due): number => Number(kind === 'credit');
    for (const due of dues.sort((one, other) => isCredit(one) - isCredit(other))) {
      const answer = await this.#send(due);
      if (!answer.ok) {
        await this.#postpone(due, answer.reason.Message);
        return false;
      }

      await forget(this.#sql, due.serial);
    }
    return true;
  }

  /** A step for `startDueWork`. */
  async sendNextDue(): Promise<Date | undefined> {
    const next = await this.#sql
      .selectFrom('studio_dues')
      .select(['round_id', 'due_at'])
      .orderBy('due_at')
      .limit(1)
      .executeTakeFirst();
    if (next && next.due_at.getTime() <= this.#clock.now()) await this.settle(next.round_id);

    return next?.due_at;
  }

  /** What the last leader left need not wait. */
  async hurry(): Promise<void> {
    await this.#sql
      .updateTable('studio_dues')
      .set({ due_at: new Date(this.#clock.now()) })
      .execute();
  }

  async #hasEnded(roundId: string): Promise<boolean> {
    const ended = this.#sql.selectFrom('studio_rounds').select('id').where('payout', 'is not', null);

    return (await ended.where('id', '=', roundId).executeTakeFirst()) !== undefined;
  }

  #keepUnlessRolledBack<Value>(
    serial: number,
    keep: (transaction: Sql) => Promise<Answer<Value>>,
  ): Promise<Answer<Value>> {
    return this.#sql.transaction().execute(async (transaction) => {
      const rollback = await transaction
        .selectFrom('studio_dues')
        .select('attempts')
        .where('serial', '=', serial)
        .forUpdate()
        .executeTakeFirst();
      if (rollback?.attempts !== 0) return TOO_SLOW;

      const kept = await keep(transaction);
      if (kept.ok) await forget(transaction, serial);

      return kept;
    });
  }

  async #send({ transaction_id, round_id, amount }: Due): Promise<Answer<unknown>> {
    const answer =
      amount === null
        ? await this.#wallet.rollback(transaction_id, round_id)
        : await this.#wallet.credit(transaction_id, round_id, amount);
    if (!answer.ok && !ROUND_IS_GONE.has(answer.reason.Name)) return answer;
    if (!answer.ok) this.#log.warn(`The wallet has dropped game round ${round_id}: ${answer.reason.Message}`);

    const paid = answer.ok ? answer.value.Amount : '0';
    if (amount !== null && paid !== amount)
      await this.#sql
        .updateTable('studio_rounds')
        .set({ capped_at: paid })
        .where('id', '=', round_id)
        .execute();

    return succeed(null);
  }

  async #postpone({ kind, round_id, attempts }: Due, cause: string): Promise<void> {
    const waitMs = Math.min(FIRST_RETRY_MS * 2 ** (attempts - 1), LONGEST_RETRY_MS);
    this.#log.warn(`The ${kind} of game round ${round_id} failed, and will be sent again: ${cause}`);

    await this.#sql
      .updateTable('studio_dues')
      .set({ due_at: new Date(this.#clock.now() + waitMs) })
      .where('round_id', '=', round_id)
      .execute();
  }
}

type Due = Selectable<Tables['studio_dues']>;

async function forget(sql: Sql, serial: number): Promise<void> {
  await sql.deleteFrom('studio_dues').where('serial', '=', serial).execute();
}
