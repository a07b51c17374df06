import { parseDecimal } from './decimal.ts';
import { type Currency, parseAmount } from './money.ts';
import { divide, type Rational, type Rounding, ratio } from './rational.ts';

/** Amounts as decimal text; null for no limit. */
export interface Limits {
  /** For each line. */
  readonly minStake: string | null;
  /** For all the lines of a ticket together. */
  readonly maxStake: string | null;
  readonly maxPayout: string | null;
}

export interface TeaserTable {
  /** By sport alias. */
  readonly points: Readonly<Record<string, string>>;
  /** For two legs, three legs and so on. A sign means American, a slash fractional, otherwise decimal. */
  readonly prices: readonly string[];
}

/** The operator's terms, as plain JSON. A ticket keeps a copy of those that it was placed under. */
export interface HouseRules {
  readonly rounding: Rounding;
  /** Bets are taken only in the currencies listed. */
  readonly limits: Readonly<Partial<Record<Currency, Limits>>>;
  readonly accumulatorBonus: {
    readonly minPrice: string;
    /** The row for the most wins that a combo has reached applies. */
    readonly percentByWins: Readonly<Record<string, string>>;
  };
  readonly insuranceMarginPercent: string;
  readonly cashoutMarginPercent: string;
  readonly teasers: readonly TeaserTable[];
}

/** The rules without other currencies' limits: all that a ticket or a player's page needs. */
export function rulesForCurrency(rules: HouseRules, currency: Currency): HouseRules {
  const limits = rules.limits[currency];

  return { ...rules, limits: limits ? { [currency]: limits } : {} };
}

// Rules are checked when they are loaded, so text that cannot be read here is a bug.

export function limitMinor(rules: HouseRules, currency: Currency, limit: keyof Limits): bigint | null {
  const text = rules.limits[currency]?.[limit] ?? null;
  if (text === null) return null;

  const amount = parseAmount(text, currency);
  if (!amount.ok) throw new RangeError(`The ${limit} "${text}" is not an amount of ${currency}.`);

  return amount.value;
}

export function ruleDecimal(text: string): Rational {
  const value = parseDecimal(text);
  if (!value) throw new RangeError(`The house rule "${text}" is not a decimal number.`);

  return value;
}

export function rulePercent(text: string): Rational {
  return divide(ruleDecimal(text), ratio(100));
}
