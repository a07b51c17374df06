import { COINS } from '#contract/payments.ts';
import { type Currency, formatAmount, parseAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { roundUp } from '#core/rational.ts';
import type { Answer } from '#server/refusal.ts';
import { knownSum, worthOf } from './conversion.ts';
import { refuseField } from './fields.ts';
import type { Method } from './methods.ts';
import type { PaymentProvider } from './provider.ts';

/** The least and the most of one payment. A coin's method has the coin's own least. */
const RANGES: Readonly<Record<Currency, readonly [least: string, most: string]>> = {
  EUR: ['10', '50000'],
  USD: ['10', '50000'],
  BRL: ['10', '250000'],
  MXN: ['10', '1000000'],
  ARS: ['10', '50000000'],
  INR: ['500', '5000000'],
  RUB: ['500', '5000000'],
  USDTE: ['0.01', '50000'],
  USDTT: ['0.01', '50000'],
  mBTC: ['0.2', '1000'],
  BTC: ['0.0002', '1'],
  ETH: ['0.01', '20'],
  LTC: ['0.01', '500'],
  BCH: ['0.001', '100'],
  DOGE: ['1', '250000'],
  NEO: ['1', '5000'],
};

export interface Range {
  readonly leastMinor: bigint;
  readonly mostMinor: bigint;
}

export function usualRange(currency: Currency): Range {
  const [least, most] = RANGES[currency];

  return { leastMinor: knownSum(least, currency), mostMinor: knownSum(most, currency) };
}

export function rangeOf(
  provider: PaymentProvider,
  { coin }: Method,
  minimum: 'minDeposit' | 'minWithdrawal',
  currency: Currency,
): Range {
  if (!coin) return usualRange(currency);

  const leastMinor = roundUp(worthOf(provider, knownSum(COINS[coin][minimum], coin), coin, currency));
  return { ...usualRange(currency), leastMinor };
}

const PROBLEMS = {
  'not-a-number': 'Enter the amount as a number, such as 10.50.',
  'too-precise': 'The amount has more decimal places than the currency.',
  'too-long': 'The amount has too many digits.',
};

export function readAmount(text: string | undefined, currency: Currency, range: Range): Answer<bigint> {
  const amount = parseAmount(text?.trim() ?? '', currency);
  if (!amount.ok) return refuseField('Amount', PROBLEMS[amount.reason]);

  const show = (minor: bigint): string =>
    `${formatAmount(minor, currency).replace(/(\.\d\d\d*?)0+$/, '$1')} ${currency}`;
  if (amount.value < range.leastMinor)
    return refuseField('Amount', `The minimum is ${show(range.leastMinor)}.`);
  if (amount.value > range.mostMinor)
    return refuseField('Amount', `The maximum is ${show(range.mostMinor)}.`);

  return succeed(amount.value);
}
