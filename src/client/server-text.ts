// The server speaks English, and stores a message before anybody's language is known. The page knows its sentences.

import i18next from 'i18next';
import { DEFAULT_LANGUAGE } from '#contract/languages.ts';
import { findSentence } from '#contract/sentences.ts';
import { localName } from './glossary.ts';
import { isTranslated, languageTag, translateOr } from './i18n.ts';

const VALUE_FORMS: Readonly<Partial<Record<string, (value: string) => string>>> = {
  money: (money) => money.replace('.', (0.5).toLocaleString(languageTag).charAt(1)),
  date: (date) => new Date(date).toLocaleString(languageTag, { timeZoneName: 'short' }),
  country: localName,
  note: (note) => note.replace(/\S.*/s, serverText),
};

/** In the player's language, once the `server` texts are loaded. Any other words, such as the staff's, stay as they are. */
export function serverText(text: string): string {
  return text.replace(/.+/g, (line) => knownSentence(line) ?? line);
}

/** What a refusal says of a field, without the field's name that it may start with. */
export function fieldText(message: string, field: string): string {
  const words = message.startsWith(`${field}: `) ? message.slice(field.length + 2) : message;
  const sentence = words.charAt(0).toUpperCase() + words.slice(1);
  // What is left are a schema's words about input that the page's own checks should have stopped.
  const isFromSchema = isTranslated && words !== message;

  return knownSentence(sentence) ?? (isFromSchema ? translateOr('server.invalid', sentence) : sentence);
}

export function knownSentence(line: string): string | undefined {
  const sentence = findSentence(
    i18next.getResource(DEFAULT_LANGUAGE.code, 'translation', 'server') ?? {},
    line,
  );
  if (!sentence) return undefined;

  const values = Object.entries(sentence.values).map(([name, value]) => [
    name,
    VALUE_FORMS[name]?.(value) ?? value,
  ]);
  return translateOr(`server.${sentence.key}`, line, Object.fromEntries(values));
}
