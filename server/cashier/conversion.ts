import type { PaymentCurrency } from '#contract/payments.ts';
import { formatScaled, parseScaled } from '#core/decimal.ts';
import { CURRENCY_PLACES } from '#core/money.ts';
import { multiply, type Rational, ratio, round } from '#core/rational.ts';
import type { PaymentProvider } from './provider.ts';

const PLACES: Readonly<Record<PaymentCurrency, number>> = { ...CURRENCY_PLACES, mETH: 5 };

export function formatSum(minor: bigint, currency: PaymentCurrency): string {
  return formatScaled(minor, PLACES[currency]);
}

/** Null for anything but a plain decimal that the currency can hold. */
export function parseSum(text: string, currency: PaymentCurrency): bigint | null {
  const minor = parseScaled(text, PLACES[currency]);

  return typeof minor === 'bigint' ? minor : null;
}

/** For the amounts in our own tables. */
export function knownSum(text: string, currency: PaymentCurrency): bigint {
  const minor = parseSum(text, currency);
  if (minor === null) throw new Error(`${text} is not an amount of ${currency}.`);

  return minor;
}

type Rates = Pick<PaymentProvider, 'rate'>;

/** In minor units of `to`, unrounded. */
export function worthOf(rates: Rates, minor: bigint, from: PaymentCurrency, to: PaymentCurrency): Rational {
  return multiply(
    rates.rate(from, to),
    ratio(minor * 10n ** BigInt(PLACES[to]), 10n ** BigInt(PLACES[from])),
  );
}

/** Rounds down, so that changing money back and forth never makes any. */
export function convert(rates: Rates, minor: bigint, from: PaymentCurrency, to: PaymentCurrency): bigint {
  return round(worthOf(rates, minor, from, to));
}
