// A feed, a game catalogue and the operator's configuration name things in English. The glossary knows many of those names.

import i18next from 'i18next';
import { isTranslated, languageTag, translateOr } from './i18n.ts';
import { findSentence } from './sentences.ts';

const MAX_REMEMBERED_NAMES = 5000;
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** By the English name, or by a pattern for it such as `{{home}} v {{away}}`. */
const glossary: Readonly<Record<string, string>> =
  i18next.getResource(languageTag, 'translation', 'glossary') ?? {};
const patterns = Object.fromEntries(
  Object.keys(glossary).flatMap((key) => (key.includes('{{') ? [[key, key]] : [])),
);

const remembered = new Map<string, string>();
let regionCodes: ReadonlyMap<string, string> | undefined;
let regionNames: Intl.DisplayNames | undefined;

/** A name in the page's language. A proper name, or any other that is not known, stays as it is. */
export function localName(english: string): string {
  if (!isTranslated) return english;
  if (remembered.size > MAX_REMEMBERED_NAMES) remembered.clear();

  const name = remembered.get(english) ?? lookUp(english);
  remembered.set(english, name);
  return name;
}

export function countryName(code: string): string {
  regionNames ??= new Intl.DisplayNames(languageTag, { type: 'region' });

  return regionNames.of(code) ?? code;
}

/** The names and countries that `localName` knows without a pattern. */
export function knownNames(): string[] {
  return [...Object.keys(glossary).filter((key) => !(key in patterns)), ...countries().keys()];
}

function lookUp(english: string): string {
  if (Object.hasOwn(glossary, english)) return glossary[english] ?? english;

  const code = countries().get(english);
  if (code) return countryName(code);

  const found = findSentence(patterns, english);
  if (!found) return english;

  const values = Object.entries(found.values).map(([name, value]) => [name, localName(value)]);
  return translateOr(`glossary.${found.key}`, english, Object.fromEntries(values));
}

function countries(): ReadonlyMap<string, string> {
  if (regionCodes) return regionCodes;

  const names = new Intl.DisplayNames('en', { type: 'region' });
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  // A code without a country is its own name.
  regionCodes = new Map(
    codes.map((code) => [names.of(code) ?? code, code] as const).filter(([name]) => name.length > 2),
  );
  return regionCodes;
}
