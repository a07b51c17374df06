import { parseScaled } from '#core/decimal.ts';
import { CURRENCY_PLACES, type Currency, formatAmount } from '#core/money.ts';
import { type Bets, type Table, totalOf } from './rules.ts';

/** The smallest stake, in minor units. Each is a multiple of ten, so halves and tenths of a stake are exact. */
export const STAKE_UNIT: Readonly<Record<Currency, bigint>> = {
  EUR: 10n,
  USD: 10n,
  USDTE: 10n,
  USDTT: 10n,
  BRL: 50n,
  MXN: 200n,
  ARS: 10_000n,
  INR: 1000n,
  RUB: 1000n,
  mBTC: 100n,
  BTC: 100n,
  ETH: 5000n,
  LTC: 1000n,
  BCH: 200n,
  DOGE: 50n,
  NEO: 100n,
};

/** The most on all spots together, in stake units. */
export const TABLE_LIMIT = 20_000;

export type StakeProblem =
  | { readonly kind: 'empty' }
  | { readonly kind: 'several-spots' }
  | { readonly kind: 'no-such-spot'; readonly spot: string }
  | { readonly kind: 'off-unit' | 'over-spot-limit'; readonly spot: string; readonly limit: bigint }
  | { readonly kind: 'over-table-limit'; readonly limit: bigint };

export function findStakeProblem(table: Table, bets: Bets, currency: Currency): StakeProblem | null {
  const unit = STAKE_UNIT[currency];
  if (Object.keys(bets).length === 0) return { kind: 'empty' };
  if (table.takesOneSpot && Object.keys(bets).length > 1) return { kind: 'several-spots' };

  for (const [spot, stake] of Object.entries(bets)) {
    const units = table.limitOf(spot);
    if (units === undefined) return { kind: 'no-such-spot', spot };
    if (stake < unit || stake % unit !== 0n) return { kind: 'off-unit', spot, limit: unit };

    const limit = unit * BigInt(units);
    if (stake > limit) return { kind: 'over-spot-limit', spot, limit };
  }

  const limit = unit * BigInt(TABLE_LIMIT);
  return totalOf(bets) > limit ? { kind: 'over-table-limit', limit } : null;
}

/** For an amount that a server wrote, which may be a negative balance. */
export function readAmount(text: string, currency: Currency): bigint {
  const minor = parseScaled(text.replace(/^-/, ''), CURRENCY_PLACES[currency]);
  if (typeof minor !== 'bigint') throw new RangeError(`${text} is not an amount of ${currency}.`);

  return text.startsWith('-') ? -minor : minor;
}

export function readAmounts(amounts: Readonly<Record<string, string>>, currency: Currency): Bets {
  return Object.fromEntries(Object.entries(amounts).map(([key, text]) => [key, readAmount(text, currency)]));
}

export function writeAmounts(amounts: Bets, currency: Currency): Record<string, string> {
  return Object.fromEntries(
    Object.entries(amounts).map(([key, minor]) => [key, formatAmount(minor, currency)]),
  );
}
