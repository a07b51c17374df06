import i18next from 'i18next';
import english from '#public/locales/en-US.json';
import { DEFAULT_LANGUAGE, findLanguage } from './language.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof english };
  }
}

/** Fixed for the life of the page: a change of language reloads it. */
export const language: string = (findLanguage(location.pathname.split('/')[1] ?? '') ?? DEFAULT_LANGUAGE)
  .code;

void i18next.init({
  lng: language,
  fallbackLng: DEFAULT_LANGUAGE.code,
  resources: { [DEFAULT_LANGUAGE.code]: { translation: english } },
  initAsync: false,
  // React escapes what it shows.
  interpolation: { escapeValue: false },
});

export const { t } = i18next;

/** For a key that the feed supplies, which may be newer than the translations. */
export function translateOr(key: string, fallback: string, values: Record<string, string> = {}): string {
  return i18next.exists(key) ? i18next.t(key, { ...values, defaultValue: key }) : fallback;
}
