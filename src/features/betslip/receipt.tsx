import { useQuery } from '@tanstack/react-query';
import type { MouseEvent, ReactElement } from 'react';
import { load } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { closeOverlay } from '#client/overlays.ts';
import { ACCOUNT } from '#client/query-client.ts';
import { restoreSlip } from '#client/slip-store.ts';
import type { Ticket } from '#contract/routes/tickets.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { Button } from '#ui/button.tsx';
import { Message } from '#ui/states.tsx';
import { PolicyChoice } from '#widgets/policy-choice.tsx';
import { TicketCard } from '#widgets/ticket-card.tsx';
import { decisionPolling } from '#widgets/ticket-standing.ts';
import styles from './betslip.module.scss';
import { type Receipt, receiptStore } from './placement.ts';

/** Place had the focus, and is gone. */
function takeLostFocus(receipt: HTMLElement | null): void {
  if (document.activeElement === document.body) receipt?.focus({ preventScroll: true });
}

export function ReceiptView({ receipt }: { readonly receipt: Receipt }): ReactElement {
  const { data: tickets } = useQuery({
    queryKey: [ACCOUNT, 'bets', 'request', receipt.requestId],
    queryFn: async (): Promise<readonly Ticket[]> =>
      (await load('GET /api/betslip/status', { RequestId: receipt.requestId })).Tickets,
    initialData: receipt.tickets,
    staleTime: 0,
    refetchInterval: ({ state }) => decisionPolling(state.data),
  });
  const isDeclined = tickets.every(({ Status }) => Status === TicketStatus.DECLINED);

  function reuse(event: MouseEvent<HTMLElement>): void {
    event.currentTarget.closest<HTMLElement>('[role="tabpanel"]')?.focus();
    restoreSlip(receipt.slip);
    receiptStore.set(null);
  }

  function finish(): void {
    receiptStore.set(null);
    closeOverlay('panel');
  }

  return (
    <>
      <div className={styles.scroller}>
        <div ref={takeLostFocus} className={styles.receipt} tabIndex={-1}>
          <Headline tickets={tickets} />
          {tickets.map((ticket) => (
            <TicketCard key={ticket.Id} ticket={ticket} />
          ))}
        </div>
      </div>
      <div className={styles.footer}>
        <div className={styles.actions}>
          {tickets.some(({ DeclineReason }) => DeclineReason === 'OddsChanged') && isDeclined && (
            <PolicyChoice />
          )}
          <Button onClick={reuse}>{t(isDeclined ? 'receipt.backToSlip' : 'receipt.reuse')}</Button>
          <Button variant="primary" onClick={finish}>
            {t('receipt.done')}
          </Button>
        </div>
      </div>
    </>
  );
}

function Headline({ tickets }: { readonly tickets: readonly Ticket[] }): ReactElement {
  const count = (status: TicketStatus): number => tickets.filter(({ Status }) => Status === status).length;
  const declined = count(TicketStatus.DECLINED);

  if (count(TicketStatus.NEW_OFFER) > 0) return <Message tone="warning">{t('receipt.offer')}</Message>;
  if (count(TicketStatus.PENDING) > 0) return <Message tone="busy">{t('receipt.referred')}</Message>;
  if (count(TicketStatus.DELAYED) > 0) return <Message tone="busy">{t('receipt.delayed')}</Message>;
  if (declined > 0) return <Message tone="bad">{t('receipt.declined', { count: declined })}</Message>;

  return <Message tone="good">{t('receipt.placed', { count: tickets.length })}</Message>;
}
