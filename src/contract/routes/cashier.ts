import { z } from 'zod';
import {
  type Blockchain,
  type Coin,
  type PaymentCurrency,
  type PaymentField,
  type PaymentReason,
  StatementType,
  TransactionStatus,
  TransferStatus,
} from '#contract/payments.ts';
import type { Currency } from '#core/money.ts';
import { amount, id, nothing, type Routes, requestId, typed } from './route.ts';

/** Each field's own rule gives a better message than a schema could. */
const text = z.string().max(256).optional();
const code = z.string().max(40);

export const payment = z.object({
  Id: id,
  StatementTypeID: z.enum(StatementType),
  StatusID: z.enum(TransactionStatus),
  /** The method's key. */
  Method: z.string(),
  Amount: amount,
  Currency: typed<Currency>(),
  /** What the provider takes or sends. */
  ProviderAmount: amount,
  ProviderCurrency: typed<PaymentCurrency>(),
  /** The card, account or address, shortened. */
  Account: z.string().nullable(),
  /** The provider's page, while the player has something to do there. */
  RedirectUrl: z.string().nullable(),
  Confirmations: z.object({ Seen: z.int(), Needed: z.int() }).nullable(),
  Reason: typed<PaymentReason>().nullable(),
  /** Why staff hold or rejected a withdrawal. */
  StaffNote: z.string().nullable(),
  CanCancel: z.boolean(),
  /** Oldest first. */
  Timeline: z.array(z.object({ StatusID: z.enum(TransactionStatus), Date: z.iso.datetime() })),
  CreatedDate: z.iso.datetime(),
  /** When it ended, in whatever way. */
  CompletedDate: z.iso.datetime().nullable(),
});
export type Payment = z.output<typeof payment>;

const method = z.object({
  Key: z.string(),
  OriginalValue: z.string(),
  PaymentMethodId: z.int(),
  Name: z.string(),
  Kind: z.enum(['card', 'wallet', 'voucher', 'bank', 'coin', 'all-coins']),
  Fields: typed<readonly PaymentField[]>(),
  CryptoCurrency: typed<Coin>().nullable(),
  /** Where to get a voucher. */
  Link: z.string().nullable(),
  /** Null where it is offered everywhere. */
  Countries: typed<readonly string[]>().nullable(),
  /** What it can be paid in, if it asks. */
  Currencies: typed<readonly Currency[]>(),
  /** In the account's currency. */
  MinAmount: amount,
  MaxAmount: amount,
});
export type PaymentMethod = z.output<typeof method>;

/** Null if the site has no payment provider. Addresses without a host are on the API's origin. */
const provider = z
  .object({
    IsSandbox: z.boolean(),
    TokenizeUrl: z.string(),
    TestCards: typed<readonly { Number: string; Outcome: 'approve' | 'decline' | 'delay' | 'repeat' }[]>(),
  })
  .nullable();
export type ProviderInfo = NonNullable<z.output<typeof provider>>;

const cryptoWallet = z.object({
  Currency: typed<Currency>(),
  CryptoCurrency: typed<Coin>(),
  Blockchain: typed<Blockchain>(),
  BlockchainAddress: z.string(),
  BlockchainTag: z.string().nullable(),
  /** `RateFrom` of the coin buys `RateTo` of the account's currency. */
  RateFrom: amount,
  RateTo: amount,
  MinAmount: amount,
  /** A sandbox's page that sends test coins to the address. */
  FaucetUrl: z.string().nullable(),
});
export type CryptoWallet = z.output<typeof cryptoWallet>;

const depositRequest = z.object({
  RequestId: requestId,
  /** The method's key. */
  PaymentMethod: code,
  Amount: amount.optional(),
  AgreeWithDepositTerms: z.boolean().optional(),
  BonusCode: text,
  Country: text,
  Currency: text,
  CardCountry: text,
  AccountHolderLastName: text,
  CardToken: text,
  PostalCode: text,
  NetellerEmail: text,
  VoucherCode: text,
  PaparaAccountNumber: text,
});
export type DepositRequest = z.output<typeof depositRequest>;

const withdrawalRequest = z.object({
  RequestId: requestId,
  WithdrawMethod: code,
  Amount: amount.optional(),
  Password: z.string().max(256),
  /** The bonus money that the player agrees to lose. */
  Forfeit: amount.optional(),
  CardToken: text,
  AccountName: text,
  IBAN: text,
  BankAccountNumber: text,
  BankCode: text,
  BankName: text,
  BitcoinAddress: text,
  BlockchainAddress: text,
  BlockchainTag: text,
});
export type WithdrawalRequest = z.output<typeof withdrawalRequest>;

const transfer = z.object({ Id: id, DepositAmount: amount, DepositCurrency: typed<Currency>() });
export type PendingTransfer = z.output<typeof transfer>;

/** `Balance` is the external wallet's, and null until it is linked. */
const x1Status = z.object({ X1Status: z.enum(TransferStatus), Balance: amount.nullable() });

export const cashierRoutes = {
  'GET /api/deposit/methods': {
    summary: "The deposit methods for the player's country and currency, in the order to offer them.",
    access: 'signed-in',
    input: nothing,
    output: z.object({
      DepositMethods: z.array(method),
      HasDeposits: z.boolean(),
      PaymentTermsAccepted: z.boolean(),
      /** The key of the method to choose first, if the operator names one. */
      PreferredMethod: z.string().nullable(),
      Provider: provider,
    }),
  },
  'POST /api/deposit/create': {
    summary: 'Starts a deposit, once for each RequestId.',
    access: 'signed-in',
    input: depositRequest,
    output: payment,
  },
  'POST /api/blockchain/registerAddress': {
    summary: "The player's deposit address for a coin, made at the first call.",
    access: 'signed-in',
    input: z.object({ CryptoCurrency: code }),
    output: cryptoWallet,
  },
  'GET /api/blockchain/addresses': {
    summary: 'The deposit addresses that the player has.',
    access: 'signed-in',
    input: nothing,
    output: z.object({ BlockchainAddresses: z.array(cryptoWallet) }),
  },
  'POST /api/blockchain/allInOneSubaddresses': {
    summary: 'A deposit address for every coin.',
    access: 'signed-in',
    input: nothing,
    output: z.object({ BlockchainInfos: z.array(cryptoWallet) }),
  },
  'GET /api/blockchain/pairs': {
    summary: "What each coin is worth in the account's currency.",
    access: 'signed-in',
    input: nothing,
    output: z.object({
      Pairs: z.array(
        cryptoWallet.pick({ CryptoCurrency: true, Currency: true, RateFrom: true, RateTo: true }),
      ),
    }),
  },
  'GET /api/withdraw/methods': {
    summary: "The withdrawal methods for the player's country and currency.",
    access: 'signed-in',
    input: nothing,
    output: z.object({ WithdrawMethods: z.array(method), Provider: provider }),
  },
  'GET /api/withdraw/banks': {
    summary: "The banks that a local transfer reaches; by default in the player's country and currency.",
    access: 'signed-in',
    input: z.object({ Country: code.toUpperCase().optional(), Currency: code.toUpperCase().optional() }),
    output: z.object({ Banks: typed<readonly { BankCode: string; BankName: string }[]>() }),
  },
  'POST /api/withdraw/create': {
    summary: 'Reserves the amount and starts a withdrawal, once for each RequestId.',
    access: 'signed-in',
    input: withdrawalRequest,
    output: payment,
  },
  'POST /api/withdraw/cancel': {
    summary: 'Cancels a withdrawal that has not been paid, and gives the amount back.',
    access: 'signed-in',
    input: z.object({ Id: id }),
    output: z.object({
      HasErrors: z.boolean(),
      Errors: z.array(z.object({ Message: z.string() })),
      data: payment,
    }),
  },
  'GET /api/payments/get': {
    summary: 'One deposit, withdrawal or transfer.',
    access: 'signed-in',
    input: z.object({ Id: z.coerce.number<number>().pipe(id) }),
    output: payment,
  },
  'POST /api/payments/withdrawRequest': {
    summary: 'Gives the payment of a RequestId, or makes sure that it never has one.',
    access: 'signed-in',
    input: z.object({ RequestId: requestId }),
    output: z.object({ Payment: payment.nullable() }),
  },
  'POST /api/x1/init': {
    summary: "Links the player's X1 wallet.",
    access: 'signed-in',
    input: nothing,
    output: x1Status,
  },
  'GET /api/x1/status': {
    summary: 'Whether a transfer from the X1 wallet awaits confirmation or is under way.',
    access: 'signed-in',
    input: nothing,
    output: x1Status,
  },
  'POST /api/x1/transferFunds': {
    summary: 'Prepares a transfer from the X1 wallet, in place of any earlier one. No money moves yet.',
    access: 'signed-in',
    input: z.object({ Amount: amount }),
    output: transfer,
  },
  'GET /api/x1/pendingTransfer': {
    summary: 'The transfer that awaits confirmation.',
    access: 'signed-in',
    input: nothing,
    output: z.object({ Transfer: transfer.nullable() }),
  },
  'POST /api/transfer/confirm': {
    summary: 'Confirms a transfer, once for each RequestId.',
    access: 'signed-in',
    input: z.object({ RequestId: requestId, id, BonusCode: text }),
    output: payment,
  },
  'POST /api/transfer/decline': {
    summary: 'Drops a transfer that awaits confirmation.',
    access: 'signed-in',
    input: z.object({ id }),
    output: payment,
  },
} as const satisfies Routes;
