import type { RefusalName } from '#contract/refusals.ts';
import type { betslipRoutes } from '#contract/routes/betslip.ts';
import type { Ticket } from '#contract/routes/tickets.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { succeed } from '#core/outcome.ts';
import { declineTicket } from '#server/bets/decisions.ts';
import type { Handlers } from '#server/http/handlers.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { Sportsbook } from '#server/sportsbook.ts';
import { describeAfresh } from '#server/tickets/describe.ts';
import { findTicket, NO_SUCH_TICKET, type StoredTicket } from '#server/tickets/store.ts';
import type { OfferTerms } from '#server/tickets/terms.ts';
import { takeOffer } from './offers.ts';

const WHY_DECLINED: Partial<Record<RefusalName, string>> = {
  OfferExpired: 'The offer has expired.',
  OfferDeclined: 'The offer was declined.',
  OddsChanged: 'The price has fallen below the offer.',
  SelectionUnavailable: 'Betting on a selection has stopped meanwhile.',
  AccountLockedException: 'This account is locked.',
};

type Reply = (wallet: Wallet, ticket: StoredTicket, offer: OfferTerms) => Promise<void>;

export function offerHandlers({ ledger, replica }: Sportsbook, wakeClerk: () => void) {
  /** Only the first reply to an offer counts. Each gets the ticket as it then stands. */
  function answer(userId: number, id: number, reply: Reply): Promise<Answer<Ticket>> {
    return ledger.withWallet(userId, async (wallet) => {
      const ticket = await findTicket(wallet.sql, userId, id);
      if (!ticket) return NO_SUCH_TICKET;
      if (!ticket.offer) return refuse('NotFound', 'The trader has made no offer on this ticket.');

      if (ticket.status === TicketStatus.NEW_OFFER) await reply(wallet, ticket, ticket.offer);
      return succeed(await describeAfresh(wallet, id));
    });
  }

  return {
    async 'POST /api/betslip/acceptTraderOffer'({ Id }, { session }) {
      const answered = await answer(session.user.id, Id, (wallet, ticket, offer) =>
        takeOffer(wallet, replica, ticket, offer),
      );
      wakeClerk();

      const reason = answered.ok && answered.value.DeclineReason;
      return reason
        ? refuse(
            reason,
            `${WHY_DECLINED[reason] ?? 'The bet was declined.'} The stake is back in your balance.`,
          )
        : answered;
    },

    'POST /api/betslip/declineTraderOffer': ({ Id }, { session }) =>
      answer(session.user.id, Id, (wallet, ticket) => declineTicket(wallet, ticket, 'OfferDeclined')),
  } satisfies Partial<Handlers<typeof betslipRoutes>>;
}
