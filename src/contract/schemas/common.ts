import { z } from 'zod';
import type { Country } from '#contract/countries.ts';
import { REFUSAL_STATUS, type Refusal, type RefusalName } from '#contract/refusals.ts';
import type { Break } from '#contract/safer-gambling.ts';
import type { HouseRules } from '#core/house-rules.ts';
import { CURRENCY_PLACES, type Currency } from '#core/money.ts';
import { schemaOf } from './schema-of.ts';

export const CURRENCY_CODES = Object.keys(CURRENCY_PLACES) as Currency[];
export const currency = z.enum(CURRENCY_CODES).meta({ id: 'Currency' });

export const refusalName = z.enum(Object.keys(REFUSAL_STATUS) as RefusalName[]).meta({ id: 'RefusalName' });

export const refusal = schemaOf<Refusal>('Refusal')(
  z.object({
    Name: refusalName,
    Message: z.string().describe('In English, for people. Programs go by the name.'),
    Field: z.string().optional().describe('The input field at fault.'),
    OddIDs: z.array(z.int()).optional().describe('The selections at fault.'),
    Limit: z.string().optional().describe('The amount or count that was not kept to.'),
  }),
);

export const countryFields = {
  ID: z.int(),
  Name: z.string().describe('In English.'),
  Code: z.string().describe('ISO 3166-1 alpha-2.'),
};
export const country = schemaOf<Country>('Country')(z.object(countryFields));

export const playBreak = schemaOf<Break>('Break')(
  z.object({
    Kind: z.enum(['time-out', 'self-exclusion', 'closed']),
    Until: z.string().nullable().describe('Null for a closed account.'),
  }),
);

const limit = z.string().nullable();
const textByText = z.record(z.string(), z.string());

export const houseRules = schemaOf<HouseRules>('HouseRules')(
  z.object({
    rounding: z.enum(['down', 'nearest']),
    limits: z
      .partialRecord(currency, z.object({ minStake: limit, maxStake: limit, maxPayout: limit }))
      .describe(
        'Bets are taken only in these currencies. `minStake` is for each line, and null is no limit.',
      ),
    accumulatorBonus: z.object({ minPrice: z.string(), percentByWins: textByText }),
    insuranceMarginPercent: z.string(),
    cashoutMarginPercent: z.string(),
    teasers: z.array(
      z.object({
        points: textByText.describe('By sport alias.'),
        prices: z.array(z.string()).describe('For two legs, three legs and so on.'),
      }),
    ),
  }),
);
