import { createHash } from 'node:crypto';
import { z } from 'zod';
import { checkHouseRules } from '#core/check-rules.ts';
import { DEFAULT_HOUSE_RULES } from '#core/default-rules.ts';
import { type HouseRules, type Limits, limitMinor } from '#core/house-rules.ts';
import { CURRENCY_PLACES, type Currency, parseAmount } from '#core/money.ts';
import { fail, type Outcome, succeed } from '#core/outcome.ts';

const CURRENCIES = Object.keys(CURRENCY_PLACES) as Currency[];

const text = z.string({ error: 'expected a number in quotes, such as "10.00"' });
const limit = text.nullable().optional();
const byCurrency = <Row extends z.ZodType>(row: Row) => z.partialRecord(z.enum(CURRENCIES), row).default({});

export const houseSettings = z.object({
  rules: z
    .strictObject({
      rounding: z.enum(['down', 'nearest']).optional(),
      limits: byCurrency(z.strictObject({ minStake: limit, maxStake: limit, maxPayout: limit }).nullable()),
      accumulatorBonus: z
        .strictObject({ minPrice: text, percentByWins: z.record(z.string(), text) })
        .partial()
        .optional(),
      insuranceMarginPercent: text.optional(),
      cashoutMarginPercent: text.optional(),
      teasers: z
        .array(z.strictObject({ points: z.record(z.string(), text), prices: z.array(text) }))
        .optional(),
    })
    .prefault({}),
  risk: byCurrency(z.strictObject({ referAbove: limit, selectionLimit: limit, marketLimit: limit })),
});
type HouseSettings = z.output<typeof houseSettings>;

/** In minor units; null for no limit. */
export interface RiskLimits {
  /** A ticket that stakes more goes to the trader. */
  readonly referAbove: bigint | null;
  /** The most that one player may have riding on one selection, and on one market. */
  readonly selectionLimit: bigint | null;
  readonly marketLimit: bigint | null;
}

/** The terms on which the operator takes bets. */
export interface House {
  readonly rules: HouseRules;
  readonly rulesVersion: string;
  readonly risk: Readonly<Record<Currency, RiskLimits>>;
}

/** Lays the operator's settings over the defaults, or gives each fault as a sentence. */
export function resolveHouse(
  settings: HouseSettings,
  offered?: readonly Currency[],
): Outcome<House, string[]> {
  const rules = mergeRules(settings.rules, offered ?? CURRENCIES);
  const ruleFaults = checkHouseRules(rules).map((fault) => `rules.${fault}`);
  const faults = [...ruleFaults];
  for (const currency of offered ?? [])
    if (!rules.limits[currency])
      faults.push(`currencies: ${currency} is listed, but rules.limits.${currency} is null.`);

  const risk = {} as Record<Currency, RiskLimits>;
  for (const currency of CURRENCIES) {
    const limits = defaultRisk(ruleFaults.length > 0 ? null : limitMinor(rules, currency, 'maxStake'));

    for (const [name, written] of Object.entries(settings.risk[currency] ?? {})) {
      const amount = written === null ? succeed(null) : parseAmount(written, currency);
      if (amount.ok) Object.assign(limits, { [name]: amount.value });
      else faults.push(`risk.${currency}.${name} is not an amount of ${currency}.`);
    }
    risk[currency] = limits;
  }
  if (faults.length > 0) return fail(faults);

  const rulesVersion = createHash('sha256').update(JSON.stringify(rules)).digest('hex').slice(0, 16);
  return succeed({ rules, rulesVersion, risk });
}

function mergeRules(given: HouseSettings['rules'], offered: readonly Currency[]): HouseRules {
  const limits: Partial<Record<Currency, Limits>> = {};
  for (const currency of offered) {
    const usual = DEFAULT_HOUSE_RULES.limits[currency];
    if (usual && given.limits[currency] !== null) limits[currency] = { ...usual, ...given.limits[currency] };
  }
  const accumulatorBonus = { ...DEFAULT_HOUSE_RULES.accumulatorBonus, ...given.accumulatorBonus };

  return { ...DEFAULT_HOUSE_RULES, ...given, limits, accumulatorBonus };
}

function defaultRisk(maxStakeMinor: bigint | null): RiskLimits {
  if (maxStakeMinor === null) return { referAbove: null, selectionLimit: null, marketLimit: null };

  return {
    referAbove: maxStakeMinor / 20n,
    selectionLimit: maxStakeMinor * 2n,
    marketLimit: maxStakeMinor * 4n,
  };
}
