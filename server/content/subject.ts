import type { Language } from '#contract/languages.ts';
import type { Content } from './content.ts';
import type { Words } from './formats.ts';
import type { Values } from './placeholders.ts';

/** What an address shows. */
export interface Subject {
  /** Its one proper address, without the language. */
  readonly path: string;
  /** A file's own words, or the key of an entry in `metadata.yaml`. */
  readonly words: string | (Words & { readonly image?: string | undefined });
  /** An entry named `KEY/ALIAS` comes before the key's. */
  readonly alias?: string;
  readonly values?: Values;
  readonly isUnlisted?: boolean;
  readonly isPost?: boolean;
}

export interface Visit {
  readonly content: Content;
  readonly language: Language;
  /** As typed, without the language. */
  readonly path: string;
  /** The route's parameters, in lower case. */
  readonly given: Readonly<Partial<Record<string, string>>>;
}

/** Gives nothing if the address names what does not exist. */
export type Finder = (visit: Visit) => Promise<Subject | undefined> | Subject | undefined;
