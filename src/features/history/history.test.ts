import { expect, test } from 'vitest';
import { csvLines } from '#client/csv.ts';
import { rangeBefore, rangeOfDays } from './periods.ts';

test.each([
  ['-10.50', '-10.50'],
  ['Zoë "Z", 김', '"Zoë ""Z"", 김"'],
  ['=1+1', `"'=1+1"`],
  [' @SUM(A1)', `"' @SUM(A1)"`],
  ['-2+3', `"'-2+3"`],
  ['a;=1+1', `"a;'=1+1"`],
  ['a\n+1', `"a\n'+1"`],
])('%j is written as %j', (text, written) => expect(csvLines([[7, text]])).toBe(`7,${written}\r\n`));

test.each([
  ['last24', '2026-05-30'],
  ['lastweek', '2026-05-24'],
  ['lastmonth', '2026-04-30'],
  ['lastThreeMonths', '2026-02-28'],
  ['lastNineMonths', '2025-08-31'],
] as const)('on 31 May, %s starts on %s', (name, day) =>
  expect(rangeBefore(Date.parse('2026-05-31T10:00Z'), name)).toEqual({ from: `${day}T10:00:00.000Z` }),
);

test("custom days are whole in the player's timezone", () => {
  expect(rangeOfDays('2026-01-10', '2026-01-10', 5.5)).toEqual({
    from: '2026-01-09T18:30:00.000Z',
    to: '2026-01-10T18:30:00.000Z',
  });
  expect(rangeOfDays('0002-01-10', '2026-01-10', 14)).toEqual({ to: '2026-01-10T10:00:00.000Z' });
});
