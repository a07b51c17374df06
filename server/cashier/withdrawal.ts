import { TransactionStatus } from '#contract/payments.ts';
import type { WithdrawalRequest } from '#contract/routes/cashier.ts';
import type { RouteOutput } from '#contract/routes/index.ts';
import { fail, succeed } from '#core/outcome.ts';
import { forfeitForWithdrawal } from '#server/bonuses/payments.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import type { Answer } from '#server/refusal.ts';
import { rangeOf, readAmount } from './amounts.ts';
import type { Cashier } from './cashier.ts';
import { convert } from './conversion.ts';
import { hasRoomFor } from './deposit-checks.ts';
import { describeAccount, readFields, refuseField } from './fields.ts';
import { findMethod, type Method, methodsFor, type Payer, WITHDRAWAL_METHODS } from './methods.ts';
import { abandonPayment } from './outcomes.ts';
import {
  addPayment,
  describePayment,
  findPayment,
  isCancellable,
  NO_SUCH_PAYMENT,
  orderOf,
  reread,
  type StoredPayment,
} from './payments.ts';
import type { PaymentProvider } from './provider.ts';

/** A local transfer is offered only where the provider reaches some bank. */
export function withdrawalMethodsFor(provider: PaymentProvider, player: Payer): Method[] {
  const hasBanks = provider.banks(player.country ?? '', player.currency).length > 0;

  return methodsFor(WITHDRAWAL_METHODS, player).filter(
    ({ fields }) => hasBanks || !fields.includes('BankAccountNumber'),
  );
}

/** No limit, break or closure stands in its way: only a staff lock, or being a demo account. */
export async function startWithdrawal(
  wallet: Wallet,
  provider: PaymentProvider,
  approveAfterMs: number | null,
  request: Omit<WithdrawalRequest, 'Password'>,
): Promise<Answer<StoredPayment>> {
  const { country, currency } = wallet.player;
  const allowed = wallet.checkMayWithdraw();
  if (!allowed.ok) return allowed;

  const method = findMethod(withdrawalMethodsFor(provider, wallet.player), request.WithdrawMethod);
  if (!method)
    return refuseField('WithdrawMethod', 'This method is not offered for your country and currency.');

  const amount = readAmount(request.Amount, currency, rangeOf(provider, method, 'minWithdrawal', currency));
  if (!amount.ok) return amount;

  const fields = readFields(provider, method, request);
  if (!fields.ok) return fields;

  const details = fields.value;
  if (details.BankAccountNumber) {
    const bank = provider
      .banks(country ?? '', currency)
      .find(({ BankCode }) => BankCode === details.BankCode);
    if (!bank) return refuseField('BankCode', 'Choose a bank from the list.');
    details.BankName = bank.BankName;
  }

  const reserve = { kind: 'withdrawal-reserve', cash: -amount.value, reserved: amount.value } as const;
  const covered = wallet.check(reserve);
  if (!covered.ok) return fail({ ...covered.reason, Field: 'Amount' });

  const room = await hasRoomFor(wallet, 'withdrawal');
  if (!room.ok) return room;

  const forfeited = await forfeitForWithdrawal(wallet, request.Forfeit);
  if (!forfeited.ok) return forfeited;

  const sentIn = method.coin ?? currency;
  const payment = await addPayment(wallet, {
    request_id: request.RequestId,
    kind: 'withdrawal',
    method: method.key,
    status: TransactionStatus.PENDING,
    amount: String(amount.value),
    provider_currency: sentIn,
    provider_amount: String(convert(provider, amount.value, currency, sentIn)),
    details: JSON.stringify(details),
    account: describeAccount(provider, details),
    due_at: approveAfterMs === null ? null : wallet.after(approveAfterMs),
  });
  await wallet.post({ ...reserve, reference: `payment:${payment.id}` });

  return succeed(payment);
}

/** The provider decides a race with the payout: the reserve goes back only once it has promised not to pay. */
export async function cancelWithdrawal(
  cashier: Cashier,
  userId: number,
  id: number,
): Promise<Answer<RouteOutput<'POST /api/withdraw/cancel'>>> {
  const { sql, ledger, provider, canCancelWithdrawals } = cashier;
  const listed = await findPayment(sql, userId, id);
  if (listed?.kind !== 'withdrawal') return NO_SUCH_PAYMENT;

  const isRecalled =
    canCancelWithdrawals && isCancellable(listed) && (await provider?.recall(orderOf(listed)));
  const payment = await ledger.withWallet(userId, async (wallet) => {
    const current = await reread(wallet, listed);
    return isRecalled && !current.ended_at
      ? abandonPayment(wallet, current, TransactionStatus.CANCELED, null)
      : current;
  });

  const HasErrors = payment.status !== TransactionStatus.CANCELED;
  const Message = canCancelWithdrawals
    ? 'This withdrawal has already been processed, and can no longer be cancelled.'
    : 'Withdrawals cannot be cancelled on this site.';
  return succeed({
    HasErrors,
    Errors: HasErrors ? [{ Message }] : [],
    data: describePayment(cashier, payment),
  });
}
