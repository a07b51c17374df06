// A feed, a game catalogue and the operator's configuration name things in English. The glossary knows many of those names.

import { findSentence } from './sentences.ts';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

let regionCodes: ReadonlyMap<string, string> | undefined;

export interface Glossary {
  /** A proper name, or any other that is not known, stays as it is. */
  lookUp(english: string): string;
  countryName(code: string): string;
  /** The names and countries that it knows without a pattern. */
  knownNames(): string[];
}

/** `entries` go by the English name, or by a pattern for it such as `{{home}} v {{away}}`. */
export function openGlossary(entries: Readonly<Record<string, string>>, languageTag: string): Glossary {
  const patterns = Object.fromEntries(
    Object.keys(entries).flatMap((key) => (key.includes('{{') ? [[key, key]] : [])),
  );
  let regionNames: Intl.DisplayNames | undefined;

  function countryName(code: string): string {
    regionNames ??= new Intl.DisplayNames(languageTag, { type: 'region' });

    return regionNames.of(code) ?? code;
  }

  function lookUp(english: string): string {
    if (Object.hasOwn(entries, english)) return entries[english] ?? english;

    const code = countries().get(english);
    if (code) return countryName(code);

    const found = findSentence(patterns, english);
    const text = found && entries[found.key];

    return text?.replace(/\{\{(\w+)\}\}/g, (_, name: string) => lookUp(found?.values[name] ?? '')) ?? english;
  }

  return {
    lookUp,
    countryName,
    knownNames: () => [...Object.keys(entries).filter((key) => !(key in patterns)), ...countries().keys()],
  };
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
