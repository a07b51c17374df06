import type { IncomingHttpHeaders } from 'node:http';
import { z } from 'zod';
import { COINS, type Coin, type PaymentCurrency } from '#contract/payments.ts';
import type { ProviderInfo } from '#contract/routes/cashier.ts';
import type { Currency } from '#core/money.ts';
import type { Rational } from '#core/rational.ts';

export const CALLBACK_PATH = '/api/payments/callback';

const name = z.string().regex(/^[\w:.-]{1,128}$/);
const sum = z.string().max(20);

export const providerEvent = z.discriminatedUnion('Type', [
  z.object({
    Type: z.literal('order'),
    Reference: name,
    Status: z.enum(['processing', 'approved', 'declined', 'failed', 'recalled']),
    Amount: sum,
    Currency: z.string().max(10),
    Reason: z.enum(['invalid-voucher', 'insufficient-funds']).optional(),
  }),
  z.object({
    Type: z.literal('coins'),
    TransactionId: name,
    Address: name,
    Tag: name.nullable(),
    Amount: sum,
    Currency: z.enum(Object.keys(COINS) as Coin[]),
    Confirmations: z.int().min(0).max(1_000_000),
  }),
]);
export type ProviderEvent = z.output<typeof providerEvent>;

export interface Order {
  readonly reference: string;
  readonly kind: 'deposit' | 'withdrawal' | 'transfer';
  readonly method: string;
  /** A decimal string. */
  readonly amount: string;
  readonly currency: PaymentCurrency;
  readonly details: Readonly<Partial<Record<string, string>>>;
}

/** Whoever moves money for us. No method that returns a promise is called inside a transaction. */
export interface PaymentProvider {
  readonly info: ProviderInfo;
  /** A second call with the same reference starts nothing. The outcome comes by callback. */
  start(order: Order): Promise<{ readonly redirectUrl: string | null }>;
  /** True if the payout will never be sent, even if its order has yet to arrive. */
  recall(order: Order): Promise<boolean>;
  /** Sends back money that we may not take. A second call sends nothing. */
  refund(order: Order): Promise<void>;
  /** Null unless the provider signed it. */
  readCallback(headers: IncomingHttpHeaders, body: string): { readonly event: unknown } | null;

  /** Such as `Visa 4242`; null if it is not the provider's token. */
  describeCard(token: string): string | null;
  voucherShopUrl(method: string): string;
  banks(country: string, currency: string): readonly { BankCode: string; BankName: string }[];

  /** What one unit of `from` buys of `to`. */
  rate(from: PaymentCurrency, to: PaymentCurrency): Rational;
  newAddress(coin: Coin): Promise<CoinAddress>;
  faucetUrl(coin: Coin, address: CoinAddress): string | null;

  /** Links an external wallet, and gives its id. */
  linkWallet(currency: Currency): Promise<string>;
  walletBalance(id: string): Promise<bigint>;
}

export interface CoinAddress {
  readonly address: string;
  readonly tag: string | null;
}
