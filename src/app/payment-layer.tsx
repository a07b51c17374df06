import { type ReactElement, Suspense } from 'react';
import { lazyPart } from '#client/lazy-part.tsx';
import { usePaymentRecovery, watchedPaymentStore } from '#client/payment-commands.ts';
import { useUser } from '#client/session.ts';
import { useStore } from '#client/store.ts';

const PaymentDialog = lazyPart(
  async () => (await import('#features/cashier/payment-dialog.tsx')).PaymentDialog,
  'cashier',
);

/** Shows the progress of a payment just made, or of one that a closed tab left without an answer. */
export function PaymentLayer(): ReactElement {
  const user = useUser();
  const watched = useStore(watchedPaymentStore);
  usePaymentRecovery();

  return (
    <Suspense>
      {watched && watched.userId === user?.ID && (
        <PaymentDialog key={watched.payment.Id} started={watched.payment} />
      )}
    </Suspense>
  );
}
