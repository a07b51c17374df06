import { HOUR_MS, startOfDay } from '#client/days.ts';

const LENGTHS = {
  last24: { days: 1, months: 0 },
  last48: { days: 2, months: 0 },
  lastweek: { days: 7, months: 0 },
  lastmonth: { days: 0, months: 1 },
  lastThreeMonths: { days: 0, months: 3 },
  lastNineMonths: { days: 0, months: 9 },
};

export type PeriodName = keyof typeof LENGTHS | 'all' | 'custom';

export const PERIOD_NAMES = [...Object.keys(LENGTHS), 'all', 'custom'] as PeriodName[];

export interface Range {
  readonly from?: string;
  readonly to?: string;
}

/** Open at its end, so that what happens while the list is shown appears in it. */
export function rangeBefore(nowMs: number, name: PeriodName): Range {
  if (name === 'all' || name === 'custom') return {};

  const { days, months } = LENGTHS[name];
  const start = new Date(nowMs);
  const dayOfMonth = start.getUTCDate();
  start.setUTCMonth(start.getUTCMonth() - months);
  // A month before 31 March is the last day of February.
  if (start.getUTCDate() !== dayOfMonth) start.setUTCDate(0);
  start.setUTCDate(start.getUTCDate() - days);

  return { from: start.toISOString() };
}

/** Both days whole, in the player's timezone. A day that is empty or half typed leaves its end open. */
export function rangeOfDays(first: string, last: string, timezone: number | null): Range {
  function startOf(day: string, daysLater: number): string | undefined {
    if (!/^(19|2\d)\d\d-\d\d-\d\d$/.test(day)) return undefined;

    const noonMs =
      timezone === null ? Date.parse(`${day}T12:00`) : Date.parse(`${day}T12:00Z`) - timezone * HOUR_MS;
    return new Date(startOfDay(noonMs, timezone, daysLater)).toISOString();
  }

  const [from, to] = [startOf(first, 0), startOf(last, 1)];
  return { ...(from && { from }), ...(to && { to }) };
}
