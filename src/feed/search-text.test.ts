import { expect, test } from 'vitest';
import { foldText, isSearchApplied, searchFor } from './search-text.ts';

test.each([
  ['MUNCHEN', 'Bayern München v Köln', true],
  ['köln bayern', 'Bayern München v Koln', true],
  ['bodo glimt', 'Bodø/Glimt', true],
  ['lodz', 'Widzew Łódź', true],
  ['istanbul', 'İstanbul Başakşehir', true],
  ['kasimpasa', 'Kasımpaşa', true],
  ['preussen', 'Preußen Münster', true],
  ['st pauli', 'FC St. Pauli', true],
  ['oneil', 'O’Neil v Hart', true],
  ['ａｊａｘ', 'Ajax', true],
  ['спартак', 'СПАРТАК', true],
  ['서울', 'FC 서울', true],
  ['bayern mainz', 'Bayern München v Köln', false],
  ['.*', 'Ajax', false],
])('"%s" in "%s": %s', (typed, name, isFound) => {
  expect(searchFor(typed)(foldText(name))).toBe(isFound);
});

test('a search applies from two characters', () => {
  expect(['', 'a', ' a ', 'aj'].map(isSearchApplied)).toEqual([false, false, false, true]);
});
