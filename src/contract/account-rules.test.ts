import { expect, test } from 'vitest';
import {
  birthDateProblem,
  loginKey,
  passwordProblem,
  type TextFieldName,
  textProblem,
} from './account-rules.ts';

test.each<[TextFieldName, string[]]>([
  [
    'FirstName',
    [
      'José',
      'Jose\u0301',
      "D'Arcy",
      'O’Brien',
      '김서연',
      '李',
      'Anne-Marie',
      'St. John',
      'Nguyễn Văn',
      'प्रिया',
      'علی\u200cرضا',
      'Ｊｏ',
    ],
  ],
  [
    'Email',
    [
      ' Ann@Example.COM ',
      "o'neil+bets@mail.example.co.uk",
      'o’neil@example.ie',
      'jürgen@müller.example',
      'ａ＠ｂ．ｃｏ',
    ],
  ],
  ['UserName', ['ann_1', '서연', 'Zoë.B']],
  ['Phone', ['+353 (1) 234-5678', '010.1234.5678', '(+49) 30/123456', '\u202a+1 555 010 0100\u202c']],
  ['PostalCode', ['D02 X285', '01310-100', '〒100-0001']],
  ['Address', ['Flat 2/3, Rue d’Été #4', '세종대로 110', 'Units 1 < 3']],
])('%s takes what people type', (field, values) => {
  expect(values.filter((value) => textProblem(field, value))).toEqual([]);
});

test.each<[TextFieldName, string, string]>([
  ['FirstName', ' \t', 'empty'],
  ['FirstName', '---', 'malformed'],
  ['FirstName', 'a'.repeat(81), 'too-long'],
  ['City', '<img src=x>', 'markup'],
  ['City', 'Cork\0', 'malformed'],
  ['City', 'Cork\ud800', 'malformed'],
  ['Email', 'a@example.com\r\nBcc: b@example.com', 'malformed'],
  ['Email', 'a@example.com,b@example.com', 'malformed'],
  ['UserName', 'a＠example.com', 'malformed'],
  ['UserName', 'a﹫example.com', 'malformed'],
  ['Phone', '12345', 'malformed'],
])('%s %j is %s', (field, value, problem) => {
  expect(textProblem(field, value)).toBe(problem);
});

test('a login is the same however it is typed', () => {
  expect(new Set([' ZOË ', 'zoe\u0308', 'Ｚｏë'].map(loginKey))).toEqual(new Set(['zoë']));
});

test('a password is measured in characters, and the most obvious ones are refused', () => {
  expect(
    ['🔑🔒🔑🔒', 'aaaaaaaa', 'Password', '12345678', 'x1'.repeat(129), 'two words'].map(passwordProblem),
  ).toEqual(['too-short', 'guessable', 'guessable', 'guessable', 'too-long', undefined]);
});

test.each([
  [2008, 6, 15, '2026-06-14T23:59:59Z', 'under-age'],
  [2008, 6, 15, '2026-06-15T00:00:00Z', undefined],
  [2008, 2, 29, '2026-02-28T12:00:00Z', 'under-age'],
  [2008, 2, 29, '2026-03-01T00:00:00Z', undefined],
  [1900, 2, 29, '2026-03-01T00:00:00Z', 'no-such-date'],
])('born %i-%i-%i, at %s: %s', (BirthYear, BirthMonth, BirthDay, now, problem) => {
  expect(birthDateProblem({ BirthYear, BirthMonth, BirthDay }, new Date(now))).toBe(problem);
});
