import { type ReactElement, useState } from 'react';
import { useFeedStatus } from '#client/feed/feed.ts';
import { showMoney, useShowOdds } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import { nowStore } from '#client/now.ts';
import { useStore } from '#client/store.ts';
import type { Referral } from '#contract/routes/desk-queues.ts';
import { Button } from '#ui/button.tsx';
import { Figure, Figures } from '#ui/figures.tsx';
import { Badge, Message } from '#ui/states.tsx';
import { Leg } from '#widgets/leg.tsx';
import { tabOf } from '#widgets/ticket-standing.ts';
import { Action } from './action.tsx';
import { CaseCard } from './case-card.tsx';
import styles from './desk.module.scss';
import { openDialog } from './form-dialog.tsx';
import { OfferDialog, tellIfDeclined } from './offer-dialog.tsx';
import { Paged } from './paged.tsx';
import { QUEUE_POLL_MS, send, useDeskQuery } from './requests.ts';

export function ReferralsView(): ReactElement {
  const [Page, setPage] = useState(1);
  const referrals = useDeskQuery('GET /api/desk/referrals', { Page }, QUEUE_POLL_MS);

  return (
    <Paged query={referrals} empty={t('desk.referral.empty')} onPage={setPage}>
      {(items) => (
        <div className={styles.cases}>
          {items.map((referral, place) => (
            <ReferralCard key={referral.Ticket.Id} referral={referral} place={place} />
          ))}
        </div>
      )}
    </Paged>
  );
}

function ReferralCard({
  referral,
  place,
}: {
  readonly referral: Referral;
  readonly place: number;
}): ReactElement {
  const showOdds = useShowOdds();
  const { Player, Ticket, Prices, AnswerBy } = referral;
  const { Id, Offer, Currency } = Ticket;

  const actions = Offer ? (
    <Message tone="busy">
      {t(Offer.Value ? 'desk.referral.offeredAt' : 'desk.referral.offered', {
        stake: showMoney(Offer.Stake, Currency),
        price: Offer.Value && showOdds(Offer.Value),
      })}
    </Message>
  ) : (
    <>
      <Action run={() => send('POST /api/desk/referrals/decline', { Id })}>
        {t('desk.referral.decline')}
      </Action>
      <Button onClick={() => openDialog(<OfferDialog referral={referral} />)}>
        {t('desk.referral.offer')}
      </Button>
      <Action
        variant="primary"
        run={() => send('POST /api/desk/referrals/accept', { Id }).then(tellIfDeclined)}
      >
        {t('desk.referral.accept')}
      </Action>
    </>
  );

  return (
    <CaseCard id={Id} place={place} player={Player} askedAt={Ticket.PlacedAt} actions={actions}>
      {Ticket.Selections.map((leg, position) => {
        const priceNow = Prices[position];

        return (
          <Leg key={leg.Odd.ID} terms={leg} teaserPoints={Ticket.TeaserPoints}>
            {priceNow !== leg.Value && (
              <Badge tone="warning">
                {priceNow
                  ? t('desk.referral.priceNow', { price: showOdds(priceNow) })
                  : t('desk.referral.notOpen')}
              </Badge>
            )}
            <b>{showOdds(leg.Value)}</b>
          </Leg>
        );
      })}
      <Figures>
        <Figure label={t('desk.column.Type')}>{t(`slip.tab.${tabOf(Ticket)}`)}</Figure>
        <Figure label={t('desk.referral.timeLeft')}>
          <Countdown until={Offer?.ExpiresAt ?? AnswerBy} />
        </Figure>
        <Figure label={t('slip.potentialReturn')}>{showMoney(Ticket.PotentialReturn, Currency)}</Figure>
        <Figure label={t('ticket.stake')} isTotal>
          {showMoney(Ticket.Stake, Currency)}
        </Figure>
      </Figures>
    </CaseCard>
  );
}

function Countdown({ until }: { readonly until: string }): string {
  const { clockOffsetMs } = useFeedStatus();
  const count = useStore(nowStore, (nowMs) =>
    Math.max(0, Math.floor((Date.parse(until) - nowMs - clockOffsetMs) / 1000)),
  );

  return t('offer.seconds', { count });
}
