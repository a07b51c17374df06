// Compares a language's files with the English ones. It needs nothing but Node.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const SOURCE_LANGUAGE = 'en-US';
export const LOCALE_FOLDERS = ['public/locales', 'public/games/locales'];

const PLURAL_KEY = /^(.*?(_ordinal)?)_(zero|one|two|few|many|other)$/;
/** Names and loan words are often the same as in English, but not most of a file's phrases. */
const MOST_UNTRANSLATED_SHARE = 0.5;
const FEWEST_PHRASES_TO_JUDGE = 3;

/** Each fault as a line that names its file and key. */
export function translationFaults(code, folders = LOCALE_FOLDERS) {
  return folders.flatMap((folder) => {
    const [wanted, found] = [SOURCE_LANGUAGE, code].map((language) => filesIn(join(folder, language)));

    return [...new Set([...wanted, ...found])].flatMap((file) => {
      const path = join(folder, code, file);
      if (!found.includes(file)) return `${path}: the file is missing`;
      if (!wanted.includes(file)) return `${path}: English has no such file`;

      return fileFaults(join(folder, SOURCE_LANGUAGE, file), path, code).map((fault) => `${path}: ${fault}`);
    });
  });
}

function filesIn(folder) {
  return existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith('.json')) : [];
}

function fileFaults(englishPath, path, code) {
  const english = readTexts(englishPath);
  let texts;
  try {
    texts = readTexts(path);
  } catch (error) {
    return [`this is not JSON (${error.message})`];
  }

  const sources = sourcesByKey(english, code);
  const extra = [...texts.keys()].filter((key) => !sources.has(key));

  return [
    ...[...sources].flatMap(([key, source]) => textFault(key, texts.get(key), source) ?? []),
    ...extra.map((key) => `${key} is not needed`),
    ...untranslated(english, texts),
  ];
}

function readTexts(path) {
  return new Map(flatten(JSON.parse(readFileSync(path, 'utf8').replace(/^\uFEFF/, ''))));
}

function flatten(tree, prefix = '') {
  return Object.entries(tree).flatMap(([name, branch]) =>
    Object(branch) === branch ? flatten(branch, `${prefix}${name}.`) : [[prefix + name, branch]],
  );
}

/** The keys that the language needs, each with the English texts that it may follow. */
function sourcesByKey(english, code) {
  const [language] = code.split('-');
  const sources = new Map();

  for (const [key, text] of english) {
    const [, stem, ordinal, form] = PLURAL_KEY.exec(key) ?? [];
    if (!english.has(`${stem}_other`) || form === 'zero') sources.set(key, [text]);
    else if (form === 'other') {
      const rules = new Intl.PluralRules(language, { type: ordinal ? 'ordinal' : 'cardinal' });
      for (const own of rules.resolvedOptions().pluralCategories)
        sources.set(`${stem}_${own}`, [english.get(`${stem}_${own}`) ?? text, text]);
    }
  }
  return sources;
}

function textFault(key, text, sources) {
  if (typeof text !== 'string' || (text.trim() === '' && sources[0] !== ''))
    return `${key} is missing: ${JSON.stringify(sources[0])}`;

  const own = placeholdersOf(text);
  if (sources.some((source) => placeholdersOf(source) === own)) return undefined;

  return `${key} has the placeholders (${own}), where English has (${placeholdersOf(sources[0])})`;
}

function placeholdersOf(text) {
  return [...new Set(text.match(/(?<=\{\{\s*)\w+(?=[^{}]*\}\})/g))].sort().join(', ');
}

function untranslated(english, texts) {
  const isPhrase = (text) => /\p{L}{2} \p{Ll}{2}/u.test(text.replace(/\{\{.*?\}\}/g, '#'));
  const phrases = [...english].filter(([key, text]) => texts.has(key) && isPhrase(text));
  const same = phrases.filter(([key, text]) => texts.get(key) === text);
  const isMostlySame = same.length > phrases.length * MOST_UNTRANSLATED_SHARE;

  return isMostlySame && phrases.length >= FEWEST_PHRASES_TO_JUDGE
    ? [`${same.length} of its ${phrases.length} phrases are still English, such as ${same[0][0]}`]
    : [];
}
