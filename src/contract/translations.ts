export const TRANSLATIONS_PATH = '/api/localization/getalltranslationsbylanguagecode';

/** What the page waits for before it draws anything. */
export const FIRST_AREAS: readonly string[] = ['shell', 'names', 'glossary'];

/** In a page whose own server also answers for its texts, which therefore lack no key of this build. */
export const WHOLE_TEXTS_META = 'whole-texts';

/** A preload counts only if the page then asks for the very same address. */
export function translationsAddress(code: string, areas: readonly string[]): string {
  return `${TRANSLATIONS_PATH}?lang=${code}&areas=${areas}`;
}
