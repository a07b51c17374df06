import type { Currency } from '#core/money.ts';

export const TransactionStatus = {
  NONE: 0,
  PENDING: 1,
  COMPLETED: 2,
  REJECTED: 3,
  CANCELED: 4,
  REFUND: 5,
  PENDING_EMP: 6,
  DECLINED_EMP: 7,
  REJECTED_EMP: 8,
  PAYMENT_SYSTEM_PROCESSING: 9,
  REJECTED_BY_PAYMENT_SYSTEM: 11,
  NOT_PROCESSED: 12,
  PROCESSING_ERROR: 13,
  ADMIN_APPROVED: 14,
  PROCESSING: 15,
  TRANSACTION_FAILED: 16,
} as const;
export type TransactionStatus = (typeof TransactionStatus)[keyof typeof TransactionStatus];

export type StatusGroup = 'pending' | 'completed' | 'rejected' | 'canceled' | 'refund';

export const STATUS_GROUPS: Readonly<Record<TransactionStatus, StatusGroup>> = {
  [TransactionStatus.NONE]: 'pending',
  [TransactionStatus.PENDING]: 'pending',
  [TransactionStatus.PENDING_EMP]: 'pending',
  [TransactionStatus.ADMIN_APPROVED]: 'pending',
  [TransactionStatus.PROCESSING]: 'pending',
  [TransactionStatus.PAYMENT_SYSTEM_PROCESSING]: 'pending',
  [TransactionStatus.COMPLETED]: 'completed',
  [TransactionStatus.REJECTED]: 'rejected',
  [TransactionStatus.DECLINED_EMP]: 'rejected',
  [TransactionStatus.REJECTED_EMP]: 'rejected',
  [TransactionStatus.REJECTED_BY_PAYMENT_SYSTEM]: 'rejected',
  [TransactionStatus.CANCELED]: 'canceled',
  [TransactionStatus.NOT_PROCESSED]: 'canceled',
  [TransactionStatus.PROCESSING_ERROR]: 'canceled',
  [TransactionStatus.TRANSACTION_FAILED]: 'canceled',
  [TransactionStatus.REFUND]: 'refund',
};

/** The state of the player's external wallet. */
export const TransferStatus = {
  NO_TRANSFER: 0,
  TRANSFER_AVAILABLE: 1,
  TRANSFER_IN_PROGRESS: 2,
  DISABLED: 3,
} as const;

export const StatementType = { DEPOSIT: 1, WITHDRAWAL: 2, TRANSFER: 3 } as const;
export type StatementType = (typeof StatementType)[keyof typeof StatementType];

/** Why a payment did not complete. */
export type PaymentReason =
  | 'declined'
  | 'rejected'
  | 'expired'
  | 'provider-failed'
  | 'invalid-voucher'
  | 'insufficient-funds'
  | 'below-minimum'
  | 'not-allowed';

/** What money may arrive or leave in. No account is kept in mETH. */
export type PaymentCurrency = Currency | 'mETH';

export type Blockchain = 'Bitcoin' | 'Ethereum' | 'Litecoin' | 'Bitcoin Cash' | 'Dogecoin' | 'Neo' | 'Tron';

interface CoinTerms {
  readonly blockchain: Blockchain;
  readonly minDeposit: string;
  readonly minWithdrawal: string;
  readonly confirmations: number;
}

/** In the order that lists show them. */
export const COINS = {
  BTC: { blockchain: 'Bitcoin', minDeposit: '0.0002', minWithdrawal: '0.0002', confirmations: 2 },
  ETH: { blockchain: 'Ethereum', minDeposit: '0.01', minWithdrawal: '0.01', confirmations: 3 },
  USDTE: { blockchain: 'Ethereum', minDeposit: '0.01', minWithdrawal: '0.01', confirmations: 3 },
  USDTT: { blockchain: 'Tron', minDeposit: '0.01', minWithdrawal: '0.01', confirmations: 3 },
  LTC: { blockchain: 'Litecoin', minDeposit: '0.01', minWithdrawal: '0.01', confirmations: 3 },
  BCH: { blockchain: 'Bitcoin Cash', minDeposit: '0.001', minWithdrawal: '0.001', confirmations: 3 },
  DOGE: { blockchain: 'Dogecoin', minDeposit: '1', minWithdrawal: '1', confirmations: 3 },
  NEO: { blockchain: 'Neo', minDeposit: '1', minWithdrawal: '1', confirmations: 1 },
  mETH: { blockchain: 'Ethereum', minDeposit: '10', minWithdrawal: '1', confirmations: 3 },
} as const satisfies Partial<Record<PaymentCurrency, CoinTerms>>;

export type Coin = keyof typeof COINS;

export function isCoin(code: string): code is Coin {
  return Object.hasOwn(COINS, code);
}

/** Such a player is offered crypto methods only. */
export function isCryptoCurrency(currency: Currency): boolean {
  return currency === 'mBTC' || isCoin(currency);
}

/** The coin whose method is offered first to an account in this currency. */
export function coinOf(currency: Currency): Coin | null {
  if (currency === 'mBTC') return 'BTC';

  return isCoin(currency) ? currency : null;
}

/** What a method asks for. The page sends a card's fields to the provider, and its token to us. */
export type PaymentField =
  | 'Amount'
  | 'Country'
  | 'Currency'
  | 'CardCountry'
  | 'AccountHolderLastName'
  | 'CardToken'
  | 'PostalCode'
  | 'NetellerEmail'
  | 'VoucherCode'
  | 'PaparaAccountNumber'
  | 'AccountName'
  | 'IBAN'
  | 'BankAccountNumber'
  | 'BankCode'
  | 'BankName'
  | 'BitcoinAddress'
  | 'BlockchainAddress'
  | 'BlockchainTag';
