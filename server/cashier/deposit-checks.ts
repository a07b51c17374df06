import { TransactionStatus } from '#contract/payments.ts';
import { succeed } from '#core/outcome.ts';
import { appendCode } from '#server/bonuses/claim.ts';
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

/** Appends the code's bonus, so it is a deposit's last check. Gives the code to keep with it, or null for none. */
export async function readBonusCode(
  wallet: Wallet,
  typed: string | undefined,
  amountMinor: bigint,
): Promise<Answer<string | null>> {
  if (!typed?.trim()) return succeed(null);

  const bonus = await appendCode(wallet, typed, amountMinor);
  return bonus.ok ? succeed(bonus.value.code) : refuseField('BonusCode', bonus.reason.Message);
}
