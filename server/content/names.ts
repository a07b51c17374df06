import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DEFAULT_LANGUAGE, type Language } from '#contract/languages.ts';

type Table = Partial<Record<string, string>>;

/** The names of sports and of the casino's lists, from the page's own texts, so that title and heading agree. */
export class Names {
  readonly #siteFolder: string | null;
  readonly #files = new Map<string, Promise<unknown>>();

  constructor(siteFolder: string | null) {
    this.#siteFolder = siteFolder;
  }

  async sport(language: Language, alias: string): Promise<string | undefined> {
    return (await this.#read<{ sport: Table }>(language, 'names'))?.sport[alias];
  }

  async shelf(language: Language, name: string): Promise<string | undefined> {
    const texts = await this.#read<{ casino?: { shelf?: Table } }>(language, 'casino');
    const own = texts?.casino?.shelf?.[name];

    return own ?? (language === DEFAULT_LANGUAGE ? undefined : this.shelf(DEFAULT_LANGUAGE, name));
  }

  async #read<Texts>({ code }: Language, area: string): Promise<Texts | undefined> {
    if (this.#siteFolder === null) return undefined;

    const file = join(this.#siteFolder, 'locales', code, `${area}.json`);
    const texts =
      this.#files.get(file) ??
      readFile(file, 'utf8')
        .then((text): unknown => JSON.parse(text))
        // A new build may be on its way.
        .catch(() => void this.#files.delete(file));
    this.#files.set(file, texts);

    return (await texts) as Texts | undefined;
  }
}
