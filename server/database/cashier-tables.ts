import type { Generated } from 'kysely';
import type {
  Coin,
  PaymentCurrency,
  PaymentField,
  PaymentReason,
  TransactionStatus,
} from '#contract/payments.ts';
import type { Currency } from '#core/money.ts';
import type { Json, Minor } from './columns.ts';

export interface CashierTables {
  payments: {
    id: Generated<number>;
    user_id: number;
    /** Null for coins, which arrive unasked, and for a transfer until it is confirmed. */
    request_id: string | null;
    /** The name that we and the provider both know it by. */
    reference: string;
    kind: 'deposit' | 'withdrawal' | 'transfer';
    method: string;
    status: TransactionStatus;
    currency: Currency;
    amount: Minor;
    provider_currency: PaymentCurrency;
    provider_amount: Minor;
    /** The method's fields, for the provider. A card is only ever its token. */
    details: Json<Partial<Record<PaymentField | 'Wallet', string>>>;
    account: string | null;
    bonus_code: string | null;
    redirect_url: string | null;
    confirmations: number | null;
    reason: PaymentReason | null;
    staff_note: string | null;
    timeline: Json<{ StatusID: TransactionStatus; Date: string }[]>;
    created_at: Date;
    ended_at: Date | null;
    due_at: Date | null;
  };
  payment_profiles: {
    user_id: number;
    has_accepted_terms: Generated<boolean>;
    external_wallet: string | null;
  };
  crypto_addresses: { user_id: number; coin: Coin; address: string; tag: string | null };
  sandbox_orders: {
    reference: string;
    /** `hosted` waits for the player, and `queued` for its callback's time. */
    state: 'hosted' | 'queued' | 'done' | 'recalled' | 'refunded';
    method: string;
    amount: string;
    currency: PaymentCurrency;
    voucher: string | null;
    /** The wallet that paid for it. */
    wallet: string | null;
  };
  sandbox_callbacks: {
    id: Generated<number>;
    reference: string;
    body: string;
    attempts: Generated<number>;
    due_at: Date;
  };
  sandbox_wallets: { id: string; balance: Minor };
  statement_entries: {
    user_id: number;
    transaction_id: number;
    posted_at: Date;
    kind: string;
    amount: Minor;
    balance_after: Minor;
    kind_count: number;
    kind_sum: Minor;
    bonus_amount: Minor;
    bonus_balance_after: Minor;
  };
}
