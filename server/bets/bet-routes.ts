import type { betslipRoutes } from '#contract/routes/betslip.ts';
import type { RouteOutput } from '#contract/routes/index.ts';
import { formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import type { Sql } from '#server/database/database.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { runOnce, withdrawRequest } from '#server/ledger/requests.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { Sportsbook } from '#server/sportsbook.ts';
import { describeTickets } from '#server/tickets/describe.ts';
import { ticketsOfRequest } from '#server/tickets/store.ts';
import { usableFreeBets } from './free-bets.ts';
import { findMaxBet } from './max-bet.ts';
import { placeBet } from './place-bet.ts';

export function betHandlers(sportsbook: Sportsbook, wakeClerk: () => void) {
  const { sql, ledger } = sportsbook;

  return {
    'POST /api/betslip/placeBet': (request, { session: { user } }) =>
      ledger
        .withWallet(user.id, (wallet) =>
          runOnce(wallet, request.RequestId, ['placeBet', request], async () => {
            const placed = await placeBet(wallet, sportsbook, request);

            return placed.ok ? receiptOf(wallet.sql, user.id, request.RequestId) : placed;
          }),
        )
        .finally(wakeClerk),

    'GET /api/betslip/status': ({ RequestId }, { session }) => receiptOf(sql, session.user.id, RequestId),

    'POST /api/betslip/withdrawRequest': ({ RequestId }, { session: { user } }) =>
      ledger.withWallet(user.id, async (wallet) => {
        await withdrawRequest(wallet, RequestId);
        const receipt = await receiptOf(wallet.sql, user.id, RequestId);

        return succeed({ Tickets: receipt.ok ? receipt.value.Tickets : [] });
      }),

    async 'POST /api/betslip/getMaxBet'({ Size, ...request }, { session: { user } }) {
      const most = await ledger.withWallet(user.id, (wallet) =>
        findMaxBet(wallet, sportsbook, request, Size),
      );

      return most.ok ? succeed({ MaxStake: formatAmount(most.value, user.currency) }) : most;
    },

    async 'POST /api/betslip/setOddsChangePolicy'({ OddsChangePolicy }, { session: { user } }) {
      await sql
        .updateTable('users')
        .set({ odds_change_policy: OddsChangePolicy })
        .where('id', '=', user.id)
        .execute();

      return succeed({});
    },

    async 'GET /api/bonus/freeBets'(_input, { session: { user } }) {
      const tokens = await usableFreeBets(sql, user.id, ledger.now());

      return succeed({
        FreeBets: tokens.map(({ id, amount, expires_at }) => ({
          ID: id,
          Amount: formatAmount(BigInt(amount), user.currency),
          ExpiresAt: expires_at?.toISOString() ?? null,
        })),
      });
    },
  } satisfies Partial<Handlers<typeof betslipRoutes>>;
}

async function receiptOf(
  sql: Sql,
  userId: number,
  requestId: string,
): Promise<Answer<RouteOutput<'GET /api/betslip/status'>>> {
  const Tickets = await describeTickets(sql, await ticketsOfRequest(sql, userId, requestId));
  const [first] = Tickets;

  return first
    ? succeed({ Id: first.Id, Status: first.Status, Tickets })
    : refuse('NotFound', 'No bet has this RequestId.');
}
