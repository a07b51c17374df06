import { formatScaled, parseScaled } from './decimal.ts';
import { fail, type Outcome, succeed } from './outcome.ts';

/** How many decimal places make up each currency's minor unit. */
export const CURRENCY_PLACES = { EUR: 2 } as const satisfies Record<string, number>;

export type Currency = keyof typeof CURRENCY_PLACES;

const MAX_AMOUNT_LENGTH = 14;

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
