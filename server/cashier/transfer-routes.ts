// A transfer from the player's external wallet is a payment of status NONE until they confirm it.

import { TransactionStatus, TransferStatus } from '#contract/payments.ts';
import type { cashierRoutes, PendingTransfer } from '#contract/routes/cashier.ts';
import type { RouteOutput } from '#contract/routes/index.ts';
import { UserType } from '#contract/users.ts';
import { formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import type { Session } from '#server/auth/sessions.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { DEMO_CANNOT_PAY } from '#server/ledger/wallet.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { readAmount, usualRange } from './amounts.ts';
import type { Cashier } from './cashier.ts';
import { runCommand } from './commands.ts';
import { mayDeposit, NO_PROVIDER, readBonusCode } from './deposit-checks.ts';
import { refuseField } from './fields.ts';
import { abandonPayment } from './outcomes.ts';
import { EXPIRY_MS } from './payment-clerk.ts';
import {
  addPayment,
  describePayment,
  findPayment,
  movePayment,
  NO_SUCH_PAYMENT,
  paymentsOf,
  type StoredPayment,
} from './payments.ts';

type User = Session['user'];

const NOT_WAITING = refuse('TransferUnavailable', 'This transfer no longer awaits your confirmation.');

export function transferHandlers(cashier: Cashier) {
  const { sql, ledger, provider } = cashier;

  return {
    async 'POST /api/x1/init'(_input, { session: { user } }) {
      if (user.user_type === UserType.DEMO_USER) return DEMO_CANNOT_PAY;

      if (provider && !(await externalWalletOf(cashier, user))) {
        const external_wallet = await provider.linkWallet(user.currency);
        await sql
          .insertInto('payment_profiles')
          .values({ user_id: user.id, external_wallet })
          .onConflict((conflict) =>
            conflict
              .column('user_id')
              .doUpdateSet({ external_wallet })
              .where('payment_profiles.external_wallet', 'is', null),
          )
          .execute();
      }
      return statusOf(cashier, user);
    },

    'GET /api/x1/status': (_input, { session }) => statusOf(cashier, session.user),

    async 'POST /api/x1/transferFunds'({ Amount }, { session: { user } }) {
      if (!provider) return NO_PROVIDER;

      const external = await externalWalletOf(cashier, user);
      if (!external) return refuse('TransferUnavailable', 'Link your X1 wallet first.');

      const amount = readAmount(Amount, user.currency, usualRange(user.currency));
      if (!amount.ok) return amount;
      if (amount.value > (await provider.walletBalance(external)))
        return refuseField('Amount', 'Your X1 wallet holds less than this.');

      return ledger.withWallet(user.id, async (wallet) => {
        const earlier = await openTransfer(wallet, user);
        if (earlier && earlier.status !== TransactionStatus.NONE)
          return refuse('TransferUnavailable', 'Another transfer is under way. Wait for it to end.');

        const allowed = await mayDeposit(wallet, amount.value);
        if (!allowed.ok) return allowed;

        if (earlier) await abandonPayment(wallet, earlier, TransactionStatus.CANCELED, null);
        const transfer = await addPayment(wallet, {
          kind: 'transfer',
          method: 'x1',
          status: TransactionStatus.NONE,
          amount: String(amount.value),
          provider_currency: user.currency,
          provider_amount: String(amount.value),
          details: JSON.stringify({ Wallet: external }),
          due_at: wallet.after(EXPIRY_MS),
        });
        return succeed(describeTransfer(transfer));
      });
    },

    async 'GET /api/x1/pendingTransfer'(_input, { session }) {
      const transfer = await openTransfer(cashier, session.user);

      return succeed({
        Transfer: transfer?.status === TransactionStatus.NONE ? describeTransfer(transfer) : null,
      });
    },

    'POST /api/transfer/confirm': (request, { session: { user } }) =>
      runCommand(cashier, user.id, request, async (wallet) => {
        const transfer = await findPayment(wallet.sql, user.id, request.id);
        if (transfer?.kind !== 'transfer') return NO_SUCH_PAYMENT;
        if (transfer.status !== TransactionStatus.NONE) return NOT_WAITING;

        const allowed = await mayDeposit(wallet, BigInt(transfer.amount));
        if (!allowed.ok) return allowed;

        const bonusCode = await readBonusCode(wallet, request.BonusCode, BigInt(transfer.amount));
        if (!bonusCode.ok) return bonusCode;

        const confirmation = {
          request_id: request.RequestId,
          bonus_code: bonusCode.value,
          due_at: wallet.now,
        };
        return succeed(await movePayment(wallet, transfer, TransactionStatus.PENDING, confirmation));
      }),

    'POST /api/transfer/decline': ({ id }, { session: { user } }) =>
      ledger.withWallet(user.id, async (wallet) => {
        const transfer = await findPayment(wallet.sql, user.id, id);
        if (transfer?.kind !== 'transfer') return NO_SUCH_PAYMENT;
        if (transfer.status !== TransactionStatus.NONE) return NOT_WAITING;

        return succeed(
          describePayment(cashier, await abandonPayment(wallet, transfer, TransactionStatus.CANCELED, null)),
        );
      }),
  } satisfies Partial<Handlers<typeof cashierRoutes>>;
}

async function externalWalletOf({ sql }: Cashier, user: User): Promise<string | null> {
  const profile = sql.selectFrom('payment_profiles').select('external_wallet').where('user_id', '=', user.id);

  return (await profile.executeTakeFirst())?.external_wallet ?? null;
}

function openTransfer({ sql }: Pick<Cashier, 'sql'>, user: User): Promise<StoredPayment | undefined> {
  return paymentsOf(sql, user.id)
    .selectAll()
    .where('kind', '=', 'transfer')
    .where('ended_at', 'is', null)
    .executeTakeFirst();
}

async function statusOf(cashier: Cashier, user: User): Promise<Answer<RouteOutput<'GET /api/x1/status'>>> {
  const { provider } = cashier;
  if (!provider) return succeed({ X1Status: TransferStatus.DISABLED, Balance: null });

  const external = await externalWalletOf(cashier, user);
  const transfer = await openTransfer(cashier, user);
  const Balance = external ? formatAmount(await provider.walletBalance(external), user.currency) : null;
  if (!transfer) return succeed({ X1Status: TransferStatus.NO_TRANSFER, Balance });

  const isWaiting = transfer.status === TransactionStatus.NONE;
  return succeed({
    X1Status: isWaiting ? TransferStatus.TRANSFER_AVAILABLE : TransferStatus.TRANSFER_IN_PROGRESS,
    Balance,
  });
}

function describeTransfer({ id, amount, currency }: StoredPayment): PendingTransfer {
  return { Id: id, DepositAmount: formatAmount(BigInt(amount), currency), DepositCurrency: currency };
}
