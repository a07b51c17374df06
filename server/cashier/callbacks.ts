// A provider may repeat a callback or send them in any order. The first final word on a payment stands.

import type { FastifyInstance } from 'fastify';
import { COINS, TransactionStatus } from '#contract/payments.ts';
import { succeed } from '#core/outcome.ts';
import { sendRefusal } from '#server/http/handlers.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import type { Log } from '#server/log.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { Cashier } from './cashier.ts';
import { convert, knownSum, parseSum } from './conversion.ts';
import { shorten } from './fields.ts';
import { coinMethod } from './methods.ts';
import { abandonPayment, completePayment } from './outcomes.ts';
import {
  addPayment,
  changePayment,
  movePayment,
  paymentsOf,
  reread,
  type StoredPayment,
} from './payments.ts';
import { CALLBACK_PATH, type PaymentProvider, type ProviderEvent, providerEvent } from './provider.ts';

type OrderEvent = Extract<ProviderEvent, { Type: 'order' }>;
type CoinsEvent = Extract<ProviderEvent, { Type: 'coins' }>;

const TAKEN = succeed(null);
const UNKNOWN = refuse('NotFound', 'No payment or address of ours has this name.');
const MISMATCH = refuse('CallbackMismatch', 'This is not what was ordered, or was reported before.');

export function serveCallbacks(app: FastifyInstance, cashier: Cashier, log: Log): void {
  app.register(async (scope) => {
    // The signature is over the bytes as they were sent.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => done(null, body));

    scope.post<{ Body?: string }>(CALLBACK_PATH, async ({ headers, body = '' }, reply) => {
      const { provider } = cashier;
      const signed = provider?.readCallback(headers, body);
      if (!provider || !signed)
        return sendRefusal(
          reply,
          refuse('InvalidSignature', 'The signature is missing, wrong or too old.').reason,
        );

      const answer = await takeEvent(cashier, provider, signed.event).finally(cashier.wake);
      if (answer.ok) return {};

      log.warn(`The payment provider sent a callback that was refused: ${answer.reason.Message}`);
      return sendRefusal(reply, answer.reason);
    });
  });
}

async function takeEvent(cashier: Cashier, provider: PaymentProvider, sent: unknown): Promise<Answer<null>> {
  const { data: event } = providerEvent.safeParse(sent);
  if (!event) return refuse('InvalidInput', 'This is not a payment event.');

  const { sql, ledger } = cashier;
  if (event.Type === 'order') {
    const payment = await sql
      .selectFrom('payments')
      .select(['id', 'user_id'])
      .where('reference', '=', event.Reference)
      .where('confirmations', 'is', null)
      .executeTakeFirst();

    return payment
      ? ledger.withWallet(payment.user_id, async (wallet) =>
          takeOrder(wallet, await reread(wallet, payment), event),
        )
      : UNKNOWN;
  }

  const owner = await sql
    .selectFrom('crypto_addresses')
    .select(['user_id', 'tag'])
    .where('address', '=', event.Address)
    .where('coin', '=', event.Currency)
    .executeTakeFirst();

  return owner?.tag === event.Tag
    ? ledger.withWallet(owner.user_id, (wallet) => takeCoins(wallet, provider, event))
    : UNKNOWN;
}

function isSameSum({ provider_amount, provider_currency }: StoredPayment, event: ProviderEvent): boolean {
  return (
    event.Currency === provider_currency &&
    parseSum(event.Amount, provider_currency) === BigInt(provider_amount)
  );
}

async function takeOrder(wallet: Wallet, payment: StoredPayment, event: OrderEvent): Promise<Answer<null>> {
  if (!isSameSum(payment, event)) return MISMATCH;

  // We gave up waiting, but the player has paid after all.
  const isLate = payment.reason === 'expired' && payment.request_id !== null && event.Status === 'approved';
  if (payment.ended_at && !isLate) return TAKEN;

  const isUnsent =
    payment.status === TransactionStatus.PENDING_EMP ||
    payment.status === (payment.kind === 'withdrawal' ? TransactionStatus.PENDING : TransactionStatus.NONE);
  if (isUnsent && event.Status !== 'recalled') return MISMATCH;

  // The provider's answer can overtake our own note that it has the order.
  const isOvertaken = !isUnsent && !isLate && payment.status !== TransactionStatus.PAYMENT_SYSTEM_PROCESSING;
  if (isOvertaken && event.Status !== 'processing')
    return takeOrder(
      wallet,
      await movePayment(wallet, payment, TransactionStatus.PAYMENT_SYSTEM_PROCESSING),
      event,
    );

  switch (event.Status) {
    case 'processing':
      await changePayment(wallet, payment, { redirect_url: null });
      break;
    case 'approved':
      await completePayment(wallet, payment);
      break;
    case 'declined':
      await abandonPayment(
        wallet,
        payment,
        TransactionStatus.REJECTED_BY_PAYMENT_SYSTEM,
        event.Reason ?? 'declined',
      );
      break;
    case 'failed':
      await abandonPayment(wallet, payment, TransactionStatus.TRANSACTION_FAILED, 'provider-failed');
      break;
    case 'recalled':
      await abandonPayment(wallet, payment, TransactionStatus.CANCELED, null);
  }
  return TAKEN;
}

/** The first sight of a transaction makes its payment, at the rate of that moment. */
async function takeCoins(
  wallet: Wallet,
  provider: PaymentProvider,
  event: CoinsEvent,
): Promise<Answer<null>> {
  const { Currency: coin, Confirmations } = event;
  const coinsMinor = parseSum(event.Amount, coin);
  if (!coinsMinor) return MISMATCH;

  const reference = `${event.TransactionId}:${event.Address}`;
  const known = await paymentsOf(wallet.sql, wallet.player.id)
    .selectAll()
    .where('reference', '=', reference)
    .executeTakeFirst();
  const payment =
    known ??
    (await addPayment(wallet, {
      reference,
      kind: 'deposit',
      method: coinMethod(coin).key,
      status: TransactionStatus.PAYMENT_SYSTEM_PROCESSING,
      amount: String(convert(provider, coinsMinor, coin, wallet.player.currency)),
      provider_currency: coin,
      provider_amount: String(coinsMinor),
      details: '{}',
      account: shorten(event.Address),
      confirmations: 0,
    }));

  if (!isSameSum(payment, event)) return MISMATCH;
  if (payment.ended_at) return TAKEN;

  if (coinsMinor < knownSum(COINS[coin].minDeposit, coin) || payment.amount === '0') {
    await abandonPayment(wallet, payment, TransactionStatus.NOT_PROCESSED, 'below-minimum');
  } else if (Confirmations > (payment.confirmations ?? 0)) {
    const confirmed = await changePayment(wallet, payment, { confirmations: Confirmations });
    if (Confirmations >= COINS[coin].confirmations) await completePayment(wallet, confirmed);
  }
  return TAKEN;
}
