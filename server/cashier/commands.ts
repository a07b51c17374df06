import type { Payment } from '#contract/routes/cashier.ts';
import { succeed } from '#core/outcome.ts';
import { runOnce } from '#server/ledger/requests.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import type { Answer } from '#server/refusal.ts';
import type { Cashier } from './cashier.ts';
import { NO_PROVIDER } from './deposit-checks.ts';
import { describePayment, type StoredPayment } from './payments.ts';
import type { PaymentProvider } from './provider.ts';

/** Runs a payment's command once for its RequestId, under the player's lock. `request` must hold no password. */
export async function runCommand(
  cashier: Cashier,
  userId: number,
  request: { readonly RequestId: string },
  command: (wallet: Wallet, provider: PaymentProvider) => Promise<Answer<StoredPayment>>,
): Promise<Answer<Payment>> {
  const { ledger, provider } = cashier;
  if (!provider) return NO_PROVIDER;

  return ledger
    .withWallet(userId, (wallet) =>
      runOnce(wallet, request.RequestId, ['payment', request], async () => {
        const started = await command(wallet, provider);

        return started.ok ? succeed(describePayment(cashier, started.value)) : started;
      }),
    )
    .finally(cashier.wake);
}
