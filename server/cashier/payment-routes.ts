import type { cashierRoutes, PaymentMethod } from '#contract/routes/cashier.ts';
import { type Currency, formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { confirmPassword } from '#server/auth/confirm-password.ts';
import { hasDeposited } from '#server/bonuses/claim.ts';
import type { Clock } from '#server/clock.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { withdrawRequest } from '#server/ledger/requests.ts';
import { rangeOf } from './amounts.ts';
import type { Cashier } from './cashier.ts';
import { runCommand } from './commands.ts';
import { currenciesOf, hasAcceptedTerms, startDeposit } from './deposit.ts';
import { DEPOSIT_METHODS, type Method, methodsFor, suitsCurrency, WITHDRAWAL_METHODS } from './methods.ts';
import { describePayment, findPayment, NO_SUCH_PAYMENT, paymentsOf } from './payments.ts';
import type { PaymentProvider } from './provider.ts';
import { cancelWithdrawal, startWithdrawal, withdrawalMethodsFor } from './withdrawal.ts';

export function paymentHandlers(cashier: Cashier, clock: Pick<Clock, 'now'>) {
  const { sql, ledger, provider } = cashier;
  const Provider = provider?.info ?? null;

  return {
    async 'GET /api/content/paymentMethods'(input, { session }) {
      const Currency = session?.user.currency ?? input.Currency ?? 'EUR';
      const describe = (
        methods: readonly Method[],
        minimum: 'minDeposit' | 'minWithdrawal',
      ): PaymentMethod[] =>
        methods.flatMap((method) =>
          provider && suitsCurrency(method, Currency)
            ? describeMethod(provider, method, minimum, Currency)
            : [],
        );

      return succeed({
        Currency,
        DepositMethods: describe(DEPOSIT_METHODS, 'minDeposit'),
        WithdrawMethods: describe(WITHDRAWAL_METHODS, 'minWithdrawal'),
        IsSandbox: Provider?.IsSandbox ?? false,
      });
    },

    async 'GET /api/deposit/methods'(_input, { session: { user } }) {
      return succeed({
        DepositMethods: provider
          ? methodsFor(DEPOSIT_METHODS, user).map((method) =>
              describeMethod(provider, method, 'minDeposit', user.currency),
            )
          : [],
        HasDeposits: await hasDeposited(sql, user.id),
        PaymentTermsAccepted: await hasAcceptedTerms(sql, user.id),
        PreferredMethod: cashier.preferredMethod,
        Provider,
      });
    },

    'POST /api/deposit/create': (request, { session }) =>
      runCommand(cashier, session.user.id, request, (wallet, payee) =>
        startDeposit(wallet, payee, cashier.countries, request),
      ),

    'GET /api/withdraw/methods': async (_input, { session: { user } }) =>
      succeed({
        WithdrawMethods: provider
          ? withdrawalMethodsFor(provider, user).map((method) =>
              describeMethod(provider, method, 'minWithdrawal', user.currency),
            )
          : [],
        Provider,
      }),

    'GET /api/withdraw/banks': async ({ Country, Currency }, { session: { user } }) =>
      succeed({ Banks: provider?.banks(Country ?? user.country ?? '', Currency ?? user.currency) ?? [] }),

    async 'POST /api/withdraw/create'({ Password, ...request }, { session: { user } }) {
      const confirmed = await confirmPassword(sql, user, Password, new Date(clock.now()));
      if (!confirmed.ok) return confirmed;

      return runCommand(cashier, user.id, request, (wallet, payer) =>
        startWithdrawal(wallet, payer, cashier.approveAfterMs, request),
      );
    },

    'POST /api/withdraw/cancel': ({ Id }, { session }) => cancelWithdrawal(cashier, session.user.id, Id),

    async 'GET /api/payments/get'({ Id }, { session }) {
      const payment = await findPayment(sql, session.user.id, Id);

      return payment ? succeed(describePayment(cashier, payment)) : NO_SUCH_PAYMENT;
    },

    'POST /api/payments/withdrawRequest': ({ RequestId }, { session: { user } }) =>
      ledger.withWallet(user.id, async (wallet) => {
        await withdrawRequest(wallet, RequestId);
        const payment = await paymentsOf(wallet.sql, user.id)
          .selectAll()
          .where('request_id', '=', RequestId)
          .executeTakeFirst();

        return succeed({ Payment: payment ? describePayment(cashier, payment) : null });
      }),
  } satisfies Partial<Handlers<typeof cashierRoutes>>;
}

function describeMethod(
  provider: PaymentProvider,
  method: Method,
  minimum: 'minDeposit' | 'minWithdrawal',
  currency: Currency,
): PaymentMethod {
  const { leastMinor, mostMinor } = rangeOf(provider, method, minimum, currency);

  return {
    Key: method.key,
    OriginalValue: method.key,
    PaymentMethodId: method.id,
    Name: method.name,
    Kind: method.kind,
    Fields: method.fields,
    CryptoCurrency: method.coin ?? null,
    Link: method.kind === 'voucher' ? provider.voucherShopUrl(method.key) : null,
    Countries: method.countries ?? null,
    Currencies: currenciesOf(method),
    MinAmount: formatAmount(leastMinor, currency),
    MaxAmount: formatAmount(mostMinor, currency),
  };
}
