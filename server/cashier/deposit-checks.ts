import { TransactionStatus } from '#contract/payments.ts';
import { succeed } from '#core/outcome.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { refuseField } from './fields.ts';
import { openPayments, type StoredPayment } from './payments.ts';

const MAX_OPEN_PAYMENTS = 20;

export const NO_PROVIDER = refuse('PaymentsUnavailable', 'This site takes no payments at present.');

/** It passed the player's limits when it began, and has held its place in them since. */
export function wasAdmitted({ kind, status, confirmations, ended_at }: StoredPayment): boolean {
  return kind !== 'withdrawal' && status !== TransactionStatus.NONE && confirmations === null && !ended_at;
}

/** Whether the account is open and its limits leave room for this, besides what is on its way. */
export async function mayDeposit(wallet: Wallet, amountMinor: bigint): Promise<Answer<null>> {
  const pending = (await openPayments(wallet)).filter(wasAdmitted);

  return wallet.checkDeposit(
    amountMinor,
    pending.reduce((sum, { amount }) => sum + BigInt(amount), 0n),
  );
}

/** Deposits and withdrawals are counted apart, so that abandoned deposits never hold up a withdrawal. */
export async function hasRoomFor(wallet: Wallet, kind: StoredPayment['kind']): Promise<Answer<null>> {
  const open = (await openPayments(wallet)).filter((payment) => payment.kind === kind);

  return open.length < MAX_OPEN_PAYMENTS
    ? succeed(null)
    : refuse('TooManyPayments', `You have ${open.length} ${kind}s under way. Wait for one to end.`);
}

/** The code to keep with a deposit or transfer, or null for none. No bonus is on offer, so any code is unknown. */
export function readBonusCode(typed: string | undefined): Answer<string | null> {
  return typed?.trim()
    ? refuseField('BonusCode', 'There is no bonus with this code. Check it, or leave the field empty.')
    : succeed(null);
}
