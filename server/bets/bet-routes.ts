import type { betRoutes } from '#contract/routes/bets.ts';
import { succeed } from '#core/outcome.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { runOnce, withdrawRequest } from '#server/ledger/requests.ts';
import { refuse } from '#server/refusal.ts';
import type { BetClerk, ClerkServices } from './bet-clerk.ts';
import { placeBet } from './place-bet.ts';
import type { BettingRules } from './terms.ts';
import { listTickets, ticketOfRequest } from './tickets.ts';

export function betHandlers(
  { sql, ledger, replica }: ClerkServices,
  clerk: BetClerk,
  rules: BettingRules,
): Handlers<typeof betRoutes> {
  return {
    async 'POST /api/betslip/placeBet'(request, { session }) {
      const answer = await ledger.withWallet(session.user.id, (wallet) =>
        runOnce(wallet, request.RequestId, ['placeBet', request], () =>
          placeBet(wallet, replica, rules, request),
        ),
      );

      clerk.wake();
      return answer;
    },

    async 'GET /api/betslip/status'({ RequestId }, { session }) {
      const ticket = await ticketOfRequest(sql, session.user.id, RequestId);

      return ticket ? succeed(ticket) : refuse('NotFound', 'No bet has this RequestId.');
    },

    'POST /api/betslip/withdrawRequest': ({ RequestId }, { session }) =>
      ledger.withWallet(session.user.id, async (wallet) => {
        await withdrawRequest(wallet, RequestId);
        return succeed({ Ticket: await ticketOfRequest(wallet.sql, session.user.id, RequestId) });
      }),

    'GET /api/bets/open': async (page, { session }) =>
      succeed(await listTickets(sql, session.user.id, 'open', page)),

    'GET /api/bets/settled': async (page, { session }) =>
      succeed(await listTickets(sql, session.user.id, 'settled', page)),
  };
}
