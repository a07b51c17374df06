export interface Language {
  readonly code: string;
  /** What addresses start with. The full code is accepted too. */
  readonly urlCode: string;
  readonly shortName: string;
}

export const DEFAULT_LANGUAGE: Language = { code: 'en-US', urlCode: 'en', shortName: 'EN' };

export const LANGUAGES: readonly Language[] = [
  DEFAULT_LANGUAGE,
  { code: 'de-DE', urlCode: 'de', shortName: 'DE' },
];

export function findLanguage(segment: string): Language | undefined {
  return LANGUAGES.find(({ code, urlCode }) => [code.toLowerCase(), urlCode].includes(segment.toLowerCase()));
}

/** Loads the same page again under the other language's segment. */
export function changeLanguage(code: string): void {
  const { urlCode } = findLanguage(code) ?? DEFAULT_LANGUAGE;

  location.assign(location.pathname.replace(/^\/[^/]*/, `/${urlCode}`));
}
