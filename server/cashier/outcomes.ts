// How a payment ends, and the only postings that an ending makes.

import { type PaymentReason, TransactionStatus } from '#contract/payments.ts';
import { formatAmount } from '#core/money.ts';
import { rewardDeposit } from '#server/bonuses/payments.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { sendMessage } from '#server/messages/send-message.ts';
import { mayDeposit, wasAdmitted } from './deposit-checks.ts';
import { movePayment, type StoredPayment } from './payments.ts';

/** The clerk hands it to the provider next. */
export async function approveWithdrawal(wallet: Wallet, payment: StoredPayment): Promise<StoredPayment> {
  const approved = await movePayment(wallet, payment, TransactionStatus.ADMIN_APPROVED, { staff_note: null });

  return movePayment(wallet, approved, TransactionStatus.PROCESSING, { due_at: wallet.now });
}

/** The provider has moved the money. */
export async function completePayment(wallet: Wallet, payment: StoredPayment): Promise<StoredPayment> {
  const reference = `payment:${payment.id}`;
  const amountMinor = BigInt(payment.amount);

  if (payment.kind === 'withdrawal') {
    await wallet.post({ kind: 'withdrawal-decision', reference, reserved: -amountMinor });
  } else {
    // Coins arrive unasked, and an expired deposit has given up its place in the player's limits.
    const allowed = wasAdmitted(payment) ? wallet.checkOpen() : await mayDeposit(wallet, amountMinor);
    if (!allowed.ok) {
      await tellPlayer(
        wallet,
        payment,
        'sent back',
        ' A limit, a break or a lock on your account stopped it.',
      );
      return movePayment(wallet, payment, TransactionStatus.REFUND, {
        reason: 'not-allowed',
        due_at: wallet.now,
      });
    }

    await wallet.post({ kind: payment.kind, reference, cash: amountMinor, wasAdmitted: true });
    await rewardDeposit(wallet, amountMinor, payment.bonus_code);
  }

  await tellPlayer(wallet, payment, 'completed');
  return movePayment(wallet, payment, TransactionStatus.COMPLETED, { reason: null });
}

/** No money has moved, and a withdrawal's reserve goes back to cash. */
export async function abandonPayment(
  wallet: Wallet,
  payment: StoredPayment,
  status: TransactionStatus,
  reason: PaymentReason | null,
): Promise<StoredPayment> {
  const amountMinor = BigInt(payment.amount);

  if (payment.kind === 'withdrawal') {
    const reference = `payment:${payment.id}`;
    await wallet.post({ kind: 'withdrawal-decision', reference, reserved: -amountMinor, cash: amountMinor });
    if (reason) await tellPlayer(wallet, payment, 'declined', ' The money is back in your balance.');
  }
  return movePayment(wallet, payment, status, { reason });
}

function tellPlayer(
  { sql, player, now }: Wallet,
  payment: StoredPayment,
  news: string,
  more = '',
): Promise<void> {
  const { id, kind, amount, currency } = payment;
  const body = `Your ${kind} #${id} of ${formatAmount(BigInt(amount), currency)} ${currency} was ${news}.${more}`;
  const paragraphs = payment.staff_note === null ? [body] : [body, payment.staff_note];

  return sendMessage(
    sql,
    player.id,
    { subject: `Your ${kind} was ${news}`, body: paragraphs.join('\n\n') },
    now,
  );
}
