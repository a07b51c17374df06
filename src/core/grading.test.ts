import { expect, test } from 'vitest';
import { gradeHandicapInPlay, gradeLine, handicapLineNow } from './grading.ts';
import { LineResult } from './leg.ts';
import { gradeTeaserLeg } from './teaser.ts';

test.each([
  ['handicap', -0.5, [1, 0], 'WIN'],
  ['handicap', -0.75, [1, 0], 'HALFWIN'],
  ['handicap', -1, [1, 0], 'REFUND'],
  ['handicap', -1.25, [1, 0], 'HALFLOSE'],
  ['handicap', -1.5, [1, 0], 'LOST'],
  ['over', 2.75, [2, 1], 'HALFWIN'],
  ['under', 2.75, [2, 1], 'HALFLOSE'],
] as const)('%s %d at %j is %s', (market, line, score, result) => {
  expect(gradeLine(market, line, score)).toBe(LineResult[result]);
});

test('a handicap taken in play counts only what is scored afterwards', () => {
  expect(gradeHandicapInPlay(-0.5, [2, 0], [2, 0])).toBe(LineResult.LOST);
  expect(gradeHandicapInPlay(-0.75, [0, 2], [1, 2])).toBe(LineResult.HALFWIN);
});

test('after a goal for the backed side, the same bet is a line one goal kinder', () => {
  expect(handicapLineNow(-1.25, [0, 1], [1, 1])).toBe(-0.25);
});

test.each([
  ['handicap', -7, [21, 20], 'REFUND'],
  ['handicap', 1.5, [14, 21], 'WIN'],
  ['over', 46.5, [21, 20], 'WIN'],
  ['under', 34.5, [21, 20], 'LOST'],
] as const)('%s %d teased by 6 at %j is %s', (market, line, score, result) => {
  expect(gradeTeaserLeg(market, line, '6', score)).toBe(LineResult[result]);
});
