import { succeed } from '#core/outcome.ts';
import { type Answer, refuse } from '#server/refusal.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
/** Clocks change by two hours at most. */
const LONGEST_DAY_MS = 26 * HOUR_MS;
/** Today and the seven days before it, in any timezone and across a change of the clocks. */
export const RESULTS_KEPT_MS = 7 * DAY_MS + LONGEST_DAY_MS;

/** Of starting times, with `until` left out. */
export interface Period {
  readonly from: Date;
  readonly until?: Date;
}

export function recentPeriod(nowMs: number): Period {
  return { from: new Date(nowMs - RESULTS_KEPT_MS) };
}

export function dayPeriod(day: { date: string; EndDate?: string | undefined }): Answer<Period> {
  const from = new Date(day.date);
  const until = new Date(day.EndDate ?? from.getTime() + DAY_MS);
  const lengthMs = until.getTime() - from.getTime();

  // The database reads neither a year 0 nor one of five digits.
  if (from.getUTCFullYear() < 1970 || from.getUTCFullYear() > 9000) {
    return refuse('InvalidInput', 'date: expected a year from 1970 to 9000.');
  }
  if (lengthMs <= 0 || lengthMs > LONGEST_DAY_MS) {
    return refuse('InvalidInput', 'EndDate: expected an instant after date, by at most 26 hours.');
  }
  return succeed({ from, until });
}
