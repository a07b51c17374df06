import { ChevronDown } from 'lucide-react';
import { type ComponentType, type ReactElement, useState } from 'react';
import { useShowDate } from '#client/dates.ts';
import { showAmount, showMoney } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import type { StatementEntry } from '#contract/routes/history.ts';
import type { Ticket } from '#contract/routes/tickets.ts';
import type { Currency } from '#core/money.ts';
import { Badge } from '#ui/states.tsx';
import { fullSelectionName } from '#widgets/names.ts';
import { TicketCard } from '#widgets/ticket-card.tsx';
import { STANDING_TONES, standingOf } from '#widgets/ticket-standing.ts';
import styles from './history.module.scss';

/** What an open ticket offers, such as its cashout. */
export type TicketActions = ComponentType<{ readonly ticket: Ticket }>;

export function isGain(amount: string): boolean {
  return !amount.startsWith('-') && /[1-9]/.test(amount);
}

export function showChange(amount: string, currency: Currency): string {
  return (isGain(amount) ? '+' : '') + showAmount(amount, currency);
}

export function TicketRow({
  ticket,
  Actions,
}: {
  readonly ticket: Ticket;
  readonly Actions?: TicketActions | undefined;
}): ReactElement {
  const showDate = useShowDate();
  const [isOpen, setOpen] = useState(false);
  const standing = standingOf(ticket);

  return (
    <div className={styles.ticket}>
      <button
        type="button"
        aria-expanded={isOpen}
        data-history-ticket={ticket.Id}
        onClick={() => setOpen(!isOpen)}
      >
        <span>
          <b>{ticket.Selections.map(fullSelectionName).join(', ')}</b>
          <small>
            {showDate(ticket.PlacedAt, 'day')} {showDate(ticket.PlacedAt, 'time')} ·{' '}
            {t('history.stakeOf', { amount: showMoney(ticket.Stake, ticket.Currency) })}
          </small>
        </span>
        <Badge tone={STANDING_TONES[standing]}>{t(`ticket.standing.${standing}`)}</Badge>
        <ChevronDown size={16} aria-hidden />
      </button>
      {isOpen && (
        <TicketCard ticket={ticket}>
          {Actions && ticket.SettledAt === null && <Actions ticket={ticket} />}
        </TicketCard>
      )}
    </div>
  );
}

export function EntryTable({ entries }: { readonly entries: readonly StatementEntry[] }): ReactElement {
  const showDate = useShowDate();

  return (
    <table className={styles.entries}>
      <thead>
        <tr>
          {(['type', 'amount', 'balance'] as const).map((column) => (
            <th key={column} scope="col">
              {t(`history.column.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => {
          const { Id, Date: date, Type, Product, Reference, Amount, Balance, Currency } = entry;
          const hasBonusMoney = /[1-9]/.test(entry.BonusAmount);
          const number = /^(?:bet|payment):(\d+)/.exec(Reference)?.[1];
          const when = `${showDate(date, 'day')} ${showDate(date, 'time')}`;

          return (
            <tr key={Id}>
              <th scope="row">
                {t(`history.entry.${Type}`)}
                <small>
                  {[when, Product && t(`history.product.${Product}`), number && `#${number}`]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </th>
              <td className={isGain(Amount) ? styles.gain : undefined}>
                {showChange(Amount, Currency)}
                {hasBonusMoney && (
                  <small>
                    {t('account.bonusMoney', { amount: showChange(entry.BonusAmount, Currency) })}
                  </small>
                )}
              </td>
              <td>
                {showAmount(Balance, Currency)}
                {hasBonusMoney && <small>{showAmount(entry.BonusBalance, Currency)}</small>}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
