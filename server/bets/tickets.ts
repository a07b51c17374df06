import type { RefusalName } from '#contract/refusals.ts';
import type { Ticket } from '#contract/routes/bets.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { LineResult } from '#core/leg.ts';
import { formatAmount } from '#core/money.ts';
import { exactPrice, formatPrice } from '#core/price.ts';
import { singlePayout } from '#core/single.ts';
import type { Sql } from '#server/database/database.ts';
import { type BetRow, type LegRow, payoutRules } from './terms.ts';

export async function ticketOfRequest(sql: Sql, userId: number, requestId: string): Promise<Ticket | null> {
  const bets = await sql
    .selectFrom('bets')
    .selectAll()
    .where('user_id', '=', userId)
    .where('request_id', '=', requestId)
    .execute();

  return (await describeTickets(sql, bets))[0] ?? null;
}

export async function listTickets(
  sql: Sql,
  userId: number,
  list: 'open' | 'settled',
  { Page, PageSize }: { Page: number; PageSize: number },
): Promise<{ Page: number; PageSize: number; TotalRecords: number; Items: Ticket[] }> {
  const all = sql
    .selectFrom('bets')
    .where('user_id', '=', userId)
    .where('settled_at', list === 'open' ? 'is' : 'is not', null);

  const { count } = await all.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow();
  const bets = await all
    .selectAll()
    .$if(list === 'settled', (query) => query.orderBy('settled_at', 'desc'))
    .orderBy('id', 'desc')
    .offset((Page - 1) * PageSize)
    .limit(PageSize)
    .execute();

  return { Page, PageSize, TotalRecords: count, Items: await describeTickets(sql, bets) };
}

async function describeTickets(sql: Sql, bets: readonly BetRow[]): Promise<Ticket[]> {
  if (bets.length === 0) return [];
  const ids = bets.map((bet) => bet.id);
  const legs = await sql
    .selectFrom('bet_legs')
    .selectAll()
    .where('bet_id', 'in', ids)
    .orderBy('position')
    .execute();

  return bets.map((bet) =>
    describeTicket(
      bet,
      legs.filter((leg) => leg.bet_id === bet.id),
    ),
  );
}

function describeTicket(bet: BetRow, legs: readonly LegRow[]): Ticket {
  const { currency } = bet;
  const leg = { price: exactPrice(legs[0]?.price ?? 0), result: LineResult.PENDING };
  const potential = singlePayout(BigInt(bet.stake), leg, payoutRules(bet.terms.rules, currency));
  const isSettled = bet.settled_at !== null && bet.status === TicketStatus.ACCEPTED;

  return {
    Id: bet.id,
    Status: bet.status,
    BetType: bet.bet_type,
    Currency: currency,
    Stake: formatAmount(BigInt(bet.stake), currency),
    PotentialReturn: formatAmount(potential, currency),
    Payout: isSettled ? formatAmount(BigInt(bet.payout), currency) : null,
    IsResettled: bet.settlements > 1,
    DeclineReason: bet.decline_reason as RefusalName | null,
    PlacedAt: bet.placed_at.toISOString(),
    SettledAt: bet.settled_at?.toISOString() ?? null,
    Selections: legs.map(({ terms, price, result }) => ({
      ...terms,
      Value: formatPrice(price),
      Result: result,
    })),
  };
}
