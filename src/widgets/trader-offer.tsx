import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { failureText } from '#client/failure-text.ts';
import { useFeedStatus } from '#client/feed/feed.ts';
import { showMoney, useShowOdds } from '#client/format.ts';
import { call } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { nowStore } from '#client/now.ts';
import { refresh } from '#client/query-client.ts';
import { useStore } from '#client/store.ts';
import type { Ticket } from '#contract/routes/tickets.ts';
import { Button } from '#ui/button.tsx';
import { Figure, Figures } from '#ui/figures.tsx';
import { Message } from '#ui/states.tsx';
import styles from './ticket-card.module.scss';

interface TraderOfferProps {
  readonly ticket: Ticket;
  readonly offer: NonNullable<Ticket['Offer']>;
}

export function TraderOffer({ ticket: { Id, Currency }, offer }: TraderOfferProps): ReactElement {
  const showOdds = useShowOdds();
  const { clockOffsetMs } = useFeedStatus();
  const secondsLeft = useStore(nowStore, (nowMs) =>
    Math.max(0, Math.floor((Date.parse(offer.ExpiresAt) - nowMs - clockOffsetMs) / 1000)),
  );

  const answer = useMutation({
    mutationFn: (choice: 'accept' | 'decline') => call(`POST /api/betslip/${choice}TraderOffer`, { Id }),
    onSettled: () => refresh(),
  });

  return (
    <section className={styles.offer} aria-label={t('offer.title')}>
      <strong>{t('offer.title')}</strong>
      <Figures>
        <Figure label={t('ticket.stake')}>{showMoney(offer.Stake, Currency)}</Figure>
        {offer.Value && <Figure label={t('slip.odds')}>{showOdds(offer.Value)}</Figure>}
        <Figure label={t('slip.potentialReturn')}>{showMoney(offer.PotentialReturn, Currency)}</Figure>
        <Figure label={t('offer.expiresIn')}>{t('offer.seconds', { count: secondsLeft })}</Figure>
      </Figures>
      {answer.data?.ok === false && <Message tone="bad">{failureText(answer.data.reason, Currency)}</Message>}
      <div className={styles.answers}>
        <Button disabled={answer.isPending} onClick={() => answer.mutate('decline')}>
          {t('offer.decline')}
        </Button>
        <Button variant="primary" disabled={answer.isPending} onClick={() => answer.mutate('accept')}>
          {t('offer.accept')}
        </Button>
      </div>
    </section>
  );
}
