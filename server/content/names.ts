import { openGlossary } from '#contract/glossary.ts';
import { DEFAULT_LANGUAGE, type Language } from '#contract/languages.ts';
import type { Translations } from '#server/localization/translations.ts';

type Table = Record<string, string>;

/** Names from the page's own texts, so that a title and its heading agree. */
export class Names {
  readonly #translations: Translations;

  constructor(translations: Translations) {
    this.#translations = translations;
  }

  async sport(language: Language, alias: string): Promise<string | undefined> {
    return (await this.#read<{ sport: Table }>(language, 'names')).sport[alias];
  }

  async shelf(language: Language, name: string): Promise<string | undefined> {
    return (await this.#read<{ casino: { shelf: Table } }>(language, 'casino')).casino.shelf[name];
  }

  /** For what a feed or a game catalogue names in English. */
  async local(language: Language): Promise<(english: string) => string> {
    if (language === DEFAULT_LANGUAGE) return (english) => english;

    const { glossary } = await this.#read<{ glossary: Table }>(language, 'glossary');
    return openGlossary(glossary, language.tag).lookUp;
  }

  /** English fills a language's gaps, so the shape is that of the English file. */
  async #read<Texts>(language: Language, area: string): Promise<Texts> {
    return (await this.#translations.read(language, [area])) as Texts;
  }
}
