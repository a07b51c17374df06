import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DEFAULT_LANGUAGE, type Language } from '#contract/languages.ts';
import type { Log } from '#server/log.ts';
import { errorMessage, UserError } from '#server/user-error.ts';

export interface TextTree {
  readonly [name: string]: string | TextTree;
}

export type Translate = (key: string, values?: Readonly<Record<string, string | number>>) => string;

/** Beside the built command, or in the sources. */
const OWN_FOLDERS = ['site/locales', '../../public/locales'].map((path) =>
  fileURLToPath(new URL(path, import.meta.url)),
);
const PLURAL_KEY = /^(.*?(_ordinal)?)_other$/;

/** The site's files of texts. A file is read again when it changes, so a new build needs no restart. */
export class Translations {
  readonly #folder: string;
  readonly #log: Log;
  readonly #files = new Map<string, { readonly changedAtMs: number; readonly tree: TextTree }>();

  constructor(siteFolder: string | null, log: Log) {
    const folders = [...(siteFolder === null ? [] : [join(siteFolder, 'locales')]), ...OWN_FOLDERS];

    const found = folders.find((folder) => existsSync(folder));
    if (found === undefined)
      throw new UserError(`The site's texts are missing from ${folders[0]}. Build or install it again.`);

    this.#folder = found;
    this.#log = log;
  }

  async areas(): Promise<string[]> {
    const files = await readdir(join(this.#folder, DEFAULT_LANGUAGE.code));

    return files.flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);
  }

  /** With English for whatever the language lacks. */
  async read(language: Language, areas: readonly string[]): Promise<TextTree> {
    const trees = areas.map(async (area) =>
      withGapsFilled(await this.#file(language, area), await this.#file(DEFAULT_LANGUAGE, area), language),
    );

    return Object.assign({}, ...(await Promise.all(trees)));
  }

  /** For what the server writes itself. Keys start below the area's name. */
  async translator(language: Language, area: string): Promise<Translate> {
    const texts = (await this.read(language, [area]))[area];

    return (key, values = {}) => {
      const text = key
        .split('.')
        .reduce((tree, name) => (typeof tree === 'object' ? tree[name] : undefined), texts);

      return (typeof text === 'string' ? text : key).replace(/\{\{(\w+)\}\}/g, (_, name: string) =>
        String(values[name] ?? ''),
      );
    };
  }

  async #file({ code }: Language, area: string): Promise<TextTree> {
    const path = join(this.#folder, code, `${area}.json`);
    const changedAtMs = (await stat(path).catch(() => null))?.mtimeMs;
    if (changedAtMs === undefined) return {};

    const known = this.#files.get(path);
    if (known?.changedAtMs === changedAtMs) return known.tree;

    const tree = await readFile(path, 'utf8')
      .then((text): TextTree => Object(JSON.parse(text.replace(/^\uFEFF/, ''))))
      .catch((error: unknown) => {
        this.#log.warn(`${path} cannot be read, so English is shown instead: ${errorMessage(error)}`);
        return {};
      });
    this.#files.set(path, { changedAtMs, tree });

    return tree;
  }
}

function withGapsFilled(own: TextTree, english: TextTree, language: Language): TextTree {
  const filled = Object.entries(english).flatMap(([name, source]): [string, string | TextTree][] => {
    const branch = own[name];
    if (typeof source !== 'string')
      return [[name, withGapsFilled(typeof branch === 'object' && branch ? branch : {}, source, language)]];

    const text = typeof branch === 'string' ? branch : source;
    return [name, ...formsOf(name, language).filter((form) => !(form in english))].map((key) => [
      key,
      typeof own[key] === 'string' ? own[key] : text,
    ]);
  });

  return { ...own, ...Object.fromEntries(filled) };
}

/** For the key of a plural's `other` form, the keys of all the forms that the language has. */
function formsOf(key: string, { tag }: Language): string[] {
  const [, stem, ordinal] = PLURAL_KEY.exec(key) ?? [];
  if (stem === undefined) return [];

  const rules = new Intl.PluralRules(tag, { type: ordinal ? 'ordinal' : 'cardinal' });
  return rules.resolvedOptions().pluralCategories.map((form) => `${stem}_${form}`);
}
