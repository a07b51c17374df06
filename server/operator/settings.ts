import { z } from 'zod';
import { MIN_AGE } from '#contract/account-rules.ts';
import { FEATURES, type Feature } from '#contract/features.ts';
import { LANGUAGES } from '#contract/languages.ts';
import { CURRENCY_PLACES, type Currency } from '#core/money.ts';
import { originSchema } from '#server/http/origin.ts';
import { brandSettings } from './brand.ts';

const LANGUAGE_CODES = LANGUAGES.map(({ code }) => code);

const isOn = z.boolean().default(true);
const licenseText = z.string().trim().min(1).max(1000);

/** Some of `codes`, in any case, each once. */
function listOf<Code extends string>(codes: Code[]): z.ZodType<Code[], string[]> {
  const spelled = (given: string): string =>
    codes.find((code) => code.toLowerCase() === String(given).trim().toLowerCase()) ?? given;

  return z
    .array(z.preprocess(spelled, z.enum(codes)))
    .min(1, 'expected at least one')
    .transform((list) => [...new Set(list)]);
}

export const operatorSettings = {
  brand: brandSettings,
  languages: listOf(LANGUAGE_CODES).default(LANGUAGE_CODES),
  currencies: listOf(Object.keys(CURRENCY_PLACES) as Currency[]).optional(),
  features: z
    .strictObject(Object.fromEntries(FEATURES.map((name) => [name, isOn])) as Record<Feature, typeof isOn>)
    // Loyalty's prizes are bonuses.
    .transform((features) => ({ ...features, loyalty: features.loyalty && features.promotions }))
    .prefault({}),
  jurisdiction: z
    .strictObject({
      minimumAge: z.int().min(MIN_AGE).max(30).default(MIN_AGE),
      licenseText: z
        .union([licenseText, z.partialRecord(z.enum(LANGUAGE_CODES), licenseText)], {
          error: 'expected a text of up to 1000 characters, or one for each language, as in {"en-US": "…"}',
        })
        .default({}),
    })
    .prefault({}),
  liveChat: z
    .strictObject({
      scriptUrl: z.url({
        protocol: /^https?$/,
        error: 'expected an address such as https://chat.example.com/widget.js',
      }),
      /** What the script may reach, besides its own origin. */
      origins: z.array(originSchema).default([]),
    })
    .optional(),
};
