import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import { showMoney } from '#client/format.ts';
import { load } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { watchedPaymentStore } from '#client/payment-commands.ts';
import { ACCOUNT, refresh } from '#client/query-client.ts';
import { StatementType, TransactionStatus } from '#contract/payments.ts';
import type { Payment } from '#contract/routes/cashier.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Message } from '#ui/states.tsx';
import { PaymentCard, paymentPolling } from '#widgets/payment-card.tsx';

const close = (): void => watchedPaymentStore.set(null);

/** Follows a payment to its end. */
export function PaymentDialog({ started }: { readonly started: Payment }): ReactElement {
  const { data: payment = started } = useQuery({
    queryKey: [ACCOUNT, 'payments', 'one', started.Id],
    queryFn: () => load('GET /api/payments/get', { Id: started.Id }),
    refetchInterval: ({ state }) => paymentPolling([state.data ?? started]),
  });
  const hasEnded = payment.CompletedDate !== null;

  useEffect(() => {
    if (hasEnded) refresh('balance');
  }, [hasEnded]);

  return (
    <Dialog title={t('transaction.progress.title')} closeLabel={t('site.close')} onClose={close}>
      <Progress payment={payment} />
      <PaymentCard payment={payment} isExpanded />
      <Button variant={hasEnded ? 'primary' : 'secondary'} data-autofocus onClick={close}>
        {t('site.ok')}
      </Button>
    </Dialog>
  );
}

function Progress({ payment }: { readonly payment: Payment }): ReactElement | null {
  const amount = showMoney(payment.Amount, payment.Currency);
  const isOut = payment.StatementTypeID === StatementType.WITHDRAWAL;

  if (payment.StatusID === TransactionStatus.COMPLETED)
    return (
      <Message tone="good">{t(`transaction.progress.${isOut ? 'paid' : 'credited'}`, { amount })}</Message>
    );
  if (payment.CompletedDate !== null) return null;
  if (isOut) return <Message tone="neutral">{t('transaction.progress.reserved', { amount })}</Message>;

  return payment.RedirectUrl ? (
    <Message tone="neutral">{t('transaction.progress.yourTurn')}</Message>
  ) : (
    <Message tone="busy">{t('transaction.progress.waiting')}</Message>
  );
}
