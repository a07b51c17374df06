import { z } from 'zod';
import { nothing, type Routes } from './route.ts';

/** A code such as pt-BR, a URL code such as br, or a locale's id. */
export const locale = z
  .string()
  .trim()
  .regex(/^([a-z]{2,3}([-_][a-z0-9]{2,8}){0,3}|\d{1,2})$/i, 'expected a language such as en or en-US');

const languages = z.object({
  Languages: z.array(z.object({ Code: z.string(), Name: z.string(), IsDefault: z.boolean() })).readonly(),
  Locales: z
    .array(
      z.object({
        ID: z.int().nullable(),
        Code: z.string(),
        UrlCode: z.string(),
        ShortName: z.string(),
        /** The code of the language that is shown for it. */
        Language: z.string(),
      }),
    )
    .readonly(),
});

const choice = z.object({ Code: z.string().nullable() });

export const localizationRoutes = {
  'GET /api/localization/getalltranslationsbylanguagecode': {
    summary:
      'The texts of the language nearest to `lang`, with English in any gap: all, or those of `areas`, named between commas.',
    access: 'anyone',
    input: z.object({ lang: locale, areas: z.string().max(400).optional() }),
    output: z.object({ Code: z.string(), Translations: z.record(z.string(), z.unknown()) }),
  },
  'GET /api/settings/languages': {
    summary: 'The languages of the site, and the one that each known locale gets.',
    access: 'anyone',
    input: nothing,
    output: languages,
  },
  'GET /api/settings/language': {
    summary: "The account's language, or null if it has none yet.",
    access: 'signed-in',
    input: nothing,
    output: choice,
  },
  'POST /api/settings/language': {
    summary: "Saves the language nearest to `Code` as the account's, which its mail is written in.",
    access: 'signed-in',
    input: z.object({ Code: locale }),
    output: choice,
  },
} as const satisfies Routes;
