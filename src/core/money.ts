import { formatScaled, parseScaled } from './decimal.ts';
import { fail, type Outcome, succeed } from './outcome.ts';

/** How many decimal places make up each currency's minor unit. */
export const CURRENCY_PLACES = {
  EUR: 2,
  USD: 2,
  BRL: 2,
  MXN: 2,
  ARS: 2,
  INR: 2,
  RUB: 2,
  USDTE: 2,
  USDTT: 2,
  mBTC: 5,
  BTC: 8,
  ETH: 8,
  LTC: 6,
  BCH: 6,
  DOGE: 2,
  NEO: 4,
} as const satisfies Record<string, number>;

export type Currency = keyof typeof CURRENCY_PLACES;

export const MAX_AMOUNT_LENGTH = 14;

export type AmountProblem = 'not-a-number' | 'too-precise' | 'too-long';

/** Reads an amount as programs write it (`10.50`) into minor units. */
export function parseAmount(text: string, currency: Currency): Outcome<bigint, AmountProblem> {
  if (text.length > MAX_AMOUNT_LENGTH) return fail('too-long');
  const minor = parseScaled(text, CURRENCY_PLACES[currency]);

  return typeof minor === 'bigint' ? succeed(minor) : fail(minor);
}

export function formatAmount(minor: bigint, currency: Currency): string {
  return formatScaled(minor, CURRENCY_PLACES[currency]);
}
