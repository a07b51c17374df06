import { expect, test } from 'vitest';
import { withLanguage } from './language-path.ts';

test.each([
  ['/', '/en'],
  ['/en/live', '/en/live'],
  ['/EN-us//live/', '/EN-us/live'],
  ['/sport/soccer', '/en/sport/soccer'],
  ['/de/live', '/de/live'],
  ['/tr-TR', '/en'],
  ['/klingon/live', '/en/live'],
  ['/klingon', '/en/404'],
  ['//example.com/steal', '/en/404'],
])('%s becomes %s', (typed, expected) => {
  expect(withLanguage(typed)).toBe(expected);
});
