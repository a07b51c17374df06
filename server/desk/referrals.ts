import type { AuditAction } from '#contract/desk.ts';
import type { deskRoutes } from '#contract/routes/desk.ts';
import type { Ticket } from '#contract/routes/tickets.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { succeed } from '#core/outcome.ts';
import { formatPrice } from '#core/price.ts';
import { findOpenOdd } from '#server/bets/live-price.ts';
import type { Handlers } from '#server/http/handlers.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import type { Answer } from '#server/refusal.ts';
import { describeAfresh, describeTickets } from '#server/tickets/describe.ts';
import { findTicket, type StoredTicket, withLegs } from '#server/tickets/store.ts';
import { acceptAsAsked, decline, offerOwnTerms } from '#server/trader/staff-answers.ts';
import { writeAudit } from './audit.ts';
import { ALREADY_DECIDED, type Desk, decideFor } from './desk.ts';
import { countOf, pageOf } from './paging.ts';
import { withApplicants } from './people.ts';

type Reply = (wallet: Wallet, ticket: StoredTicket) => Promise<Answer<null>>;

export function referralHandlers(desk: Desk) {
  const { sql, replica, trader } = desk;

  function answer(staffId: number, id: number, reply: Reply): Promise<Answer<Ticket>> {
    return decideFor(desk, staffId, 'bets', id, async (wallet) => {
      const referred = await findTicket(wallet.sql, wallet.player.id, id);
      if (referred?.status !== TicketStatus.PENDING) return ALREADY_DECIDED;

      const replied = await reply(wallet, referred);
      if (!replied.ok) return replied;

      const ticket = await describeAfresh(wallet, id);
      await writeAudit(wallet, staffId, actionOf(ticket), {
        Id: String(id),
        Amount: `${(ticket.Offer ?? ticket).Stake} ${ticket.Currency}`,
        Price: ticket.Offer?.Value ?? undefined,
        Reason: ticket.DeclineReason === 'TraderDeclined' ? undefined : (ticket.DeclineReason ?? undefined),
      });
      return succeed(ticket);
    }).finally(desk.wakeClerk);
  }

  function priceNow(oddId: number): string | null {
    const open = findOpenOdd(replica, oddId);

    return open.ok ? formatPrice(open.value.odd.Value) : null;
  }

  return {
    async 'GET /api/desk/referrals'(page) {
      const waiting = sql
        .selectFrom('bets')
        .where('status', 'in', [TicketStatus.PENDING, TicketStatus.NEW_OFFER]);
      const stored = await withLegs(sql, await pageOf(waiting.selectAll().orderBy('id'), page));
      const tickets = await describeTickets(sql, stored);

      const Items = (await withApplicants(sql, stored)).flatMap(([{ id, legs, placed_at }, Player]) =>
        tickets
          .filter(({ Id }) => Id === id)
          .map((Ticket) => ({
            Player,
            Ticket,
            Prices: legs.map((leg) => priceNow(leg.odd_id)),
            AnswerBy: new Date(
              placed_at.getTime() + Math.max(trader.staffWaitMs, trader.answerMs),
            ).toISOString(),
          })),
      );
      return succeed({ ...page, TotalRecords: await countOf(waiting), Items });
    },

    'POST /api/desk/referrals/accept': ({ Id }, { session }) =>
      answer(session.user.id, Id, (wallet, ticket) => acceptAsAsked(wallet, replica, ticket)),

    'POST /api/desk/referrals/decline': ({ Id }, { session }) =>
      answer(session.user.id, Id, (wallet, ticket) => decline(wallet, ticket, 'TraderDeclined')),

    'POST /api/desk/referrals/offer': ({ Id, ...terms }, { session }) =>
      answer(session.user.id, Id, (wallet, ticket) => offerOwnTerms(wallet, desk, ticket, terms)),
  } satisfies Partial<Handlers<typeof deskRoutes>>;
}

/** What became of the ticket, which is a decline if it could no longer stand. */
function actionOf({ Status }: Ticket): AuditAction {
  if (Status === TicketStatus.DECLINED) return 'bet-declined';

  return Status === TicketStatus.NEW_OFFER ? 'bet-offered' : 'bet-accepted';
}
