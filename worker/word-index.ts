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

  /** Those that have every typed word, in any order. */
  find(typed: string): ReadonlySet<Item> {
    // The longest is likely the rarest, and leaves the others little to check.
    const [longest, ...others] = wordsOf(typed).sort((left, right) => right.length - left.length);
    let found = longest === undefined ? new Set<Item>() : this.#having(longest);

    for (const part of others) found = this.#having(part, found);
    return found;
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
