import type { AuditAction } from '#contract/desk.ts';
import { TransactionStatus } from '#contract/payments.ts';
import type { deskRoutes } from '#contract/routes/desk.ts';
import { formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { abandonPayment, approveWithdrawal } from '#server/cashier/outcomes.ts';
import { changePayment, movePayment, reread, type StoredPayment } from '#server/cashier/payments.ts';
import type { Sql } from '#server/database/database.ts';
import type { Handlers } from '#server/http/handlers.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { sendMessage } from '#server/messages/send-message.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { writeAudit } from './audit.ts';
import { ALREADY_DECIDED, type Desk, decideFor } from './desk.ts';
import { countOf, pageOf } from './paging.ts';
import { withApplicants } from './people.ts';

const { PENDING, PENDING_EMP, REJECTED, REJECTED_EMP } = TransactionStatus;
const WAITING: readonly TransactionStatus[] = [PENDING, PENDING_EMP];

export function waitingWithdrawals(sql: Sql) {
  return sql
    .selectFrom('payments')
    .where('ended_at', 'is', null)
    .where('kind', '=', 'withdrawal')
    .where('status', 'in', WAITING);
}

export function withdrawalHandlers(desk: Desk) {
  const { sql } = desk;

  function answer(
    staffId: number,
    { Id, Reason }: { readonly Id: number; readonly Reason?: string },
    action: AuditAction,
    reply: (wallet: Wallet, payment: StoredPayment) => Promise<Answer<unknown>>,
  ): Promise<Answer<Record<string, never>>> {
    return decideFor(desk, staffId, 'payments', Id, async (wallet) => {
      const payment = await reread(wallet, { id: Id });
      if (payment.kind !== 'withdrawal') return refuse('NotFound', `There is no withdrawal ${Id}.`);
      if (!WAITING.includes(payment.status)) return ALREADY_DECIDED;

      const replied = await reply(wallet, payment);
      if (!replied.ok) return replied;

      await writeAudit(wallet, staffId, action, { Id: String(Id), Amount: sumOf(payment), Reason });
      return succeed({});
    });
  }

  return {
    async 'GET /api/desk/withdrawals'(page) {
      const rows = await pageOf(waitingWithdrawals(sql).selectAll().orderBy('id'), page);

      const Items = (await withApplicants(sql, rows)).map(([payment, Player]) => {
        const { CardToken, ...Details } = payment.details;

        return {
          Id: payment.id,
          Player,
          StatusID: payment.status,
          Method: payment.method,
          Amount: formatAmount(BigInt(payment.amount), payment.currency),
          Currency: payment.currency,
          Account: payment.account,
          Details,
          StaffNote: payment.staff_note,
          CreatedDate: payment.created_at.toISOString(),
        };
      });
      return succeed({ ...page, TotalRecords: await countOf(waitingWithdrawals(sql)), Items });
    },

    'POST /api/desk/withdrawals/approve': (input, { session }) =>
      answer(session.user.id, input, 'withdrawal-approved', async (wallet, payment) => {
        const allowed = wallet.checkMayWithdraw();

        return allowed.ok ? succeed(await approveWithdrawal(wallet, payment)) : allowed;
      }),

    'POST /api/desk/withdrawals/hold': (input, { session }) =>
      answer(session.user.id, input, 'withdrawal-held', async (wallet, payment) => {
        if (payment.status === PENDING_EMP) return ALREADY_DECIDED;

        const message = {
          subject: 'Your withdrawal is under review',
          body: `Your withdrawal #${payment.id} of ${sumOf(payment)} is under review. ${input.Reason}`,
        };
        await sendMessage(wallet.sql, wallet.player.id, message, wallet.now);
        return succeed(await movePayment(wallet, payment, PENDING_EMP, { staff_note: input.Reason }));
      }),

    'POST /api/desk/withdrawals/reject': (input, { session }) =>
      answer(session.user.id, input, 'withdrawal-rejected', async (wallet, payment) => {
        const noted = await changePayment(wallet, payment, { staff_note: input.Reason });
        const status = payment.status === PENDING ? REJECTED : REJECTED_EMP;

        return succeed(await abandonPayment(wallet, noted, status, 'rejected'));
      }),
  } satisfies Partial<Handlers<typeof deskRoutes>>;
}

function sumOf({ amount, currency }: StoredPayment): string {
  return `${formatAmount(BigInt(amount), currency)} ${currency}`;
}
