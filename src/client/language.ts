import { type Language, languageOfPath, preferredLanguage } from '#contract/languages.ts';
import { offeredLanguages } from './operator.ts';
import { settingsStore } from './settings.ts';

/** The address's, or else the saved one, or else the browser's. A change of language reloads the page. */
export const pageLanguage: Language =
  languageOfPath(location.pathname, offeredLanguages) ??
  preferredLanguage([settingsStore.get().language ?? '', ...navigator.languages], offeredLanguages);
