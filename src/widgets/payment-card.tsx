// Needs the `cashier` texts.

import { ExternalLink } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useShowDate } from '#client/dates.ts';
import { askToConfirm, showError, showSuccess } from '#client/dialogs.ts';
import { showAmount, showMoney } from '#client/format.ts';
import { apiUrl, call } from '#client/http.ts';
import { language, t, translateOr } from '#client/i18n.ts';
import { refresh } from '#client/query-client.ts';
import { serverText } from '#client/server-text.ts';
import { STATUS_GROUPS, StatementType, type StatusGroup } from '#contract/payments.ts';
import type { Payment } from '#contract/routes/cashier.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { Disclosure } from '#ui/disclosure.tsx';
import { Figure, Figures } from '#ui/figures.tsx';
import { Badge, Message, type Tone } from '#ui/states.tsx';
import styles from './payment-card.module.scss';

const POLL_MS = 2000;

const TONES: Record<StatusGroup, Tone> = {
  pending: 'warning',
  completed: 'good',
  rejected: 'bad',
  canceled: 'neutral',
  refund: 'neutral',
};

export function methodName(key: string, fallback = key): string {
  return translateOr(`paymentMethod.${key}`, fallback);
}

/** A provider's page. The sandbox's are wherever the API is. */
export function providerUrl(address: string): string {
  return address.startsWith('/') ? apiUrl(address) : address;
}

/** Another provider's address may be signed, so only the sandbox is told the language. */
function providerPage(address: string): string {
  const query = `${address.includes('?') ? '&' : '?'}lang=${language}`;

  return providerUrl(address.startsWith('/') ? address + query : address);
}

/** The hub pushes each step, but a waiting player must get it even while the hub is down. */
export function paymentPolling(payments: readonly Payment[] = []): number | false {
  return payments.some(({ CompletedDate }) => CompletedDate === null) && POLL_MS;
}

export function ProviderLink({
  address,
  variant,
  children,
}: {
  readonly address: string;
  readonly variant?: 'primary';
  readonly children: string;
}): ReactElement {
  return (
    <a className={buttonClass(variant)} href={providerPage(address)} target="_blank" rel="noopener">
      {children}
      <ExternalLink size={16} aria-hidden />
    </a>
  );
}

export function PaymentCard({
  payment,
  isExpanded,
}: {
  readonly payment: Payment;
  readonly isExpanded?: boolean;
}): ReactElement {
  const showDate = useShowDate();
  const { Id, StatementTypeID, StatusID, CreatedDate, Reason, RedirectUrl, Confirmations } = payment;
  const group = STATUS_GROUPS[StatusID];
  const isOut = StatementTypeID === StatementType.WITHDRAWAL;

  return (
    <article className={styles.payment} data-payment-id={Id} data-status={group}>
      <header>
        <h3>
          {t(`transaction.type.${StatementTypeID}`)} · {methodName(payment.Method)}
        </h3>
        <strong>{showMoney(payment.Amount, payment.Currency)}</strong>
        <small>
          {t('transaction.reference', {
            id: Id,
            day: showDate(CreatedDate, 'day'),
            time: showDate(CreatedDate, 'time'),
          })}
        </small>
        <Badge tone={TONES[group]}>{t(`transaction.group.${group}`)}</Badge>
      </header>

      {Confirmations && group === 'pending' && (
        <Message tone="busy">{t('transaction.confirmations', Confirmations)}</Message>
      )}
      {Reason && (
        <Message tone="warning">
          {t(`transaction.reason.${Reason}`)} {isOut && t('transaction.returned')}
        </Message>
      )}
      {payment.StaffNote && (
        <Message tone="neutral">{t('transaction.staffNote', { note: payment.StaffNote })}</Message>
      )}
      {isExpanded ? (
        <Details payment={payment} />
      ) : (
        <Disclosure label={t('transaction.timeline')}>
          <Details payment={payment} />
        </Disclosure>
      )}
      {RedirectUrl && (
        <ProviderLink address={RedirectUrl} variant="primary">
          {t('transaction.continue')}
        </ProviderLink>
      )}
      {payment.CanCancel && <CancelButton id={Id} />}
    </article>
  );
}

function Details({ payment }: { readonly payment: Payment }): ReactElement {
  const showDate = useShowDate();
  const { Timeline, Account, Currency, ProviderAmount, ProviderCurrency, StatementTypeID } = payment;

  return (
    <>
      <ol className={styles.timeline} aria-label={t('transaction.timeline')}>
        {Timeline.map(({ StatusID, Date: date }) => (
          <li key={StatusID}>
            {t(`transaction.status.${StatusID}`)}
            <time dateTime={date}>
              {showDate(date, 'day')} {showDate(date, 'seconds')}
            </time>
          </li>
        ))}
      </ol>
      <Figures>
        {Account && (
          <Figure label={t('transaction.account')}>
            <span className={styles.account}>{Account}</span>
          </Figure>
        )}
        {ProviderCurrency !== Currency && (
          <Figure
            label={t(`transaction.converted.${StatementTypeID === StatementType.WITHDRAWAL ? 'out' : 'in'}`)}
          >
            {showCoins(ProviderAmount, ProviderCurrency)}
          </Figure>
        )}
      </Figures>
    </>
  );
}

export function showCoins(amount: string, currency: Payment['ProviderCurrency']): string {
  // mETH is no account's currency, and has the places of mBTC.
  return `${showAmount(amount, currency === 'mETH' ? 'mBTC' : currency)} ${currency}`;
}

export function confirmCancel(): Promise<boolean> {
  return askToConfirm({ title: t('transaction.cancel'), text: t('transaction.confirmCancel') });
}

export async function cancelWithdrawal(Id: number): Promise<void> {
  const reply = await call('POST /api/withdraw/cancel', { Id });
  refresh();

  if (!reply.ok) showError(reply.reason);
  else if (reply.value.HasErrors)
    showError(serverText(reply.value.Errors[0]?.Message ?? t('site.serverError')));
  else showSuccess(t('transaction.canceled'));
}

function CancelButton({ id }: { readonly id: number }): ReactElement {
  const [isBusy, setBusy] = useState(false);

  async function cancel(): Promise<void> {
    if (!(await confirmCancel())) return;

    setBusy(true);
    await cancelWithdrawal(id);
    setBusy(false);
  }

  return (
    <Button isBusy={isBusy} onClick={cancel}>
      {t('transaction.cancel')}
    </Button>
  );
}
