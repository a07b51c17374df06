import { type ReactElement, useState } from 'react';
import { sendCommand, useCommandPhase } from '#client/commands.ts';
import { failureText } from '#client/failure-text.ts';
import { showMoney } from '#client/format.ts';
import { call, type Failure } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import type { Ticket } from '#contract/routes/tickets.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { succeed } from '#core/outcome.ts';
import { Button } from '#ui/button.tsx';
import { Message } from '#ui/states.tsx';
import styles from './bets.module.scss';
import { type CashoutChoice, CashoutForm } from './cashout-form.tsx';
import { announceRefusedCashout } from './cashout-notice.ts';
import { useCashoutOffer } from './use-cashout-offer.ts';

export function Cashout({ ticket }: { readonly ticket: Ticket }): ReactElement | null {
  const subject = `cashout:${ticket.Id}` as const;
  const offer = useCashoutOffer(ticket.Id);
  const phase = useCommandPhase(subject);
  const [isChoosing, setChoosing] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function cashOut(choice: CashoutChoice): Promise<void> {
    setFailure(null);
    setChoosing(false);

    const reply = await sendCommand(subject, async (RequestId) => {
      const input = {
        ...choice,
        RequestId,
        betId: ticket.Id,
        CashoutOddsValues: offer?.CashoutOddsValues ?? [],
      };
      const created = await call('POST /api/cashout/create', input);
      return created.ok ? succeed([created.value]) : created;
    });
    if (reply) announceRefusedCashout(reply);
    if (reply && !reply.answer.ok) setFailure(reply.answer.reason);
  }

  if (phase !== 'idle' || ticket.Status === TicketStatus.DELAYED_CASHOUT) {
    return (
      <Message tone="busy">{t(phase === 'checking' ? 'cashout.checking' : 'cashout.processing')}</Message>
    );
  }
  if (ticket.Status !== TicketStatus.ACCEPTED || !offer) return null;

  const last = ticket.Cashouts.at(-1);
  const isDeclined = !failure && last?.Status === TicketStatus.DECLINED;

  return (
    <>
      {failure && <Message tone="bad">{failureText(failure, ticket.Currency, t('cashout.failed'))}</Message>}
      {isDeclined && (
        <Message tone="warning">
          <strong className={styles.declined}>{t('cashout.declined')}</strong>
          {last.DeclineReason && failureText({ Name: last.DeclineReason })}
        </Message>
      )}

      {isChoosing ? (
        <CashoutForm ticket={ticket} offer={offer} onConfirm={cashOut} onCancel={() => setChoosing(false)} />
      ) : (
        <Button className={styles.offer} disabled={offer.Amount === null} onClick={() => setChoosing(true)}>
          {offer.Amount === null
            ? t(`cashout.reason.${offer.Reason ?? 'no-price'}`)
            : t('cashout.offer', { amount: showMoney(offer.Amount, ticket.Currency) })}
        </Button>
      )}
    </>
  );
}
