import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { findLanguage, LANGUAGES, type Language } from '#contract/languages.ts';
import type { Clock } from '#server/clock.ts';
import type { Log } from '#server/log.ts';
import { errorMessage, UserError } from '#server/user-error.ts';
import { readArticle, readMetadata, readPost, readSlides, readTopic } from './formats.ts';

export const MEDIA = 'media';

const MAX_FILE_BYTES = 256 * 1024;
const LISTING_LIFETIME_MS = 1000;
const EDITORS_LEFTOVERS = /(^|\/)(\.|__macosx)|~$|(^|\/)(thumbs\.db|desktop\.ini|readme[^/]*)$/i;

/** By a file's key: its path in the language's folder, in lower case, with hyphens for spaces and no extension. */
const READERS: readonly (readonly [RegExp, (text: string) => unknown])[] = [
  [/^pages\/[\w-]+$|^blog\/[\w-]+\/index$/, readArticle],
  [/^blog\/[\w-]+\/[\w-]+$/, readPost],
  [/^faq\/[\w-]+$/, readTopic],
  [/^slides\/[\w-]+$/, readSlides],
  [/^metadata$/, readMetadata],
];

const readerOf = (key: string): ((text: string) => unknown) | undefined =>
  READERS.find(([pattern]) => pattern.test(key))?.[1];

/** One folder of content, read as it is now. A bad file is reported once, and counts as absent. */
export class ContentFolder {
  readonly root: string;
  readonly #clock: Pick<Clock, 'now'>;
  readonly #log: Log;
  readonly #listings = new Map<Language, { atMs: number; files: Promise<Map<string, string>> }>();
  readonly #read = new Map<string, { stamp: string; value: Promise<unknown> }>();
  readonly #strays = new Set<string>();

  constructor(root: string, clock: Pick<Clock, 'now'>, log: Log) {
    this.root = root;
    this.#clock = clock;
    this.#log = log;
  }

  async keys(language: Language): Promise<string[]> {
    return [...(await this.#files(language)).keys()];
  }

  /** `Value` is what the key's reader gives. */
  async read<Value>(language: Language, key: string): Promise<Value | undefined> {
    const file = (await this.#files(language)).get(key);
    const facts = file && (await stat(file).catch(() => undefined));
    if (!facts) return undefined;

    const stamp = `${facts.ctimeMs}/${facts.size}`;
    if (this.#read.get(file)?.stamp !== stamp)
      this.#read.set(file, { stamp, value: this.#parse(file, key, facts.size) });

    return (await this.#read.get(file)?.value) as Value | undefined;
  }

  /** Reads everything, so that each fault is reported before a player meets it. */
  async check(): Promise<void> {
    const codes = LANGUAGES.map(({ code }) => code).join(', ');
    for (const name of await readdir(this.root)) {
      if (name !== MEDIA && !findLanguage(name) && !EDITORS_LEFTOVERS.test(name))
        this.#ignore(join(this.root, name), `content belongs in ${MEDIA} or a language's folder: ${codes}`);
    }

    for (const language of LANGUAGES)
      for (const key of await this.keys(language)) await this.read(language, key);
  }

  #files(language: Language): Promise<Map<string, string>> {
    const atMs = this.#clock.now();
    const kept = this.#listings.get(language);
    if (kept && Math.abs(atMs - kept.atMs) < LISTING_LIFETIME_MS) return kept.files;

    const files = this.#list(language);
    this.#listings.set(language, { atMs, files });
    return files;
  }

  async #list(language: Language): Promise<Map<string, string>> {
    const files = new Map<string, string>();
    const name = (await readdir(this.root).catch(() => [])).find((each) => findLanguage(each) === language);
    if (!name) return files;

    const folder = join(this.root, name);
    const entries = await readdir(folder, { recursive: true, withFileTypes: true }).catch(
      (error: unknown) => {
        this.#ignore(folder, errorMessage(error));
        return [];
      },
    );

    for (const entry of entries.filter((each) => !each.isDirectory())) {
      const file = join(entry.parentPath, entry.name);
      const path = file.slice(folder.length + 1).replaceAll('\\', '/');
      if (EDITORS_LEFTOVERS.test(path)) continue;

      const key = path
        .toLowerCase()
        .replace(/\.(md|markdown|ya?ml)(\.txt)?$/, '')
        .replaceAll(' ', '-');
      if (files.has(key)) this.#ignore(file, `it has the same name as ${files.get(key)}`);
      else if (readerOf(key)) files.set(key, file);
      else
        this.#ignore(
          file,
          'expected pages/NAME.md, faq/NAME.md, blog/CATEGORY/NAME.md, slides/NAME.yaml or metadata.yaml, with names of a to z, digits and hyphens',
        );
    }
    return files;
  }

  async #parse(file: string, key: string, size: number): Promise<unknown> {
    try {
      if (size > MAX_FILE_BYTES) throw new UserError(`it is larger than ${MAX_FILE_BYTES / 1024} kB`);

      return readerOf(key)?.(decode(await readFile(file)));
    } catch (error) {
      this.#log.warn(`${file} is left out: ${errorMessage(error)}.`);
      return undefined;
    }
  }

  #ignore(path: string, cause: string): void {
    if (!this.#strays.has(path)) this.#log.warn(`${path} is left out: ${cause}.`);
    this.#strays.add(path);
  }
}

function decode(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes('\uFFFD') || text.includes('\0'))
    throw new UserError('it is not Unicode text. Save it as UTF-8');

  // A Mac or a Chinese keyboard easily puts another kind of space after a heading's or a list's mark.
  return text.replace(/\r\n?/g, '\n').replace(/^(#+|[-*]|\d+\.)[\u00A0\u3000]/gm, '$1 ');
}
