import type { CashoutOffer, cashoutRoutes } from '#contract/routes/cashout.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { bonusPercent } from '#core/bonus.ts';
import { formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { formatPrice } from '#core/price.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { runOnce } from '#server/ledger/requests.ts';
import type { Sportsbook } from '#server/sportsbook.ts';
import { describeAfresh } from '#server/tickets/describe.ts';
import { engineBet } from '#server/tickets/engine-bet.ts';
import { betsOf, type StoredTicket, withLegs } from '#server/tickets/store.ts';
import { requestCashout } from './cash-out.ts';
import { valueTicket } from './valuation.ts';

const MAX_LISTED_TICKETS = 200;

export function cashoutHandlers(
  { sql, ledger, replica }: Sportsbook,
  wakeClerk: () => void,
): Handlers<typeof cashoutRoutes> {
  function describeOffer(ticket: StoredTicket): CashoutOffer {
    const { offer, odds } = valueTicket(replica, ticket);
    const isWhole = BigInt(ticket.cashed_out) === 0n;
    const hasBonus = isWhole && Number(bonusPercent(engineBet(ticket), ticket.terms.rules)) > 0;

    return {
      Id: ticket.id,
      Amount: offer.ok ? formatAmount(offer.value, ticket.currency) : null,
      Reason: offer.ok ? null : offer.reason,
      CashoutOddsValues: odds.map(({ ID, Value }) => ({ OddID: ID, Value: formatPrice(Value) })),
      ...(hasBonus && { ForfeitsBonus: true }),
    };
  }

  return {
    async 'GET /api/cashout/tickets'(_input, { session }) {
      const bets = await betsOf(sql, session.user.id)
        .selectAll()
        .where('settled_at', 'is', null)
        .where('status', 'in', [TicketStatus.ACCEPTED, TicketStatus.DELAYED_CASHOUT])
        .orderBy('id', 'desc')
        .limit(MAX_LISTED_TICKETS)
        .execute();

      return succeed({ Tickets: (await withLegs(sql, bets)).map(describeOffer) });
    },

    'POST /api/cashout/create': (request, { session }) =>
      ledger
        .withWallet(session.user.id, (wallet) =>
          runOnce(wallet, request.RequestId, ['cashout', request], async () => {
            const asked = await requestCashout(wallet, replica, request);

            return asked.ok ? succeed(await describeAfresh(wallet, request.betId)) : asked;
          }),
        )
        .finally(wakeClerk),
  };
}
