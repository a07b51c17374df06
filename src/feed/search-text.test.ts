import { expect, test } from 'vitest';
import { isSearchApplied } from './search-text.ts';

test('a search applies from two characters', () => {
  expect(['', 'a', ' a ', 'aj'].map(isSearchApplied)).toEqual([false, false, false, true]);
});
