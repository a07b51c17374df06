export interface Language {
  readonly code: string;
  /** What addresses start with. The full code is accepted too. */
  readonly urlCode: string;
}

export const DEFAULT_LANGUAGE: Language = { code: 'en-US', urlCode: 'en' };

const LANGUAGES: readonly Language[] = [DEFAULT_LANGUAGE];

export function findLanguage(segment: string): Language | undefined {
  return LANGUAGES.find(({ code, urlCode }) => [code.toLowerCase(), urlCode].includes(segment.toLowerCase()));
}
