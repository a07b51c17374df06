import { z } from 'zod';
import {
  type Blockchain,
  COINS,
  type Coin,
  type PaymentCurrency,
  type PaymentField,
  type PaymentReason,
} from '#contract/payments.ts';
import { CURRENCY_CODES } from './common.ts';
import { schemaOf } from './schema-of.ts';

export const coin = z.enum(Object.keys(COINS) as Coin[]).meta({ id: 'Coin' });

export const blockchain = schemaOf<Blockchain>()(
  z.enum([...new Set(Object.values(COINS).map((terms) => terms.blockchain))]),
);

export const paymentCurrency = schemaOf<PaymentCurrency>()(z.enum([...CURRENCY_CODES, 'mETH']));

export const paymentReason = schemaOf<PaymentReason>()(
  z.enum([
    'declined',
    'rejected',
    'expired',
    'provider-failed',
    'invalid-voucher',
    'insufficient-funds',
    'below-minimum',
    'not-allowed',
  ]),
);

const fieldNames = z.enum([
  'Amount',
  'Country',
  'Currency',
  'CardCountry',
  'AccountHolderLastName',
  'CardToken',
  'PostalCode',
  'NetellerEmail',
  'VoucherCode',
  'PaparaAccountNumber',
  'AccountName',
  'IBAN',
  'BankAccountNumber',
  'BankCode',
  'BankName',
  'BitcoinAddress',
  'BlockchainAddress',
  'BlockchainTag',
]);

export const paymentField = schemaOf<PaymentField>('PaymentField')(fieldNames);
export const paymentDetails = z.partialRecord(fieldNames, z.string());
