import { afterEach, expect, test, vi } from 'vitest';
import { startOfDay } from './days.ts';

afterEach(() => vi.unstubAllEnvs());

const start = (at: string, timezone: number | null, daysLater = 0): string =>
  new Date(startOfDay(Date.parse(at), timezone, daysLater)).toISOString();

test.each([
  ['2026-03-10T20:00Z', 0, 0, '2026-03-10T00:00'],
  ['2026-03-10T20:00Z', 5.5, 0, '2026-03-10T18:30'],
  ['2026-03-10T18:29Z', 5.5, 0, '2026-03-09T18:30'],
  ['2026-03-10T02:00Z', -8, 0, '2026-03-09T08:00'],
  ['2026-03-01T12:00Z', 2, -1, '2026-02-27T22:00'],
])('at %s, %d hours from UTC, the day %d days later starts at %s', (at, timezone, daysLater, expected) => {
  expect(start(at, timezone, daysLater)).toBe(`${expected}:00.000Z`);
});

test("the browser's zone is followed across a clock change", () => {
  vi.stubEnv('TZ', 'Europe/Berlin');

  expect([0, 1].map((days) => start('2026-03-29T12:00Z', null, days))).toEqual([
    '2026-03-28T23:00:00.000Z',
    '2026-03-29T22:00:00.000Z',
  ]);
});
