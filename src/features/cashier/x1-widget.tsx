import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { showError } from '#client/dialogs.ts';
import { showMoney } from '#client/format.ts';
import { call, load, type Reply } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { askedTransferStore } from '#client/payment-commands.ts';
import { ACCOUNT, refresh } from '#client/query-client.ts';
import { useUser } from '#client/session.ts';
import { TransferStatus } from '#contract/payments.ts';
import type { PendingTransfer } from '#contract/routes/cashier.ts';
import type { Currency } from '#core/money.ts';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { Figure, Figures } from '#ui/figures.tsx';
import { Badge, Message } from '#ui/states.tsx';
import { Form, Submit } from '#widgets/form.tsx';
import { amountOf, FormAmount } from '#widgets/form-fields.tsx';
import styles from './cashier.module.scss';

const POLL_MS = 2000;

/** Absent while the wallet is disabled, which includes its status failing to load. */
export function X1Widget({
  currency,
  isSandbox,
}: {
  readonly currency: Currency;
  readonly isSandbox: boolean;
}): ReactElement | null {
  const form = useForm({ defaultValues: { Amount: '' } });
  const userId = useUser()?.ID ?? 0;
  const ask = (transfer: PendingTransfer | null): void =>
    askedTransferStore.set(transfer && { userId, transfer });
  const { data, isError } = useQuery({
    queryKey: [ACCOUNT, 'payments', 'x1'],
    queryFn: () => load('GET /api/x1/status', {}),
    refetchInterval: ({ state }) => state.data?.X1Status === TransferStatus.TRANSFER_IN_PROGRESS && POLL_MS,
  });
  const outcome = { onError: () => showError(t('cashier.x1.failed')), onSettled: () => refresh('payments') };
  const link = useMutation({ mutationFn: () => load('POST /api/x1/init', {}), ...outcome });
  const review = useMutation({
    mutationFn: async () => ask((await load('GET /api/x1/pendingTransfer', {})).Transfer),
    ...outcome,
  });
  if (!data || isError || data.X1Status === TransferStatus.DISABLED) return null;

  async function prepare({ Amount }: { Amount: string }): Promise<Reply<unknown>> {
    const reply = await call('POST /api/x1/transferFunds', { Amount: amountOf(Amount, currency) });
    refresh('payments');
    if (reply.ok) {
      ask(reply.value);
      form.reset();
    }
    return reply;
  }

  const { X1Status, Balance } = data;
  return (
    <section className={classes(styles.section, styles.widget)} aria-label={t('cashier.x1.title')}>
      <h3>
        {t('cashier.x1.title')} {isSandbox && <Badge tone="warning">{t('cashier.x1.sandbox')}</Badge>}
      </h3>
      {Balance === null ? (
        <>
          <p className={styles.note}>{t('cashier.x1.intro')}</p>
          <Button isBusy={link.isPending} onClick={() => link.mutate()}>
            {t('cashier.x1.link')}
          </Button>
        </>
      ) : (
        <Figures>
          <Figure label={t('cashier.x1.balance')} isTotal>
            {showMoney(Balance, currency)}
          </Figure>
        </Figures>
      )}
      {Balance !== null && X1Status === TransferStatus.NO_TRANSFER && (
        <Form form={form} onSubmit={prepare}>
          <FormAmount name="Amount" label={t('cashier.x1.amount')} currency={currency} />
          <Submit>{t('cashier.x1.transfer')}</Submit>
        </Form>
      )}
      {X1Status === TransferStatus.TRANSFER_AVAILABLE && (
        <>
          <Message tone="neutral">{t('cashier.x1.available')}</Message>
          <Button variant="primary" isBusy={review.isPending} onClick={() => review.mutate()}>
            {t('cashier.x1.review')}
          </Button>
        </>
      )}
      {X1Status === TransferStatus.TRANSFER_IN_PROGRESS && (
        <Message tone="busy">{t('cashier.x1.inProgress')}</Message>
      )}
    </section>
  );
}
