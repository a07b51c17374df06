import { pageLanguage } from '#client/language.ts';
import { offeredLanguages } from '#client/operator.ts';
import { withLanguage } from '#contract/languages.ts';
import { AREAS } from '#contract/page-routes.ts';

export function sitePath(path: string): string {
  return withLanguage(path, { areas: AREAS, fallback: pageLanguage, offered: offeredLanguages });
}
