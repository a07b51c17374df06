import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useShowDate } from '#client/dates.ts';
import { failureText } from '#client/failure-text.ts';
import { minorOf, showMoney, useShowOdds } from '#client/format.ts';
import { load } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { ACCOUNT } from '#client/query-client.ts';
import type { Ticket, TicketLeg } from '#contract/routes/tickets.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { BetType } from '#core/bet-type.ts';
import { LineResult } from '#core/leg.ts';
import { Disclosure } from '#ui/disclosure.tsx';
import { Figure, Figures } from '#ui/figures.tsx';
import { Badge, Message, Skeleton } from '#ui/states.tsx';
import { Leg } from './leg.tsx';
import { LineTable } from './line-table.tsx';
import { LoadFailure } from './load-failure.tsx';
import { ResultBadge } from './result-badge.tsx';
import styles from './ticket-card.module.scss';
import { STANDING_TONES, standingOf, tabOf } from './ticket-standing.ts';
import { TraderOffer } from './trader-offer.tsx';

export function TicketCard({
  ticket,
  children,
}: {
  readonly ticket: Ticket;
  readonly children?: ReactNode;
}): ReactElement {
  const showDate = useShowDate();
  const { Id, Status, BetType: type, PlacedAt, DeclineReason } = ticket;
  const standing = standingOf(ticket);
  const isDeclined = Status === TicketStatus.DECLINED;

  return (
    <article className={styles.ticket} data-ticket-id={Id} data-standing={standing}>
      <header className={styles.header}>
        <h3>{t(`slip.tab.${tabOf(ticket)}`)}</h3>
        <span>
          {t('ticket.reference', {
            id: Id,
            day: showDate(PlacedAt, 'day'),
            time: showDate(PlacedAt, 'time'),
          })}
        </span>
        <Badge tone={STANDING_TONES[standing]}>{t(`ticket.standing.${standing}`)}</Badge>
      </header>

      {ticket.Offer && Status === TicketStatus.NEW_OFFER && (
        <TraderOffer ticket={ticket} offer={ticket.Offer} />
      )}
      {ticket.Selections.map((leg) => (
        <TicketLegRow key={leg.Odd.ID} leg={leg} ticket={ticket} />
      ))}

      <TicketFigures ticket={ticket} />
      {ticket.IsResettled && <Message tone="neutral">{t('ticket.resettled')}</Message>}
      {isDeclined && (
        <Message tone="warning">
          {DeclineReason && failureText({ Name: DeclineReason })}{' '}
          {t(ticket.IsFreeBet ? 'ticket.freeBetReturned' : 'ticket.stakeReturned')}
        </Message>
      )}
      {!isDeclined &&
        minorOf(ticket.RunningStake, ticket.Currency) > 0n &&
        (type !== BetType.SINGLE || ticket.Payout !== null) && (
          <Disclosure label={t('lines.show', { count: ticket.LineCount })}>
            <TicketLines ticket={ticket} />
          </Disclosure>
        )}
      {children}
    </article>
  );
}

function TicketLegRow({ leg, ticket }: { readonly leg: TicketLeg; readonly ticket: Ticket }): ReactElement {
  const showOdds = useShowOdds();

  return (
    <Leg terms={leg} teaserPoints={ticket.TeaserPoints} finalScore={leg.FinalScore}>
      {leg.IsBanker && <Badge>{t('slip.banker')}</Badge>}
      {leg.DeadHeat && <Badge tone="warning">{t('ticket.deadHeat', { ...leg.DeadHeat })}</Badge>}
      {leg.Result !== LineResult.PENDING && <ResultBadge result={leg.Result} />}
      {ticket.TeaserPoints === null && <span className={styles.price}>{showOdds(leg.Value)}</span>}
    </Leg>
  );
}

function TicketFigures({ ticket }: { readonly ticket: Ticket }): ReactElement {
  const { Stake, RunningStake, Insurance, Mode, TeaserPoints, CashedOut, Payout, Currency } = ticket;
  const money = (amount: string): string => showMoney(amount, Currency);
  const hasCashedOut = minorOf(CashedOut, Currency) > 0n;
  const isRunning = minorOf(RunningStake, Currency) > 0n && ticket.Status !== TicketStatus.DECLINED;

  return (
    <div className={styles.figures}>
      <Figures>
        {Mode && <Figure label={t('slip.mode.label')}>{t(`slip.mode.${Mode}`)}</Figure>}
        {TeaserPoints && <Figure label={t('slip.teaserPoints')}>{TeaserPoints}</Figure>}
        <Figure label={t(ticket.IsFreeBet ? 'slip.freeBetStake' : 'ticket.stake')}>{money(Stake)}</Figure>
        {Insurance && <Figure label={t('slip.cover')}>{money(Insurance.Cover)}</Figure>}
        {Insurance && <Figure label={t('slip.premium')}>{money(Insurance.Premium)}</Figure>}
        {minorOf(ticket.BonusStake, Currency) > 0n && (
          <Figure label={t('slip.fromBonus')}>{money(ticket.BonusStake)}</Figure>
        )}
        {hasCashedOut && (
          <Figure label={t('ticket.cashedOut')} isTotal={!isRunning}>
            {money(CashedOut)}
          </Figure>
        )}
        {hasCashedOut && isRunning && <Figure label={t('ticket.runningStake')}>{money(RunningStake)}</Figure>}
        {isRunning && (
          <Figure
            label={t(Payout === null ? 'slip.potentialReturn' : 'ticket.payout')}
            isTotal={Payout === null || minorOf(Payout, Currency) > 0n}
          >
            {money(Payout ?? ticket.PotentialReturn)}
          </Figure>
        )}
      </Figures>
    </div>
  );
}

function TicketLines({ ticket }: { readonly ticket: Ticket }): ReactElement {
  const { data, isError, refetch } = useQuery({
    queryKey: [ACCOUNT, 'bets', 'lines', ticket.Id],
    queryFn: () => load('GET /api/bets/lines', { Id: ticket.Id }),
  });

  if (data) return <LineTable listing={data} legs={ticket.Selections} currency={ticket.Currency} />;
  return isError ? <LoadFailure onRetry={refetch} /> : <Skeleton label={t('site.loading')} rows={1} />;
}
