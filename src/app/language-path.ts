import { DEFAULT_LANGUAGE, findLanguage } from '#client/language.ts';
import { PATHS } from '#client/paths.ts';

/** The first segments of the routes, after the language. */
const AREAS = ['betslip', ...Object.values(PATHS).flatMap((path) => path.toLowerCase().split('/')[1] || [])];

/** The path that an address should have: a missing or unknown language becomes the default one. */
export function withLanguage(path: string): string {
  const segments = path.split('/').filter((segment) => segment !== '');
  const [first = '', second = ''] = segments.map((segment) => segment.toLowerCase());
  if (findLanguage(first)) return `/${segments.join('/')}`;

  const inDefault = (rest: readonly string[]): string => ['', DEFAULT_LANGUAGE.urlCode, ...rest].join('/');
  const isLanguageTag = /^[a-z]{2}(-[a-z]{2,4})?$/i.test(first);

  if (first === '' || AREAS.includes(first)) return inDefault(segments);
  return AREAS.includes(second) || (isLanguageTag && second === '')
    ? inDefault(segments.slice(1))
    : inDefault(['404']);
}
