import type { CreateCashout } from '#contract/routes/cashout.ts';
import { TicketStatus } from '#contract/tickets.ts';
import type { CashoutShare } from '#core/cashout.ts';
import { parseAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { findUnhaltedOdd } from '#server/bets/live-price.ts';
import { countPlay } from '#server/bonuses/count-play.ts';
import { payReturn } from '#server/bonuses/funding.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { Replica } from '#server/replica.ts';
import {
  findTicket,
  NO_SUCH_TICKET,
  playOf,
  type StoredTicket,
  updateTicket,
} from '#server/tickets/store.ts';
import type { CashoutTerms, Watch } from '#server/tickets/terms.ts';
import { noCashout, quoteShare } from './quote-share.ts';

/** Pays at once, or starts the bet delay if a leg is in play. */
export async function requestCashout(
  wallet: Wallet,
  replica: Replica,
  request: CreateCashout,
): Promise<Answer<null>> {
  const { sql, player } = wallet;
  const { amount, LeastAmount = amount, CashoutOddsValues } = request;
  const least = parseAmount(LeastAmount, player.currency);
  if (!least.ok || !parseAmount(amount, player.currency).ok) {
    return refuse(
      'InvalidInput',
      `amount and LeastAmount must be amounts of ${player.currency}, such as "10.00".`,
    );
  }

  const ticket = await findTicket(sql, player.id, request.betId);
  if (!ticket) return NO_SUCH_TICKET;

  const asked = { percent: request.Percent, least: String(least.value) };
  const quote = await quoteShare(wallet, replica, ticket, asked);
  if (!quote.ok) return quote;

  const { watches, delayMs } = quote.value;
  const terms: CashoutTerms = { ...asked, watches, seen: { amount, CashoutOddsValues } };
  const status = TicketStatus.DELAYED_CASHOUT;
  const { id } = await sql
    .insertInto('cashouts')
    .values({
      bet_id: ticket.id,
      request_id: request.RequestId,
      status,
      terms: JSON.stringify(terms),
      requested_at: wallet.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  if (delayMs === 0) await payCashout(wallet, ticket, id, quote.value);
  else await updateTicket(sql, ticket.id, { status, due_at: wallet.after(delayMs) });

  wallet.announce('bets');
  return succeed(null);
}

export async function endCashoutDelay(
  wallet: Wallet,
  replica: Replica,
  waiting: StoredTicket,
): Promise<void> {
  const { sql } = wallet;
  const { id, terms } = await sql
    .selectFrom('cashouts')
    .select(['id', 'terms'])
    .where('bet_id', '=', waiting.id)
    .where('status', '=', TicketStatus.DELAYED_CASHOUT)
    .executeTakeFirstOrThrow();

  // Due again at once, for the results that came during the delay.
  const ticket = { ...waiting, status: TicketStatus.ACCEPTED };
  await updateTicket(sql, ticket.id, { status: ticket.status, due_at: wallet.now });

  const quote = await quoteShare(wallet, replica, ticket, terms);
  const decision =
    quote.ok && !hasStayedOpen(replica, terms.watches, quote.value.watches) ? noCashout('suspended') : quote;
  if (decision.ok) return payCashout(wallet, ticket, id, decision.value);

  const Reason = decision.reason.Name;
  await sql
    .updateTable('cashouts')
    .set({ status: TicketStatus.DECLINED, decline_reason: Reason })
    .where('id', '=', id)
    .execute();
  wallet.announce('bets', { Kind: 'cashout-declined', BetId: ticket.id, amountMinor: 0n, Reason });
}

/** A score may also have moved a handicap to another odd, which nobody watched. */
function hasStayedOpen(replica: Replica, before: readonly Watch[], now: readonly Watch[]): boolean {
  return before.every(
    (watch, index) => watch.oddId === now[index]?.oddId && findUnhaltedOdd(replica, watch).ok,
  );
}

async function payCashout(
  wallet: Wallet,
  ticket: StoredTicket,
  cashoutId: number,
  { paidMinor, runningStakeMinor }: CashoutShare,
): Promise<void> {
  const earlierMinor = BigInt(ticket.cashed_out);

  // Split as one sum: the odd unit is cash, so cashouts of a cent each would turn all its bonus money into cash.
  const move = { kind: 'cashout', reference: `bet:${ticket.id}:cashout:${cashoutId}` } as const;
  await payReturn(wallet, playOf(ticket), move, earlierMinor + paidMinor, earlierMinor);

  // Only now does the stake leave play, or its bonus would pass for used up before it was paid.
  await wallet.sql
    .updateTable('cashouts')
    .set({ status: TicketStatus.ACCEPTED, amount: String(paidMinor) })
    .where('id', '=', cashoutId)
    .execute();
  await updateTicket(wallet.sql, ticket.id, {
    running_stake: String(runningStakeMinor),
    cashed_out: String(earlierMinor + paidMinor),
    settled_at: runningStakeMinor === 0n ? wallet.now : null,
  });
  if (runningStakeMinor === 0n) await countPlay(wallet, playOf(ticket), []);
  wallet.announce('bets', { Kind: 'cashed-out', BetId: ticket.id, amountMinor: paidMinor });
}
