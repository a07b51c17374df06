// The server speaks English, and stores a message before anybody's language is known. The page knows its sentences.

import i18next from 'i18next';
import { DEFAULT_LANGUAGE } from '#contract/languages.ts';
import { languageTag, translateOr } from './i18n.ts';
import { findSentence } from './sentences.ts';

const VALUE_FORMS: Readonly<Partial<Record<string, (value: string) => string>>> = {
  money: (money) => money.replace('.', (0.5).toLocaleString(languageTag).charAt(1)),
  date: (date) => new Date(date).toLocaleString(languageTag, { timeZoneName: 'short' }),
  note: (note) => note.replace(/\S.*/s, serverText),
};

/** In the player's language, once the `server` texts are loaded. Any other words, such as the staff's, stay as they are. */
export function serverText(text: string): string {
  const templates: Record<string, string> =
    i18next.getResource(DEFAULT_LANGUAGE.code, 'translation', 'server') ?? {};

  return text.replace(/.+/g, (line) => {
    const sentence = findSentence(templates, line);
    if (!sentence) return line;

    const values = Object.entries(sentence.values).map(([name, value]) => [
      name,
      VALUE_FORMS[name]?.(value) ?? value,
    ]);
    return translateOr(`server.${sentence.key}`, line, Object.fromEntries(values));
  });
}
