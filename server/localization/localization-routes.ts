import { LOCALES } from '#contract/locales.ts';
import type { localizationRoutes } from '#contract/routes/localization.ts';
import { succeed } from '#core/outcome.ts';
import type { Sql } from '#server/database/database.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { refuse } from '#server/refusal.ts';
import { chooseLanguage, type LanguageSettings, offeredLanguages } from './choose-language.ts';
import type { Translations } from './translations.ts';

export function localizationHandlers(
  sql: Sql,
  translations: Translations,
  settings: LanguageSettings,
): Handlers<typeof localizationRoutes> {
  return {
    async 'GET /api/localization/getalltranslationsbylanguagecode'({ lang, areas = '' }) {
      const known = await translations.areas();
      const named = areas.toLowerCase().match(/[^,\s]+/g) ?? known;
      if (named.some((area) => !known.includes(area)))
        return refuse('InvalidInput', `areas: expected some of ${known.join(', ')}.`, { Field: 'areas' });

      const language = chooseLanguage(settings, [lang]);
      return succeed({
        Code: language.code,
        Translations: await translations.read(language, [...new Set(named)]),
      });
    },

    'GET /api/settings/languages': async () =>
      succeed({
        Languages: offeredLanguages(settings).map(({ code, name }, place) => ({
          Code: code,
          Name: name,
          IsDefault: place === 0,
        })),
        Locales: LOCALES.map(({ id, code, urlCode, shortName }) => ({
          ID: id,
          Code: code,
          UrlCode: urlCode,
          ShortName: shortName,
          Language: chooseLanguage(settings, [code]).code,
        })),
      }),

    'GET /api/settings/language': async (_input, { session }) => succeed({ Code: session.user.language }),

    async 'POST /api/settings/language'({ Code }, { session }) {
      const { code } = chooseLanguage(settings, [Code]);
      await sql.updateTable('users').set({ language: code }).where('id', '=', session.user.id).execute();

      return succeed({ Code: code });
    },
  };
}
