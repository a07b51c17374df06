import { expect, test } from 'vitest';
import { DEFAULT_LANGUAGE, LANGUAGES, preferredLanguage, withLanguage } from './languages.ts';

const areas = ['live', 'sport'];

test.each([
  ['/', '/en'],
  ['/en/live', '/en/live'],
  ['/EN-us//live/', '/EN-us/live'],
  ['/sport/soccer', '/en/sport/soccer'],
  ['/de/live', '/de/live'],
  ['/zh-CHT/live', '/zh-CHT/live'],
  ['/br/live', '/pt/live'],
  ['/pt-BR/live', '/pt/live'],
  ['/au', '/en'],
  ['/zh-TW/sport', '/cn/sport'],
  ['/zh-Hans-HK', '/zh'],
  ['/de_AT/nowhere', '/de/nowhere'],
  ['/tr-TR', '/en'],
  ['/klingon/live', '/en/live'],
  ['/klingon', '/en/404'],
  ['/constructor', '/en/404'],
  ['//example.com/steal', '/en/404'],
])('%s becomes %s', (typed, expected) => {
  expect(withLanguage(typed, { areas, fallback: DEFAULT_LANGUAGE })).toBe(expected);
});

test.each([
  ['/live', '/ko/live'],
  ['/en/live', '/ko/live'],
  ['/cn/live', '/zh/live'],
])('with only Korean and simplified Chinese, %s becomes %s', (typed, expected) => {
  const offered = LANGUAGES.filter(({ code }) => ['ko-KR', 'zh-CHS'].includes(code));

  expect(withLanguage(typed, { areas, offered, fallback: preferredLanguage(['ko'], offered) })).toBe(
    expected,
  );
});

test.each([
  [['pt-BR', 'en'], 'pt-PT'],
  [['tr-TR', 'ru'], 'ru-RU'],
  [['zh'], 'zh-CHS'],
  [['zh-HK'], 'zh-CHT'],
  // Breton and Catalan, which are not the URL codes of Brazil and Canada.
  [['br', 'ca', 'es-419'], 'es-ES'],
  [['tr-TR'], 'en-US'],
  [[], 'en-US'],
])('a browser that asks for %j gets %s', (locales, code) => {
  expect(preferredLanguage(locales).code).toBe(code);
});
