import i18next from 'i18next';
import { openGlossary } from '#contract/glossary.ts';
import { isTranslated, languageTag } from './i18n.ts';

const MAX_REMEMBERED_NAMES = 5000;

const glossary = openGlossary(i18next.getResource(languageTag, 'translation', 'glossary') ?? {}, languageTag);
const remembered = new Map<string, string>();

export const { countryName, knownNames } = glossary;

/** A name in the page's language. A proper name, or any other that is not known, stays as it is. */
export function localName(english: string): string {
  if (!isTranslated) return english;
  if (remembered.size > MAX_REMEMBERED_NAMES) remembered.clear();

  const name = remembered.get(english) ?? glossary.lookUp(english);
  remembered.set(english, name);
  return name;
}
