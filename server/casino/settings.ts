import { z } from 'zod';
import { INTEGRATION_KEYS } from '#contract/casino-integrations.ts';
import { type HouseRules, limitMinor } from '#core/house-rules.ts';
import { CURRENCY_PLACES, type Currency, parseAmount } from '#core/money.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const DEFAULT_MAX_WIN_UNITS = 250_000n;

export const currencyCode = z.enum(Object.keys(CURRENCY_PLACES) as Currency[]);
export const countryCode = z
  .string()
  .regex(/^[a-z]{2}$/i, 'expected a country code such as DE')
  .toUpperCase();
export const webAddress = z.url({ protocol: /^https?$/, error: 'expected an http or https address' });

const pot = z
  .strictObject({
    id: z.string().regex(/^[a-z0-9-]{1,20}$/, 'expected up to 20 small letters, digits and hyphens'),
    name: z.string().min(1).max(40),
    shareBasisPoints: z.int().min(1).max(1000),
    /** This and the next are in `unitMinor`s. */
    seed: z.int().min(0),
    mustDropBy: z.int().max(100_000_000),
  })
  .refine(({ seed, mustDropBy }) => mustDropBy > seed, 'mustDropBy must be more than seed');
export type PotSettings = z.output<typeof pot>;

export const COLOSSUS_ID = 'colossus';

const DEFAULT_POTS: PotSettings[] = [
  { id: 'bronze', name: 'Bronze', shareBasisPoints: 20, seed: 10, mustDropBy: 100 },
  { id: 'silver', name: 'Silver', shareBasisPoints: 10, seed: 100, mustDropBy: 1000 },
  { id: 'gold', name: 'Gold', shareBasisPoints: 10, seed: 1000, mustDropBy: 10_000 },
  { id: COLOSSUS_ID, name: 'Colossus', shareBasisPoints: 10, seed: 10_000, mustDropBy: 100_000 },
];

const maxWin = z.partialRecord(currencyCode, z.string()).transform((amounts, context) => {
  const minors: Partial<Record<Currency, bigint>> = {};

  for (const [currency, text] of Object.entries(amounts) as [Currency, string][]) {
    const minor = parseAmount(text, currency);
    if (minor.ok && minor.value > 0n) minors[currency] = minor.value;
    else context.addIssue({ code: 'custom', path: [currency], message: `expected an amount of ${currency}` });
  }
  return minors;
});

export const casinoSettings = z
  .strictObject({
    providers: z
      .partialRecord(
        z.enum(INTEGRATION_KEYS).exclude(['house']),
        z.strictObject({ url: webAddress, secret: z.string().min(16) }),
      )
      .default({}),
    /** By default on in demo mode, and off outside it. */
    sandbox: z.boolean().optional(),
    deadlineMs: z.int().min(50).max(8000).default(3000),
    cacheMs: z
      .int()
      .min(0)
      .max(DAY_MS)
      .default(5 * MINUTE_MS),
    /** By provider, or by `provider/identifier`. */
    closed: z
      .record(
        z.string(),
        z.strictObject({
          countries: z.array(countryCode).default([]),
          currencies: z.array(currencyCode).default([]),
        }),
      )
      .default({}),
    topGames: z.array(z.string().includes('/', 'expected provider/identifier')).default([]),
    multiView: z.boolean().default(true),
    sessionIdleMs: z
      .int()
      .min(MINUTE_MS)
      .max(DAY_MS)
      .default(30 * MINUTE_MS),
    maxDemoSessions: z.int().min(1).default(5000),
    roundExpiryMs: z
      .int()
      .min(MINUTE_MS)
      .max(90 * DAY_MS)
      .default(DAY_MS),
    maxWin: maxWin.prefault({}),
    jackpots: z
      .array(pot)
      .max(8)
      .refine((pots) => new Set(pots.map(({ id }) => id)).size === pots.length, 'an id is used twice')
      .default(DEFAULT_POTS),
    jackpotDisplay: z.strictObject({ url: webAddress, ids: z.array(z.string().max(128)).max(20) }).optional(),
  })
  .prefault({});
export type CasinoSettings = z.output<typeof casinoSettings>;

/** Ten of the currency's least stakes: 1.00 EUR, and about as much in any other. */
export function unitMinor(rules: HouseRules, currency: Currency): bigint {
  return 10n * (limitMinor(rules, currency, 'minStake') || 10n);
}

export function maxWinMinor(settings: CasinoSettings, rules: HouseRules, currency: Currency): bigint {
  return settings.maxWin[currency] ?? DEFAULT_MAX_WIN_UNITS * unitMinor(rules, currency);
}
