import { csvLines, saveCsv } from '#client/csv.ts';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import { MAX_HISTORY_PAGE_SIZE } from '#contract/history.ts';
import { STATUS_GROUPS } from '#contract/payments.ts';
import type { Payment } from '#contract/routes/cashier.ts';
import type { GameRound, StatementEntry } from '#contract/routes/history.ts';
import type { Ticket, TicketLeg } from '#contract/routes/tickets.ts';
import type texts from '#public/locales/en-US/history.json';
import { marketName, selectionName } from '#widgets/names.ts';
import { methodName } from '#widgets/payment-card.tsx';
import { standingOf, tabOf } from '#widgets/ticket-standing.ts';
import { LISTS, type ListName } from './lists.ts';
import { type ListPage, type ListQuery, loadList } from './load-list.ts';

/** A ticket is much larger than an entry. */
const TICKETS_PER_REQUEST = 200;

type Column = keyof typeof texts.history.column;
type Row = Partial<Record<Column, string | number>>;

/** As spreadsheets read a time. */
const utc = (date: string): string => date.slice(0, 19).replace('T', ' ');

const describeLeg = (leg: TicketLeg): string =>
  `${localName(leg.Match.Name)}: ${marketName(leg.Match, leg.Market)}, ${selectionName(leg)} (${leg.Value})`;

const ticketRow = (ticket: Ticket): Row => ({
  id: ticket.Id,
  dateUtc: utc(ticket.PlacedAt),
  type: t(`slip.tab.${tabOf(ticket)}`),
  status: t(`ticket.standing.${standingOf(ticket)}`),
  selections: ticket.Selections.map(describeLeg).join(' | '),
  stake: ticket.Stake,
  payout: ticket.Payout ?? '',
  cashedOut: ticket.CashedOut,
  currency: ticket.Currency,
});

const entryRow = (entry: StatementEntry): Row => ({
  id: entry.Id,
  dateUtc: utc(entry.Date),
  type: t(`history.entry.${entry.Type}`),
  product: entry.Product ? t(`history.product.${entry.Product}`) : '',
  reference: entry.Reference,
  amount: entry.Amount,
  balance: entry.Balance,
  currency: entry.Currency,
  bonusAmount: entry.BonusAmount,
  bonusBalance: entry.BonusBalance,
});

const roundRow = (round: GameRound): Row => ({
  id: round.Id,
  dateUtc: utc(round.Date),
  product: t(`history.product.${round.Product}`),
  game: localName(round.GameTitle),
  round: round.RoundId,
  status: t(`history.round.${round.Status}`),
  stake: round.Stake,
  win: round.Win,
  jackpot: round.Jackpot,
  currency: round.Currency,
});

const paymentRow = (payment: Payment): Row => ({
  id: payment.Id,
  dateUtc: utc(payment.CreatedDate),
  type: t(`transaction.type.${payment.StatementTypeID}`),
  status: t(`transaction.group.${STATUS_GROUPS[payment.StatusID]}`),
  method: methodName(payment.Method),
  account: payment.Account ?? '',
  amount: payment.Amount,
  currency: payment.Currency,
});

function rowsOf(page: ListPage): Row[] {
  if (page.shape === 'tickets') return page.Items.map(ticketRow);
  if (page.shape === 'rounds') return page.Items.map(roundRow);

  return page.shape === 'entries' ? page.Items.map(entryRow) : page.Items.map(paymentRow);
}

/** Saves every page of a list as one file, or throws and saves nothing. */
export async function exportList(name: ListName, filter: ListQuery): Promise<void> {
  const list = LISTS[name];
  const PageSize = list.shape === 'tickets' ? TICKETS_PER_REQUEST : MAX_HISTORY_PAGE_SIZE;
  const parts: string[] = [];

  for (let query: ListQuery | null = { ...filter, PageSize }; query; ) {
    const page: ListPage = await loadList(list, query);
    const rows = rowsOf(page);
    const columns = Object.keys(rows[0] ?? {}) as Column[];
    if (!query.Before) parts.push(csvLines([columns.map((column) => t(`history.column.${column}`))]));
    parts.push(csvLines(rows.map(Object.values)));

    const last = page.Items[PageSize - 1];
    query = last ? { ...filter, PageSize, Before: last.Id } : null;
  }

  saveCsv(name, parts);
}
