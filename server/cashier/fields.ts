import { isValidBIC, isValidIBAN } from 'ibantools';
import { z } from 'zod';
import { COINS, type PaymentField } from '#contract/payments.ts';
import { fail, type Outcome, succeed } from '#core/outcome.ts';
import { COUNTRY_CODES } from '#server/account/country-codes.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { networkOf } from './addresses.ts';
import type { Method } from './methods.ts';
import type { PaymentProvider } from './provider.ts';

type Field = Exclude<PaymentField, 'Amount'>;
export type Details = Partial<Record<Field, string>>;

interface Context {
  readonly provider: PaymentProvider;
  readonly method: Method;
}

/** Gives the value as we keep it, or what is wrong with it. */
type Rule = (typed: string, context: Context) => Outcome<string, string>;

export function refuseField(Field: string, Message: string): ReturnType<typeof refuse> {
  return refuse('InvalidInput', Message, { Field });
}

const compact = (typed: string): string => typed.replace(/[\s-]/g, '').toUpperCase();

function rule(
  tidy: (typed: string) => string,
  isValid: RegExp | ((value: string) => boolean),
  problem: string,
): Rule {
  return (typed) => {
    const value = tidy(typed);
    return (isValid instanceof RegExp ? isValid.test(value) : isValid(value))
      ? succeed(value)
      : fail(problem);
  };
}

const name = rule(
  (typed) => typed.replace(/\s+/g, ' '),
  /^(?=.*\p{L})[^\p{C}<>]{1,100}$/u,
  'Enter a name with letters, of up to 100 characters, without < or >.',
);
const country = rule(compact, (code) => COUNTRY_CODES.includes(code), 'Choose a country from the list.');

const address: Rule = (typed, { provider, method: { coin = 'BTC' } }) => {
  const { blockchain } = COINS[coin];
  // A wallet's share button gives a payment link.
  const value = typed.replace(/\s/g, '').replace(/^(bitcoin|litecoin|dogecoin|ethereum):|\?.*$/gi, '');
  const network = networkOf(blockchain, value);

  return network === 'main' || (network === 'test' && provider.info.IsSandbox)
    ? succeed(value)
    : fail(`This is not a valid ${blockchain} address. Check it for a typo.`);
};

const bic = rule(compact, isValidBIC, 'Enter the 8 or 11 characters of the BIC (SWIFT code).');

const RULES: Readonly<Record<Field, Rule>> = {
  Country: country,
  CardCountry: country,
  // Checked against the method and the country by the deposit.
  Currency: (typed) => succeed(compact(typed)),
  AccountHolderLastName: name,
  AccountName: name,
  BankName: name,
  CardToken: (typed, { provider }) =>
    provider.describeCard(typed) ? succeed(typed) : fail('The card was not recognised. Enter it again.'),
  PostalCode: rule(
    (typed) => typed.toUpperCase(),
    /^[A-Z\d][A-Z\d -]{1,11}$/,
    'Enter a postal code, such as D02 X285.',
  ),
  NetellerEmail: rule(
    (typed) => typed.toLowerCase(),
    (value) => z.email().safeParse(value).success,
    'Enter an email address, such as name@example.com.',
  ),
  VoucherCode: rule(
    (typed) => typed.replace(/\s/g, '').toUpperCase(),
    /^[A-Z\d.-]{6,64}$/,
    'This is not a voucher code.',
  ),
  PaparaAccountNumber: rule(compact, /^\d{10}$/, 'A Papara number has 10 digits.'),
  IBAN: rule(
    (typed) => compact(typed).replace(/^IBAN:?/, ''),
    isValidIBAN,
    'This IBAN is not valid. Check it for a typo.',
  ),
  BankAccountNumber: rule(compact, /^\d{6,22}$/, 'An account number has 6 to 22 digits.'),
  // A local bank's code is checked against the list by the withdrawal.
  BankCode: (typed, context) =>
    context.method.fields.includes('IBAN') ? bic(typed, context) : succeed(compact(typed)),
  BitcoinAddress: address,
  BlockchainAddress: address,
  BlockchainTag: rule(compact, /^\d{1,20}$/, 'A tag has up to 20 digits.'),
};

/** The method's own fields, tidied. Whatever else was sent is dropped. */
export function readFields(provider: PaymentProvider, method: Method, sent: Details): Answer<Details> {
  const details: Details = {};

  for (const field of method.fields) {
    if (field === 'Amount') continue;

    const typed = sent[field]?.normalize('NFKC').trim() ?? '';
    if (typed === '' && field === 'BlockchainTag') continue;
    if (typed === '') return refuseField(field, `${field}: this field is required.`);

    const value = RULES[field](typed, { provider, method });
    if (!value.ok) return refuseField(field, value.reason);
    details[field] = value.value;
  }
  return succeed(details);
}

export function shorten(text: string): string {
  return `${text.slice(0, 8)}…${text.slice(-6)}`;
}

/** Enough for the player to know it by. */
export function describeAccount(provider: PaymentProvider, details: Details): string | null {
  const { CardToken, IBAN, BankAccountNumber, BankName, NetellerEmail, PaparaAccountNumber } = details;
  const coinAddress = details.BitcoinAddress ?? details.BlockchainAddress;
  const number = IBAN ?? BankAccountNumber;

  if (CardToken) return provider.describeCard(CardToken);
  if (coinAddress) return shorten(coinAddress);
  if (number) return `${BankName} …${number.slice(-4)}`;
  return NetellerEmail ?? PaparaAccountNumber ?? null;
}
