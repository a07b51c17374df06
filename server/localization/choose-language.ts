import type { IncomingHttpHeaders } from 'node:http';
import { findLanguage, type Language, preferredLanguage } from '#contract/languages.ts';
import { findLocale } from '#contract/locales.ts';
import type { Config } from '#server/config.ts';

export type LanguageSettings = Pick<Config, 'languages'>;

/** The default comes first. */
export function offeredLanguages({ languages }: LanguageSettings): Language[] {
  return languages.flatMap((code) => findLanguage(code) ?? []);
}

/** For the first of `wishes` (codes, URL codes or locale ids) that has one near it, or else for the browser. */
export function chooseLanguage(
  settings: LanguageSettings,
  wishes: readonly (string | null | undefined)[],
  headers: IncomingHttpHeaders = {},
): Language {
  const named = wishes.flatMap((wish) => (wish ? (findLocale(wish)?.code ?? wish) : []));
  // Browsers list theirs by falling weight.
  const accepted = (headers['accept-language'] ?? '')
    .split(',')
    .map((part) => part.replace(/;.*/, '').trim());

  return preferredLanguage([...named, ...accepted], offeredLanguages(settings));
}
