import { type Rational, ratio } from './rational.ts';

const PLAIN_DECIMAL = /^(\d{1,30})(?:\.(\d{1,30}))?$/;

/** Reads unsigned decimal text as a whole number of 10^-places. Zeros past the last place lose nothing. */
export function parseScaled(text: string, places: number): bigint | 'not-a-number' | 'too-precise' {
  const [, whole, fraction = ''] = PLAIN_DECIMAL.exec(text) ?? [];
  if (whole === undefined) return 'not-a-number';
  if (/[1-9]/.test(fraction.slice(places))) return 'too-precise';

  return BigInt(whole + fraction.slice(0, places).padEnd(places, '0'));
}

/** Reads unsigned decimal text exactly. */
export function parseDecimal(text: string): Rational | null {
  const [, whole, fraction = ''] = PLAIN_DECIMAL.exec(text) ?? [];

  return whole === undefined ? null : ratio(BigInt(whole + fraction), 10n ** BigInt(fraction.length));
}

export function formatScaled(scaled: bigint, places: number): string {
  const sign = scaled < 0n ? '-' : '';
  const digits = (scaled < 0n ? -scaled : scaled).toString().padStart(places + 1, '0');

  return places === 0 ? sign + digits : `${sign}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}
