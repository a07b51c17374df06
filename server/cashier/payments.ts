import { randomUUID } from 'node:crypto';
import type { Insertable, Selectable, Updateable } from 'kysely';
import { COINS, isCoin, STATUS_GROUPS, StatementType, TransactionStatus } from '#contract/payments.ts';
import type { Payment } from '#contract/routes/cashier.ts';
import { formatAmount } from '#core/money.ts';
import type { Sql } from '#server/database/database.ts';
import type { Tables } from '#server/database/tables.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { refuse } from '#server/refusal.ts';
import type { Cashier } from './cashier.ts';
import { formatSum } from './conversion.ts';
import type { Order } from './provider.ts';

export type StoredPayment = Selectable<Tables['payments']>;
type Changes = Updateable<Tables['payments']>;

/** Also for another player's payment, so that ids tell nothing. */
export const NO_SUCH_PAYMENT = refuse('NotFound', 'You have no payment with this id.');

const CANCELLABLE: readonly TransactionStatus[] = [
  TransactionStatus.PENDING,
  TransactionStatus.PROCESSING,
  TransactionStatus.PAYMENT_SYSTEM_PROCESSING,
];

const STATEMENT_TYPES = {
  deposit: StatementType.DEPOSIT,
  withdrawal: StatementType.WITHDRAWAL,
  transfer: StatementType.TRANSFER,
};

export function paymentsOf(sql: Sql, userId: number) {
  return sql.selectFrom('payments').where('user_id', '=', userId);
}

export function findPayment(sql: Sql, userId: number, id: number): Promise<StoredPayment | undefined> {
  return paymentsOf(sql, userId).selectAll().where('id', '=', id).executeTakeFirst();
}

export function openPayments({ sql, player }: Wallet): Promise<StoredPayment[]> {
  return paymentsOf(sql, player.id).selectAll().where('ended_at', 'is', null).execute();
}

/** The payment as it stands under the player's lock. */
export function reread({ sql, player }: Wallet, { id }: { readonly id: number }): Promise<StoredPayment> {
  return paymentsOf(sql, player.id).selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

type Derived = 'user_id' | 'reference' | 'currency' | 'timeline' | 'created_at';

export function addPayment(
  wallet: Wallet,
  terms: Omit<Insertable<Tables['payments']>, Derived> & { readonly reference?: string },
): Promise<StoredPayment> {
  const { sql, player, now } = wallet;
  wallet.announce('payments');

  return sql
    .insertInto('payments')
    .values({
      reference: randomUUID(),
      ...terms,
      user_id: player.id,
      currency: player.currency,
      timeline: JSON.stringify([{ StatusID: terms.status, Date: now.toISOString() }]),
      created_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function changePayment(
  wallet: Wallet,
  { id }: StoredPayment,
  changes: Changes,
): Promise<StoredPayment> {
  wallet.announce('payments');

  return wallet.sql
    .updateTable('payments')
    .set(changes)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Adds a step to the timeline. Nothing more is due unless `changes` say so. */
export function movePayment(
  wallet: Wallet,
  payment: StoredPayment,
  status: TransactionStatus,
  changes: Changes = {},
): Promise<StoredPayment> {
  return changePayment(wallet, payment, {
    status,
    timeline: JSON.stringify([...payment.timeline, { StatusID: status, Date: wallet.now.toISOString() }]),
    due_at: null,
    ...(STATUS_GROUPS[status] !== 'pending' && { ended_at: wallet.now, redirect_url: null }),
    ...changes,
  });
}

export function isCancellable({ kind, status }: StoredPayment): boolean {
  return kind === 'withdrawal' && CANCELLABLE.includes(status);
}

export function orderOf(payment: StoredPayment): Order {
  const { reference, kind, method, details, provider_currency: currency } = payment;

  return {
    reference,
    kind,
    method,
    details,
    currency,
    amount: formatSum(BigInt(payment.provider_amount), currency),
  };
}

export function describePayment({ canCancelWithdrawals }: Cashier, payment: StoredPayment): Payment {
  const { confirmations, provider_currency: coin } = payment;

  return {
    Id: payment.id,
    StatementTypeID: STATEMENT_TYPES[payment.kind],
    StatusID: payment.status,
    Method: payment.method,
    Amount: formatAmount(BigInt(payment.amount), payment.currency),
    Currency: payment.currency,
    ProviderAmount: orderOf(payment).amount,
    ProviderCurrency: payment.provider_currency,
    Account: payment.account,
    RedirectUrl: payment.redirect_url,
    Confirmations:
      confirmations !== null && isCoin(coin)
        ? { Seen: confirmations, Needed: COINS[coin].confirmations }
        : null,
    Reason: payment.reason,
    StaffNote: payment.staff_note,
    CanCancel: canCancelWithdrawals && isCancellable(payment),
    Timeline: payment.timeline,
    CreatedDate: payment.created_at.toISOString(),
    CompletedDate: payment.ended_at?.toISOString() ?? null,
  };
}
