import { type ReactElement, useState } from 'react';
import { askToConfirm } from '#client/dialogs.ts';
import { showMoney } from '#client/format.ts';
import type { Reply } from '#client/http.ts';
import { t, translateOr } from '#client/i18n.ts';
import { TransactionStatus } from '#contract/payments.ts';
import type { QueuedWithdrawal } from '#contract/routes/desk-queues.ts';
import { Button } from '#ui/button.tsx';
import { Figure, Figures } from '#ui/figures.tsx';
import { Message } from '#ui/states.tsx';
import { methodName } from '#widgets/payment-card.tsx';
import { Action } from './action.tsx';
import { CaseCard } from './case-card.tsx';
import styles from './desk.module.scss';
import { askForReason } from './form-dialog.tsx';
import { Paged } from './paged.tsx';
import { QUEUE_POLL_MS, send, useDeskQuery } from './requests.ts';

export function WithdrawalsView(): ReactElement {
  const [Page, setPage] = useState(1);
  const withdrawals = useDeskQuery('GET /api/desk/withdrawals', { Page }, QUEUE_POLL_MS);

  return (
    <Paged query={withdrawals} empty={t('desk.withdrawal.empty')} onPage={setPage}>
      {(items) => (
        <div className={styles.cases}>
          {items.map((withdrawal, place) => (
            <WithdrawalCard key={withdrawal.Id} withdrawal={withdrawal} place={place} />
          ))}
        </div>
      )}
    </Paged>
  );
}

function WithdrawalCard({
  withdrawal,
  place,
}: {
  readonly withdrawal: QueuedWithdrawal;
  readonly place: number;
}): ReactElement {
  const { Id, Player, Account, StaffNote } = withdrawal;
  const about = { amount: showMoney(withdrawal.Amount, withdrawal.Currency), player: Player.UserName };
  const details = Object.entries(withdrawal.Details);

  const ask = (action: 'hold' | 'reject'): void =>
    askForReason({
      title: t(`desk.withdrawal.${action}`),
      text: t(`desk.withdrawal.effect.${action}`, about),
      readBy: 'player',
      onSubmit: ({ Reason }) => send(`POST /api/desk/withdrawals/${action}`, { Id, Reason }),
    });

  async function approve(): Promise<Reply<unknown> | undefined> {
    const title = t('desk.withdrawal.approve');
    const isSure = await askToConfirm({
      title,
      text: t('desk.withdrawal.effect.approve', about),
      confirmLabel: title,
    });

    return isSure ? send('POST /api/desk/withdrawals/approve', { Id }) : undefined;
  }

  const actions = (
    <>
      <Button onClick={() => ask('reject')}>{t('desk.withdrawal.reject')}</Button>
      {withdrawal.StatusID === TransactionStatus.PENDING && (
        <Button onClick={() => ask('hold')}>{t('desk.withdrawal.hold')}</Button>
      )}
      <Action variant="primary" disabled={Player.IsLockedByStaff} run={approve}>
        {t('desk.withdrawal.approve')}
      </Action>
    </>
  );

  return (
    <CaseCard id={Id} place={place} player={Player} askedAt={withdrawal.CreatedDate} actions={actions}>
      <Figures>
        <Figure label={t('desk.withdrawal.method')}>{methodName(withdrawal.Method)}</Figure>
        {details.length === 0 && Account && <Figure label={t('transaction.account')}>{Account}</Figure>}
        {details.map(([field, value]) => (
          <Figure key={field} label={translateOr(`cashier.field.${field}`, field)}>
            {value}
          </Figure>
        ))}
        <Figure label={t('desk.column.Amount')} isTotal>
          {about.amount}
        </Figure>
      </Figures>
      {StaffNote && <Message tone="warning">{t('desk.withdrawal.held', { reason: StaffNote })}</Message>}
    </CaseCard>
  );
}
