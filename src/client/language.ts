import { DEFAULT_LANGUAGE, findLanguage } from '#contract/languages.ts';
import { whenNothingInFlight } from './in-flight.ts';

/** Loads the same page again under the other language's segment. */
export async function changeLanguage(code: string): Promise<void> {
  const { urlCode } = findLanguage(code) ?? DEFAULT_LANGUAGE;

  await whenNothingInFlight();
  location.assign(location.pathname.replace(/^\/[^/]*/, `/${urlCode}`));
}
