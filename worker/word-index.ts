import type { Synonyms } from '#contract/listing.ts';
import { wordsOf } from '#feed/search-text.ts';

/** Finds items by parts of their words. Names repeat, so there are far fewer words to look through than items. */
export class WordIndex<Item> {
  readonly #itemsByWord = new Map<string, Set<Item>>();

  add(item: Item, text: string): void {
    for (const word of wordsOf(text))
      this.#itemsByWord.set(word, (this.#itemsByWord.get(word) ?? new Set()).add(item));
  }

  /** `text` is what the item was added with. */
  remove(item: Item, text: string): void {
    for (const word of wordsOf(text)) {
      const items = this.#itemsByWord.get(word);
      items?.delete(item);
      if (items?.size === 0) this.#itemsByWord.delete(word);
    }
  }

  /** Those that have every typed word, in any order, or for a word one of its `synonyms`. */
  find(typed: string, synonyms: Synonyms = []): ReadonlySet<Item> {
    const namesByWord = new Map(synonyms);
    const having = (part: string, among?: ReadonlySet<Item>): Set<Item> => {
      const found = this.#having(part, among);
      for (const name of namesByWord.get(part) ?? [])
        for (const item of this.#named(name)) if (!among || among.has(item)) found.add(item);

      return found;
    };

    // The longest is likely the rarest, and leaves the others little to check.
    const [longest, ...others] = wordsOf(typed).sort((left, right) => right.length - left.length);
    let found = longest === undefined ? new Set<Item>() : having(longest);

    for (const part of others) found = having(part, found);
    return found;
  }

  /** By whole words: Oman is not in Romania. */
  #named(name: string): Item[] {
    const [first, ...others] = wordsOf(name).map((word) => this.#itemsByWord.get(word));

    return [...(first ?? [])].filter((item) => others.every((items) => items?.has(item)));
  }

  #having(part: string, among?: ReadonlySet<Item>): Set<Item> {
    const found = new Set<Item>();

    for (const [word, items] of this.#itemsByWord) {
      if (!word.includes(part)) continue;
      for (const item of items) if (!among || among.has(item)) found.add(item);
    }
    return found;
  }
}
