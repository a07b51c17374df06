import { z } from 'zod';
import { StatementType, TransactionStatus, TransferStatus } from '#contract/payments.ts';
import { currency } from '#contract/schemas/common.ts';
import {
  blockchain,
  coin,
  paymentCurrency,
  paymentField,
  paymentReason,
} from '#contract/schemas/payments.ts';
import { codes } from '#contract/schemas/schema-of.ts';
import { inCurrency } from './casino.ts';
import { amount, id, nothing, type Routes, requestId } from './route.ts';

/** Each field's own rule gives a better message than a schema could. */
const text = z.string().max(256).optional();
const code = z.string().max(40);

const transactionStatus = codes('TransactionStatus', TransactionStatus);

export const payment = z
  .object({
    Id: id,
    StatementTypeID: codes('StatementType', StatementType),
    StatusID: transactionStatus,
    Method: z.string().describe("The method's key."),
    Amount: amount,
    Currency: currency,
    ProviderAmount: amount.describe('What the provider takes or sends.'),
    ProviderCurrency: paymentCurrency,
    Account: z.string().nullable().describe('The card, account or address, shortened.'),
    RedirectUrl: z
      .string()
      .nullable()
      .describe("The provider's page, while the player has something to do there."),
    Confirmations: z.object({ Seen: z.int(), Needed: z.int() }).nullable(),
    Reason: paymentReason.nullable(),
    StaffNote: z.string().nullable().describe('Why staff hold or rejected a withdrawal.'),
    CanCancel: z.boolean(),
    Timeline: z
      .array(z.object({ StatusID: transactionStatus, Date: z.iso.datetime() }))
      .describe('Oldest first.'),
    CreatedDate: z.iso.datetime(),
    CompletedDate: z.iso.datetime().nullable().describe('When it ended, in whatever way.'),
  })
  .meta({ id: 'Payment' });
export type Payment = z.output<typeof payment>;

const method = z
  .object({
    Key: z.string(),
    OriginalValue: z.string(),
    PaymentMethodId: z.int(),
    Name: z.string(),
    Kind: z.enum(['card', 'wallet', 'voucher', 'bank', 'coin', 'all-coins']),
    Fields: z.array(paymentField).readonly(),
    CryptoCurrency: coin.nullable(),
    Link: z.string().nullable().describe('Where to get a voucher.'),
    Countries: z.array(z.string()).readonly().nullable().describe('Null where it is offered everywhere.'),
    Currencies: z.array(currency).readonly().describe('What it can be paid in, if it asks.'),
    MinAmount: amount.describe("In the account's currency."),
    MaxAmount: amount,
  })
  .meta({ id: 'PaymentMethod' });
export type PaymentMethod = z.output<typeof method>;

/** Null if the site has no payment provider. Addresses without a host are on the API's origin. */
const provider = z
  .object({
    IsSandbox: z.boolean(),
    TokenizeUrl: z.string(),
    TestCards: z
      .array(z.object({ Number: z.string(), Outcome: z.enum(['approve', 'decline', 'delay', 'repeat']) }))
      .readonly(),
  })
  .nullable();
export type ProviderInfo = NonNullable<z.output<typeof provider>>;

const cryptoWallet = z
  .object({
    Currency: currency,
    CryptoCurrency: coin,
    Blockchain: blockchain,
    BlockchainAddress: z.string(),
    BlockchainTag: z.string().nullable(),
    RateFrom: amount.describe("`RateFrom` of the coin buys `RateTo` of the account's currency."),
    RateTo: amount,
    MinAmount: amount,
    FaucetUrl: z.string().nullable().describe("A sandbox's page that sends test coins to the address."),
  })
  .meta({ id: 'CryptoWallet' });
export type CryptoWallet = z.output<typeof cryptoWallet>;

const depositRequest = z.object({
  RequestId: requestId,
  PaymentMethod: code.describe("The method's key."),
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
  Forfeit: amount.optional().describe('The bonus money that the player agrees to lose.'),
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

const transfer = z.object({ Id: id, DepositAmount: amount, DepositCurrency: currency });
export type PendingTransfer = z.output<typeof transfer>;

/** `Balance` is the external wallet's, and null until it is linked. */
const x1Status = z.object({ X1Status: codes('TransferStatus', TransferStatus), Balance: amount.nullable() });

export const cashierRoutes = {
  'GET /api/deposit/methods': {
    summary: "The deposit methods for the player's country and currency, in the order to offer them.",
    access: 'signed-in',
    input: nothing,
    output: z.object({
      DepositMethods: z.array(method),
      HasDeposits: z.boolean(),
      PaymentTermsAccepted: z.boolean(),
      PreferredMethod: z
        .string()
        .nullable()
        .describe('The key of the method to choose first, if the operator names one.'),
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
  'GET /api/content/paymentMethods': {
    summary: "Every method with its range, in a player's currency or else in `Currency`.",
    access: 'anyone',
    input: inCurrency,
    output: z.object({
      Currency: currency,
      DepositMethods: z.array(method),
      WithdrawMethods: z.array(method),
      IsSandbox: z.boolean(),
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
    output: z.object({ Banks: z.array(z.object({ BankCode: z.string(), BankName: z.string() })).readonly() }),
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
