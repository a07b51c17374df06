import { COINS, type Coin } from '#contract/payments.ts';
import type { CryptoWallet, cashierRoutes } from '#contract/routes/cashier.ts';
import { type Currency, formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import type { Session } from '#server/auth/sessions.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { Cashier } from './cashier.ts';
import { convert, knownSum } from './conversion.ts';
import { mayDeposit, NO_PROVIDER } from './deposit-checks.ts';
import { DEPOSIT_COINS } from './methods.ts';
import type { PaymentProvider } from './provider.ts';

/** A rate is quoted for enough of the coin to show four digits. */
const LEAST_QUOTE_MINOR = 1000n;

export function coinHandlers(cashier: Cashier) {
  const { provider } = cashier;

  return {
    async 'POST /api/blockchain/registerAddress'({ CryptoCurrency }, { session: { user } }) {
      const coin = DEPOSIT_COINS.find((known) => known === CryptoCurrency.trim().toUpperCase());
      if (!coin) return refuse('InvalidInput', `Unknown crypto currency: ${CryptoCurrency}`);

      const wallets = await openWallets(cashier, user, [coin]);
      if (!wallets.ok) return wallets;

      const [wallet] = wallets.value;
      if (!wallet) throw new Error(`The ${coin} address of user ${user.id} is gone.`);
      return succeed(wallet);
    },

    'GET /api/blockchain/addresses': async (_input, { session }) =>
      succeed({ BlockchainAddresses: await walletsOf(cashier, session.user) }),

    async 'POST /api/blockchain/allInOneSubaddresses'(_input, { session }) {
      const wallets = await openWallets(cashier, session.user, DEPOSIT_COINS);

      return wallets.ok ? succeed({ BlockchainInfos: wallets.value }) : wallets;
    },

    'GET /api/blockchain/pairs': async (_input, { session: { user } }) =>
      succeed({
        Pairs: provider
          ? (Object.keys(COINS) as Coin[]).map((coin) => quote(provider, coin, user.currency))
          : [],
      }),
  } satisfies Partial<Handlers<typeof cashierRoutes>>;
}

/** Makes the addresses that are missing. A player who may not deposit is shown none. */
async function openWallets(
  cashier: Cashier,
  user: Session['user'],
  coins: readonly Coin[],
): Promise<Answer<CryptoWallet[]>> {
  const { sql, ledger, provider } = cashier;
  if (!provider) return NO_PROVIDER;

  const allowed = await ledger.withWallet(user.id, (wallet) => mayDeposit(wallet, 1n));
  if (!allowed.ok) return allowed;

  const known = (await walletsOf(cashier, user)).map((wallet) => wallet.CryptoCurrency);
  for (const coin of coins.filter((wanted) => !known.includes(wanted))) {
    await sql
      .insertInto('crypto_addresses')
      .values({ user_id: user.id, coin, ...(await provider.newAddress(coin)) })
      .onConflict((conflict) => conflict.columns(['user_id', 'coin']).doNothing())
      .execute();
  }
  return succeed((await walletsOf(cashier, user)).filter((wallet) => coins.includes(wallet.CryptoCurrency)));
}

async function walletsOf({ sql, provider }: Cashier, user: Session['user']): Promise<CryptoWallet[]> {
  if (!provider) return [];

  const rows = await sql.selectFrom('crypto_addresses').selectAll().where('user_id', '=', user.id).execute();
  return DEPOSIT_COINS.flatMap((coin) => rows.filter((row) => row.coin === coin)).map((row) => ({
    ...quote(provider, row.coin, user.currency),
    Blockchain: COINS[row.coin].blockchain,
    BlockchainAddress: row.address,
    BlockchainTag: row.tag,
    MinAmount: COINS[row.coin].minDeposit,
    FaucetUrl: provider.faucetUrl(row.coin, row),
  }));
}

function quote(
  provider: PaymentProvider,
  coin: Coin,
  currency: Currency,
): Pick<CryptoWallet, 'CryptoCurrency' | 'Currency' | 'RateFrom' | 'RateTo'> {
  const worth = (units: string): bigint => convert(provider, knownSum(units, coin), coin, currency);
  const RateFrom =
    ['1', '100'].find((units) => coin === currency || worth(units) >= LEAST_QUOTE_MINOR) ?? '10000';

  return {
    CryptoCurrency: coin,
    Currency: currency,
    RateFrom,
    RateTo: formatAmount(worth(RateFrom), currency),
  };
}
