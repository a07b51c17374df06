/** Every locale that an address or a setting may name, with its URL code. The first 25 are in the order of their ids. */
const URL_CODES = {
  'en-EN': 'en',
  'en-US': 'en',
  'ru-RU': 'ru',
  'tr-TR': 'tr',
  'es-ES': 'es',
  'de-DE': 'de',
  'fr-FR': 'fr',
  'pt-PT': 'pt',
  'zh-CHS': 'zh',
  'zh-CHT': 'cn',
  'ko-KR': 'ko',
  'ja-JP': 'ja',
  'it-IT': 'it',
  'pl-PL': 'pl',
  'bg-BG': 'bg',
  'el-GR': 'el',
  'th-TH': 'th',
  'vi-VN': 'vi',
  'id-ID': 'id',
  'hi-IN': 'hi',
  'ar-SA': 'ar',
  'pt-BR': 'br',
  'es-MX': 'mx',
  'en-CA': 'ca',
  'en-AU': 'au',
  'nl-NL': 'nl',
  'sv-SE': 'sv',
  'nb-NO': 'no',
  'fi-FI': 'fi',
  'cs-CZ': 'cs',
  'hu-HU': 'hu',
  'ro-RO': 'ro',
  'uk-UA': 'uk',
};
const LAST_ID = 24;

/** The others' are their URL codes in capitals. */
const SHORT_NAMES: Readonly<Record<string, string>> = { 'zh-CHS': 'CN', 'zh-CHT': 'TW' };

export interface Locale {
  readonly id: number | null;
  readonly code: string;
  readonly urlCode: string;
  readonly shortName: string;
}

export const LOCALES: readonly Locale[] = Object.entries(URL_CODES).map(([code, urlCode], place) => ({
  id: place <= LAST_ID ? place : null,
  code,
  urlCode,
  shortName: SHORT_NAMES[code] ?? urlCode.toUpperCase(),
}));

/** By its id, code or URL code, in any case. */
export function findLocale(name: string): Locale | undefined {
  return LOCALES.find(({ id, code, urlCode }) =>
    [id?.toString(), code.toLowerCase(), urlCode].includes(name.toLowerCase()),
  );
}
