import type { Payment, PendingTransfer } from '#contract/routes/cashier.ts';
import { fail, succeed } from '#core/outcome.ts';
import { type CommandReply, type Inquiry, sendOnce, useRecovery } from './commands.ts';
import { showError } from './dialogs.ts';
import { call, type Reply } from './http.ts';
import { t } from './i18n.ts';
import type { PaymentSubject } from './pending-commands.ts';
import { createStore } from './store.ts';

const PAYMENTS: Inquiry<Payment> = {
  covers: (subject) => subject.startsWith('payment:'),
  async ask({ requestId }) {
    const reply = await call('POST /api/payments/withdrawRequest', { RequestId: requestId });

    return reply.ok ? succeed(reply.value.Payment) : reply;
  },
};

/** The payment whose progress a dialog shows, and whose it is. */
export const watchedPaymentStore = createStore<{ readonly userId: number; readonly payment: Payment } | null>(
  null,
);

/** The transfer that a dialog asks to confirm. */
export const askedTransferStore = createStore<{
  readonly userId: number;
  readonly transfer: PendingTransfer;
} | null>(null);

export function closePaymentModals(): void {
  watchedPaymentStore.set(null);
  askedTransferStore.set(null);
}

window.addEventListener('popstate', closePaymentModals);

/** Sends a deposit, withdrawal or transfer once, and shows its progress. */
export async function sendPayment(
  subject: PaymentSubject,
  send: (requestId: string) => Promise<Reply<Payment>>,
): Promise<Reply<Payment>> {
  const reply = await sendOnce(PAYMENTS, subject, send);
  if (!reply) return fail({ Name: 'InvalidInput', Message: t('payment.stillChecking') });

  const { command, answer } = reply;
  if (answer.ok) watchedPaymentStore.set({ userId: command.userId, payment: answer.value });

  // The usual words for this refusal are about a bet.
  return !answer.ok && answer.reason.Name === 'RequestWithdrawn'
    ? fail({ Name: 'InvalidInput', Message: t('payment.notSent') })
    : answer;
}

export function usePaymentRecovery(): void {
  useRecovery(PAYMENTS, onRecovered);
}

function onRecovered({ command, answer }: CommandReply<Payment>): void {
  if (answer.ok) watchedPaymentStore.set({ userId: command.userId, payment: answer.value });
  else showError(t('payment.notSent'));
}
