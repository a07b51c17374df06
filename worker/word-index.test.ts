import { expect, test } from 'vitest';
import { WordIndex } from './word-index.ts';

function finds(typed: string, name: string): boolean {
  const index = new WordIndex<number>();
  index.add(1, name);

  return index.find(typed).has(1);
}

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
  ['unch yer', 'Bayern München', true],
  ['.*', 'Ajax', false],
])('"%s" in "%s": %s', (typed, name, isFound) => {
  expect(finds(typed, name)).toBe(isFound);
});

test('a removed item is no longer found, and takes no other with it', () => {
  const index = new WordIndex<string>();
  for (const name of ['Real Madrid', 'Real Betis']) index.add(name, name);
  index.remove('Real Madrid', 'Real Madrid');

  expect([...index.find('real'), ...index.find('madrid')]).toEqual(['Real Betis']);
});

test('a translated word finds the whole English names that it stands for', () => {
  const index = new WordIndex<string>();
  for (const text of ['Oman soccer', 'Romania soccer', 'Oman ice hockey']) index.add(text, text);
  const synonyms = [
    ['оман', ['Oman']],
    ['хок', ['ice-hockey', 'field-hockey']],
  ] as const;

  expect([...index.find('Оман', synonyms)]).toEqual(['Oman soccer', 'Oman ice hockey']);
  expect([...index.find('хок Оман', synonyms)]).toEqual(['Oman ice hockey']);
  expect([...index.find('Оман socc', synonyms)]).toEqual(['Oman soccer']);
});
