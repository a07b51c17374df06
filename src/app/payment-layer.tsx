import type { ReactElement } from 'react';
import { lazyPart } from '#client/lazy-part.tsx';
import {
  askedTransferStore,
  closePaymentModals,
  usePaymentRecovery,
  watchedPaymentStore,
} from '#client/payment-commands.ts';
import { useUser } from '#client/session.ts';
import { useStore } from '#client/store.ts';
import { Later } from './later.tsx';

const PaymentDialog = lazyPart(
  async () => (await import('#features/cashier/payment-dialog.tsx')).PaymentDialog,
  'cashier',
);
const TransferDialog = lazyPart(
  async () => (await import('#features/cashier/transfer-dialog.tsx')).TransferDialog,
  'cashier',
  'bonuses',
);

/** The payment modals. One also opens for a payment that a closed tab left without an answer. */
export function PaymentLayer(): ReactElement {
  const userId = useUser()?.ID;
  const watched = useStore(watchedPaymentStore);
  const asked = useStore(askedTransferStore);
  usePaymentRecovery();

  return (
    <>
      {asked && asked.userId === userId && (
        <Later onClose={closePaymentModals}>
          <TransferDialog transfer={asked.transfer} />
        </Later>
      )}
      {watched && watched.userId === userId && (
        <Later onClose={closePaymentModals}>
          <PaymentDialog key={watched.payment.Id} started={watched.payment} />
        </Later>
      )}
    </>
  );
}
