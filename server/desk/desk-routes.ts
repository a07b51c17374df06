import type { deskRoutes } from '#contract/routes/desk.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { succeed } from '#core/outcome.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { auditHandlers } from './audit.ts';
import { bonusCodeHandlers } from './bonus-codes.ts';
import type { Desk } from './desk.ts';
import { documentHandlers, waitingDocuments } from './documents.ts';
import { matchHandlers } from './matches.ts';
import { overrideHandlers } from './overrides.ts';
import { countOf } from './paging.ts';
import { playerHandlers } from './players.ts';
import { notePresence } from './presence.ts';
import { reconcile } from './reconciliation.ts';
import { referralHandlers } from './referrals.ts';
import { waitingWithdrawals, withdrawalHandlers } from './withdrawals.ts';

export function deskHandlers(desk: Desk): Handlers<typeof deskRoutes> {
  const { sql, clock } = desk;

  return {
    async 'POST /api/desk/attend'() {
      await notePresence(sql, new Date(clock.now()));

      return succeed({
        Referrals: await countOf(sql.selectFrom('bets').where('status', '=', TicketStatus.PENDING)),
        Withdrawals: await countOf(waitingWithdrawals(sql)),
        Documents: await countOf(waitingDocuments(sql)),
        IsDemo: desk.isDemo,
        WaitMs: desk.trader.staffWaitMs,
      });
    },

    'GET /api/desk/reconciliation': async () => succeed(await reconcile(sql, new Date(clock.now()))),

    ...matchHandlers(desk),
    ...overrideHandlers(desk),
    ...referralHandlers(desk),
    ...withdrawalHandlers(desk),
    ...documentHandlers(desk),
    ...playerHandlers(desk),
    ...bonusCodeHandlers(desk),
    ...auditHandlers(sql),
  };
}
