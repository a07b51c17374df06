import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '#contract/languages.ts';
import type { ContentFolder } from './folder.ts';
import type { Article, MetadataFile, Slides, Topic } from './formats.ts';

export type Found<Value> = Value & { readonly name: string; readonly language: Language };
export type Post = Found<Article> & { readonly category: string };

type Layer = readonly [ContentFolder, Language];

/** The content in each language: the operator's folder over the built-in one, and a translation over the default. */
export class Library {
  readonly #folders: readonly ContentFolder[];
  readonly #defaultLanguage: Language;

  constructor(folders: readonly ContentFolder[], defaultLanguage: Language) {
    this.#folders = folders;
    this.#defaultLanguage = defaultLanguage;
  }

  page(language: Language, name: string): Promise<Found<Article> | undefined> {
    return this.#find(language, `pages/${name}`, name);
  }

  async topics(language: Language): Promise<Found<Topic>[]> {
    return inOrder(await this.#findAll<Topic>(language, /^faq\/(.+)$/));
  }

  async categories(language: Language): Promise<Found<Article>[]> {
    return inOrder(await this.#findAll<Article>(language, /^blog\/(.+)\/index$/));
  }

  /** Latest first. Hiding a category hides its posts. */
  async posts(language: Language): Promise<Post[]> {
    const posts: Post[] = [];
    for (const { name: category } of await this.categories(language)) {
      const found = await this.#findAll<Article>(language, new RegExp(`^blog/${category}/(?!index$)(.+)$`));
      posts.push(...found.map((post) => ({ ...post, category })));
    }
    return posts.sort((left, right) => (right.date ?? '').localeCompare(left.date ?? ''));
  }

  /** Says which posts cannot show, because no file describes their category. */
  async strayPosts(): Promise<string[]> {
    const listings = this.#folders.flatMap((folder) => LANGUAGES.map((language) => folder.keys(language)));
    const keys = new Set((await Promise.all(listings)).flat());

    return [...keys]
      .filter((key) => key.startsWith('blog/') && !keys.has(key.replace(/[^/]+$/, 'index')))
      .map((key) => `${key}.md is left out: its folder has no index.md with the category's title.`);
  }

  async slides(language: Language, page: string): Promise<Slides> {
    for (const [folder, written] of this.#layers(language)) {
      const slides = await folder.read<Slides>(written, `slides/${page}`);
      if (slides) return slides;
    }
    return [];
  }

  /** The first file with an entry gives it. For a title, the reader's language matters more than whose file it is. */
  async metadata(language: Language): Promise<MetadataFile[]> {
    const files = this.#languages(language).flatMap((written) =>
      this.#folders.map((folder) => folder.read<MetadataFile>(written, 'metadata')),
    );

    return (await Promise.all(files)).flatMap((file) => file ?? []);
  }

  #languages(language: Language): Language[] {
    return [...new Set([language, this.#defaultLanguage, DEFAULT_LANGUAGE])];
  }

  /** An operator's own terms, even untranslated, must win over a translation of the template. */
  #layers(language: Language): Layer[] {
    return this.#folders.flatMap((folder) =>
      this.#languages(language).map((written): Layer => [folder, written]),
    );
  }

  async #find<Value extends Article | Topic>(
    language: Language,
    key: string,
    name: string,
  ): Promise<Found<Value> | undefined> {
    for (const [folder, written] of this.#layers(language)) {
      const value = await folder.read<Value>(written, key);
      if (value) return value.hidden ? undefined : { ...value, name, language: written };
    }
    return undefined;
  }

  async #findAll<Value extends Article | Topic>(
    language: Language,
    pattern: RegExp,
  ): Promise<Found<Value>[]> {
    const keys = await Promise.all(this.#layers(language).map(([folder, written]) => folder.keys(written)));
    const found: Found<Value>[] = [];

    for (const key of [...new Set(keys.flat())].sort()) {
      const name = pattern.exec(key)?.[1];
      const value = name && (await this.#find<Value>(language, key, name));
      if (value) found.push(value);
    }
    return found;
  }
}

function inOrder<Value extends { readonly order: number }>(values: Value[]): Value[] {
  return values.sort((left, right) => left.order - right.order);
}
