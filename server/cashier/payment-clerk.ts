// Everything that we ask of the provider starts from a payment's due time, so a restart forgets nothing.

import { TransactionStatus } from '#contract/payments.ts';
import type { Clock } from '#server/clock.ts';
import { waitForStaff } from '#server/desk/presence.ts';
import { type DueWork, startDueWork } from '#server/due-work.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import type { Log } from '#server/log.ts';
import type { Cashier } from './cashier.ts';
import { abandonPayment, approveWithdrawal } from './outcomes.ts';
import { changePayment, movePayment, orderOf, reread, type StoredPayment } from './payments.ts';
import type { PaymentProvider } from './provider.ts';

/** After this, a deposit that the player walked away from no longer counts against their limit. */
export const EXPIRY_MS = 30 * 60_000;
const RETRY_MS = 30_000;
const LOCK_RECHECK_MS = 5 * 60_000;

export function startPaymentClerk(
  cashier: Cashier,
  provider: PaymentProvider,
  clock: Clock,
  log: Log,
): DueWork {
  const { sql } = cashier;

  async function step(): Promise<Date | null | undefined> {
    const payment = await sql
      .selectFrom('payments')
      .selectAll()
      .where('due_at', 'is not', null)
      .orderBy('due_at')
      .limit(1)
      .executeTakeFirst();
    if (!payment || Number(payment.due_at) > clock.now()) return payment?.due_at;

    try {
      await advance(cashier, provider, payment);
    } catch (error) {
      log.error(`Cannot process payment ${payment.id}; trying again later.`, error);
      await sql
        .updateTable('payments')
        .set({ due_at: new Date(clock.now() + RETRY_MS) })
        .where('id', '=', payment.id)
        .where('status', '=', payment.status)
        .execute();
    }
    return payment.due_at;
  }

  return startDueWork('payments', step, clock, log);
}

async function advance(cashier: Cashier, provider: PaymentProvider, listed: StoredPayment): Promise<unknown> {
  // A callback or the player may have moved it on since it was listed.
  const ifUnchanged = (
    work: (wallet: Wallet, payment: StoredPayment) => Promise<unknown>,
  ): Promise<unknown> =>
    cashier.ledger.withWallet(listed.user_id, async (wallet) => {
      const payment = await reread(wallet, listed);
      return payment.status === listed.status && work(wallet, payment);
    });
  const isWithdrawal = listed.kind === 'withdrawal';

  if (listed.status === TransactionStatus.REFUND) {
    await provider.refund(orderOf(listed));
    return ifUnchanged((wallet, payment) => changePayment(wallet, payment, { due_at: null }));
  }
  if (isWithdrawal && listed.status === TransactionStatus.PENDING)
    return ifUnchanged((wallet, payment) => approveUnlessStaffWill(cashier, wallet, payment));

  if (listed.status === (isWithdrawal ? TransactionStatus.PROCESSING : TransactionStatus.PENDING)) {
    const { redirectUrl } = await provider.start(orderOf(listed));
    return ifUnchanged((wallet, payment) =>
      movePayment(wallet, payment, TransactionStatus.PAYMENT_SYSTEM_PROCESSING, {
        redirect_url: redirectUrl,
        // A payout never expires: only the provider knows whether it was sent.
        due_at: isWithdrawal ? null : wallet.after(EXPIRY_MS),
      }),
    );
  }
  if (isWithdrawal || listed.ended_at) throw new Error(`A payment of status ${listed.status} is never due.`);

  return ifUnchanged((wallet, payment) =>
    abandonPayment(wallet, payment, TransactionStatus.NOT_PROCESSED, 'expired'),
  );
}

async function approveUnlessStaffWill(
  { approveAfterMs, staffWaitMs }: Cashier,
  wallet: Wallet,
  payment: StoredPayment,
): Promise<unknown> {
  // It may have been asked for before the site left demo mode.
  if (approveAfterMs === null) return changePayment(wallet, payment, { due_at: null });

  const due_at = wallet.checkMayWithdraw().ok
    ? await waitForStaff(wallet, payment.created_at, staffWaitMs)
    : wallet.after(LOCK_RECHECK_MS);
  return due_at ? changePayment(wallet, payment, { due_at }) : approveWithdrawal(wallet, payment);
}
