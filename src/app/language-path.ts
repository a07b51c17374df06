import { pageLanguage } from '#client/language.ts';
import { offeredLanguages } from '#client/operator.ts';
import { PATHS } from '#client/paths.ts';
import { withLanguage } from '#contract/languages.ts';

/** The first segments of the routes, after the language. */
const areas = ['betslip', ...Object.values(PATHS).flatMap((path) => path.toLowerCase().split('/')[1] || [])];

export function sitePath(path: string): string {
  return withLanguage(path, { areas, fallback: pageLanguage, offered: offeredLanguages });
}
