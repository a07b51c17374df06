import type { Selectable } from 'kysely';
import type { Ticket } from '#contract/routes/tickets.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { formatAmount } from '#core/money.ts';
import { formatPrice } from '#core/price.ts';
import type { Sql } from '#server/database/database.ts';
import type { Tables } from '#server/database/tables.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { figuresOf, mapValues, onOfferedTerms } from './engine-bet.ts';
import { findTicket, playOf, type StoredTicket } from './store.ts';

export async function describeTickets(sql: Sql, tickets: readonly StoredTicket[]): Promise<Ticket[]> {
  if (tickets.length === 0) return [];

  const ids = tickets.map(({ id }) => id);
  const cashouts = await sql
    .selectFrom('cashouts')
    .selectAll()
    .where('bet_id', 'in', ids)
    .orderBy('id')
    .execute();
  const funded = await sql
    .selectFrom('plays')
    .select(['reference', 'bonus_cost'])
    .where('product', '=', 'sport')
    .where(
      'reference',
      'in',
      tickets.map((ticket) => playOf(ticket).reference),
    )
    .where('bonus_cost', '>', '0')
    .execute();

  return tickets.map((ticket) =>
    describeTicket(
      ticket,
      cashouts.filter(({ bet_id }) => bet_id === ticket.id),
      funded.find(({ reference }) => reference === playOf(ticket).reference)?.bonus_cost ?? '0',
    ),
  );
}

/** A ticket as the wallet's transaction has left it. */
export async function describeAfresh({ sql, player }: Wallet, id: number): Promise<Ticket> {
  const stored = await findTicket(sql, player.id, id);
  const [ticket] = await describeTickets(sql, stored ? [stored] : []);
  if (!ticket) throw new Error(`Bet ${id} is gone.`);

  return ticket;
}

function describeTicket(
  ticket: StoredTicket,
  cashouts: readonly Selectable<Tables['cashouts']>[],
  bonusStake: string,
): Ticket {
  const { terms, status } = ticket;
  const figures = figuresOf(ticket);
  const amount = (minor: bigint | string): string => formatAmount(BigInt(minor), ticket.currency);

  return {
    Id: ticket.id,
    Status: status,
    BetType: ticket.bet_type,
    Currency: ticket.currency,
    Stake: amount(ticket.stake),
    RunningStake: amount(ticket.running_stake),
    BonusStake: amount(bonusStake),
    LineCount: figures.lineCount,
    SystemStakes: terms.stakesBySize ? mapValues(terms.stakesBySize, amount) : null,
    Mode: terms.mode ?? null,
    TeaserPoints: terms.teaser?.points ?? null,
    IsFreeBet: ticket.free_bet_id !== null,
    Insurance: terms.cover ? { Cover: amount(terms.cover), Premium: amount(figures.premiumMinor) } : null,
    PotentialReturn: amount(figures.payoutMinor),
    Payout: ticket.settled_at && status === TicketStatus.ACCEPTED ? amount(ticket.payout) : null,
    CashedOut: amount(ticket.cashed_out),
    Cashouts: cashouts.map((cashout) => ({
      RequestId: cashout.request_id,
      Status: cashout.status,
      Percent: cashout.terms.percent,
      Amount: cashout.amount === null ? null : amount(cashout.amount),
      DeclineReason: cashout.decline_reason,
    })),
    Offer: describeOffer(ticket),
    IsResettled: ticket.settlements > 1,
    DeclineReason: ticket.decline_reason,
    PlacedAt: ticket.placed_at.toISOString(),
    SettledAt: ticket.settled_at?.toISOString() ?? null,
    Selections: ticket.legs.map((leg) => ({
      ...leg.terms,
      Value: formatPrice(leg.price),
      IsBanker: terms.bankers.includes(leg.position),
      Result: leg.result,
      DeadHeat: leg.dead_heat,
      FinalScore: leg.final_score,
    })),
  };
}

function describeOffer(ticket: StoredTicket): Ticket['Offer'] {
  const { status, offer, due_at, currency } = ticket;
  if (status !== TicketStatus.NEW_OFFER || !offer || !due_at) return null;

  const { totalStakeMinor, payoutMinor } = figuresOf(onOfferedTerms(ticket, offer));
  return {
    Stake: formatAmount(totalStakeMinor, currency),
    Value: offer.price === null ? null : formatPrice(offer.price),
    PotentialReturn: formatAmount(payoutMinor, currency),
    ExpiresAt: due_at.toISOString(),
  };
}
