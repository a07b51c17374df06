import { knownNames, localName } from '#client/glossary.ts';
import { isTranslated, translateOr } from '#client/i18n.ts';
import type { Synonyms } from '#contract/listing.ts';
import { SPORT_ALIASES } from '#contract/sports.ts';
import { foldText, wordsOf } from '#feed/search-text.ts';

let translations: (readonly [english: string, folded: string])[] | undefined;

/** The feed is in English, and the player types the names that the page shows. */
export function synonymsOf(typed: string): Synonyms | undefined {
  if (!isTranslated) return undefined;

  translations ??= [
    ...SPORT_ALIASES.map((alias) => [alias, foldText(translateOr(`sport.${alias}`, ''))] as const),
    ...knownNames().map((name) => [name, foldText(localName(name))] as const),
  ];
  const meaningsOf = (word: string): string[] =>
    (translations ?? []).flatMap(([english, folded]) => (folded.includes(word) ? english : []));

  return wordsOf(typed).map((word) => [word, meaningsOf(word)]);
}
