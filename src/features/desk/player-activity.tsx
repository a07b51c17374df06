import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useShowDate } from '#client/dates.ts';
import { showMoney, useShowOdds } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import { deskPath } from '#contract/desk-paths.ts';
import type { PlayerFile } from '#contract/routes/desk.ts';
import type { Ticket } from '#contract/routes/tickets.ts';
import { Badge } from '#ui/states.tsx';
import { fullSelectionName } from '#widgets/names.ts';
import { STANDING_TONES, standingOf, tabOf } from '#widgets/ticket-standing.ts';
import styles from './desk.module.scss';
import { Table } from './table.tsx';

export function PlayerActivity({
  player: { Activity, Tickets, Currency },
}: {
  readonly player: PlayerFile;
}): ReactElement {
  const showDate = useShowDate();
  const money = (amount: string | null): string | null => amount && showMoney(amount, Currency);
  const none = <p className={styles.note}>{t('desk.player.none')}</p>;

  return (
    <div className={styles.markets}>
      <section className={styles.panel}>
        <header>
          <h3>{t('desk.player.activity')}</h3>
          {Activity.length === 0 && none}
        </header>
        {Activity.length > 0 && (
          <Table
            label={t('desk.player.activity')}
            rows={Activity}
            keyOf={({ Id }) => Id}
            columns={[
              {
                label: t('desk.column.Type'),
                cell: ({ Type, Product, Date: date }) => (
                  <>
                    {[Type && t(`history.entry.${Type}`), Product && t(`history.product.${Product}`)]
                      .filter(Boolean)
                      .join(' · ')}
                    <small>{showDate(date, 'moment')}</small>
                  </>
                ),
              },
              { label: t('desk.column.Amount'), isFigure: true, cell: ({ Amount }) => money(Amount) },
              {
                label: t('desk.column.Balance'),
                isFigure: true,
                cell: ({ BalanceAfter }) => money(BalanceAfter),
              },
            ]}
          />
        )}
      </section>
      <section className={styles.panel}>
        <header>
          <h3>{t('desk.player.tickets')}</h3>
          {Tickets.length === 0 && none}
        </header>
        {Tickets.length > 0 && (
          <Table
            label={t('desk.player.tickets')}
            rows={Tickets}
            keyOf={({ Id }) => Id}
            columns={[
              { label: t('desk.column.Bet'), cell: (ticket) => <Selections ticket={ticket} /> },
              { label: t('desk.column.State'), cell: (ticket) => <Standing ticket={ticket} /> },
              { label: t('desk.column.Stake'), isFigure: true, cell: ({ Stake }) => money(Stake) },
              { label: t('desk.column.Payout'), isFigure: true, cell: ({ Payout }) => money(Payout) },
            ]}
          />
        )}
      </section>
    </div>
  );
}

function Selections({ ticket }: { readonly ticket: Ticket }): ReactElement {
  const showDate = useShowDate();
  const showOdds = useShowOdds();

  return (
    <>
      {ticket.Selections.map((leg) => (
        <Link key={leg.Odd.ID} href={deskPath('matches', leg.Match.ID)} className={styles.link}>
          {`${fullSelectionName(leg)} · ${showOdds(leg.Value)}`}
        </Link>
      ))}
      <small>{`${t(`slip.tab.${tabOf(ticket)}`)} #${ticket.Id} · ${showDate(ticket.PlacedAt, 'moment')}`}</small>
    </>
  );
}

function Standing({ ticket }: { readonly ticket: Ticket }): ReactElement {
  const standing = standingOf(ticket);

  return <Badge tone={STANDING_TONES[standing]}>{t(`ticket.standing.${standing}`)}</Badge>;
}
