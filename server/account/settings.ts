import { z } from 'zod';
import { CURRENCY_PLACES, type Currency } from '#core/money.ts';
import { COUNTRY_CODES } from './country-codes.ts';

const country = z
  .string()
  .toUpperCase()
  .refine((code) => COUNTRY_CODES.includes(code), 'expected a country code, such as "IE"');

export const accountSettings = z
  .strictObject({
    countryHeader: z.string().toLowerCase().optional(),
    excludedCountries: z
      .partialRecord(z.enum(Object.keys(CURRENCY_PLACES) as Currency[]), z.array(country))
      .default({}),
    lowBalanceModals: z.boolean().default(true),
    addFundsButtons: z.boolean().default(true),
    sandboxCheckMs: z.int().min(0).max(3_600_000).default(3000),
  })
  .prefault({});
