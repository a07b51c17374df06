export interface Language {
  /** Names the folders of texts, and is what the API takes. */
  readonly code: string;
  /** What addresses start with. The full code is accepted too. */
  readonly urlCode: string;
  readonly shortName: string;
  /** For `Intl`, `lang` and `hreflang`: the two Chinese codes are not real tags. */
  readonly tag: string;
  /** In the language itself. */
  readonly name: string;
}

export const DEFAULT_LANGUAGE: Language = {
  code: 'en-US',
  urlCode: 'en',
  shortName: 'EN',
  tag: 'en-US',
  name: 'English',
};

export const LANGUAGES: readonly Language[] = [
  DEFAULT_LANGUAGE,
  { code: 'fr-FR', urlCode: 'fr', shortName: 'FR', tag: 'fr-FR', name: 'Français' },
  { code: 'de-DE', urlCode: 'de', shortName: 'DE', tag: 'de-DE', name: 'Deutsch' },
  { code: 'pt-PT', urlCode: 'pt', shortName: 'PT', tag: 'pt-PT', name: 'Português' },
  { code: 'ru-RU', urlCode: 'ru', shortName: 'RU', tag: 'ru-RU', name: 'Русский' },
  { code: 'zh-CHS', urlCode: 'zh', shortName: 'CN', tag: 'zh-Hans', name: '简体中文' },
  { code: 'zh-CHT', urlCode: 'cn', shortName: 'TW', tag: 'zh-Hant', name: '繁體中文' },
  { code: 'ko-KR', urlCode: 'ko', shortName: 'KO', tag: 'ko-KR', name: '한국어' },
  { code: 'es-ES', urlCode: 'es', shortName: 'ES', tag: 'es-ES', name: 'Español' },
];

/** The URL codes of other locales that are not their first two letters. `locales.ts` lists them all. */
export const REGIONAL_URL_CODES: ReadonlyMap<string, string> = new Map([
  ['br', 'pt-BR'],
  ['mx', 'es-MX'],
  ['au', 'en-AU'],
  ['ca', 'en-CA'],
]);

/** By its code or URL code, in any case. */
export function findLanguage(segment: string, offered = LANGUAGES): Language | undefined {
  return offered.find(({ code, urlCode }) => [code.toLowerCase(), urlCode].includes(segment.toLowerCase()));
}

/** What a reader of `locale`, such as pt-BR, en_AU or zh-TW, is given. */
export function nearestLanguage(locale: string, offered = LANGUAGES): Language | undefined {
  const [base = '', ...rest] = locale.toLowerCase().split(/[-_]/);
  const isTraditional = !rest.includes('hans') && rest.some((part) => /^(cht|hant|tw|hk|mo)$/.test(part));
  const kin = offered.filter(({ code }) => code.startsWith(`${base}-`));

  return findLanguage(isTraditional ? 'zh-CHT' : 'zh-CHS', kin) ?? kin[0];
}

/** For the first of `locales` that has one, or else the first that is offered. */
export function preferredLanguage(locales: readonly string[], offered = LANGUAGES): Language {
  return (
    locales.flatMap((locale) => nearestLanguage(locale, offered) ?? [])[0] ?? offered[0] ?? DEFAULT_LANGUAGE
  );
}

/** The language that a path asks for by its first segment, if it or one near it is offered. */
export function languageOfPath(path: string, offered = LANGUAGES): Language | undefined {
  const segment = /[^/]+/.exec(path)?.[0].toLowerCase() ?? '';
  const locale = findLanguage(segment)?.code ?? REGIONAL_URL_CODES.get(segment) ?? segment;

  return nearestLanguage(locale, offered);
}

export interface Redirects {
  /** The first segments of the site's routes after the language, in lower case. */
  readonly areas: readonly string[];
  /** For a path that names no language, or one that has none near it. */
  readonly fallback: Language;
  readonly offered?: readonly Language[];
}

/** The path that an address should have: it starts with an offered language, and is a route's or `/404`. */
export function withLanguage(path: string, { areas, fallback, offered }: Redirects): string {
  const segments = path.split('/').filter((segment) => segment !== '');
  const [first = '', second = ''] = segments.map((segment) => segment.toLowerCase());
  if (findLanguage(first, offered)) return `/${segments.join('/')}`;

  const near = languageOfPath(path, offered);
  const under = (rest: readonly string[]): string => ['', (near ?? fallback).urlCode, ...rest].join('/');
  if (first === '' || areas.includes(first)) return under(segments);

  const isLocale = near !== undefined || /^[a-z]{2}([-_][a-z]{2,4}){0,2}$/.test(first);
  return under(isLocale || areas.includes(second) ? segments.slice(1) : ['404']);
}
