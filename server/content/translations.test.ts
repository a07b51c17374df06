import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '#contract/languages.ts';
import { ContentFolder } from './folder.ts';

const TRANSLATED = new Set([
  'title',
  'description',
  'keywords',
  'text',
  'button',
  'question',
  'html',
  'answer',
]);
const KEPT = /\{\{\w+\}\}|(?:href|src)="[^"]*"|<(?:h2|li|tr)>|<code>.*?<\/code>/g;

/** A file without its words: what remains must be the same in every language. */
function skeletonOf(value: unknown, field = '', parent = ''): unknown {
  if (typeof value === 'string' && (TRANSLATED.has(field) || parent.endsWith('sports'))) {
    const kept = value.match(KEPT) ?? [];
    // A translation may well name the brand once where the English has it twice.
    const once = kept.filter((each, place) => !each.startsWith('{{') || kept.indexOf(each) === place);
    return { isEmpty: value === '', kept: once.sort() };
  }
  if (typeof value !== 'object' || value === null) return value;

  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(entries.map(([key, inner]) => [key, skeletonOf(inner, key, field)]));
}

async function readAll(language: Language) {
  const faults: string[] = [];
  const log = { warn: (message: string) => faults.push(message), error() {} };
  const folder = new ContentFolder(resolve('content'), { now: Date.now }, log);

  const files: Record<string, unknown> = {};
  for (const key of await folder.keys(language)) files[key] = skeletonOf(await folder.read(language, key));
  return { faults, files };
}

const english = await readAll(DEFAULT_LANGUAGE);

test.each(LANGUAGES)(
  '$code has every content file, with the same fields, placeholders and links',
  async (language) => {
    const { faults, files } = await readAll(language);

    expect(faults).toEqual([]);
    expect(Object.keys(files).sort()).toEqual(Object.keys(english.files).sort());
    expect(files).toEqual(english.files);
  },
);
