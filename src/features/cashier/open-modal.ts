// The payment modals as an address opens them, with nothing but an id to go by.

import { showError } from '#client/dialogs.ts';
import { call } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { askedTransferStore, watchedPaymentStore } from '#client/payment-commands.ts';
import type { Payment } from '#contract/routes/cashier.ts';
import { cancelWithdrawal, confirmCancel } from '#widgets/payment-card.tsx';

/** Without an id, the latest that is pending. */
async function findPayment(id: string, filter: { type?: 'withdrawal' }): Promise<Payment | undefined> {
  if (id) {
    const one = await call('GET /api/payments/get', { Id: Number(id) });
    return one.ok ? one.value : undefined;
  }

  const pending = await call('GET /api/profile/history/transactions', {
    ...filter,
    status: 'pending',
    PageSize: 1,
  });
  return pending.ok ? pending.value.Items[0] : undefined;
}

export const PAYMENT_MODALS = {
  async process(userId: number, id: string): Promise<void> {
    const payment = await findPayment(id, {});

    if (payment) watchedPaymentStore.set({ userId, payment });
    else showError(t('cashier.missing.payment'));
  },

  async cancel(_userId: number, id: string): Promise<void> {
    const payment = await findPayment(id, { type: 'withdrawal' });

    if (!payment?.CanCancel) showError(t('cashier.missing.withdrawal'));
    else if (await confirmCancel()) await cancelWithdrawal(payment.Id);
  },

  async transfer(userId: number): Promise<void> {
    const pending = await call('GET /api/x1/pendingTransfer', {});
    const transfer = pending.ok ? pending.value.Transfer : null;

    if (transfer) askedTransferStore.set({ userId, transfer });
    else showError(t('cashier.missing.transfer'));
  },
};
