import type { SportAlias } from '#contract/sports.ts';
import type { Plan } from '#server/sources/simulator/plan.ts';
import { createRandom } from '#server/sources/simulator/random.ts';
import { HOUR_MS, MINUTE_MS } from '#server/sources/simulator/time.ts';

const CHANCES = { moved: 0.01, calledOff: 0.005, reviewed: 0.02 };
const NOTICE_MS = { least: 5 * MINUTE_MS, spread: 40 * MINUTE_MS };
const MOST_HOURS_MOVED = 4;

/** Where one score more or less leaves a possible result, as it would not in a set. */
const REVIEWED_SPORTS: readonly SportAlias[] = ['soccer', 'basketball', 'ice-hockey', 'handball', 'futsal'];

export type Fate = Pick<Plan, 'startsAtMs' | 'moved' | 'calledOffAtMs' | 'isReviewed'>;

/** What becomes of a match that is listed for this start. Mostly it is just played. */
export function fateOf(sport: SportAlias, startsAtMs: number, seed: number): Fate {
  const random = createRandom(seed);
  const noticeAtMs = startsAtMs - Math.round(NOTICE_MS.least + random() * NOTICE_MS.spread);

  if (random() < CHANCES.calledOff) return { startsAtMs, calledOffAtMs: noticeAtMs };
  if (random() < CHANCES.moved) {
    const hours = 1 + Math.floor(random() * MOST_HOURS_MOVED);
    return { startsAtMs: startsAtMs + hours * HOUR_MS, moved: { fromMs: startsAtMs, atMs: noticeAtMs } };
  }

  const isReviewed = random() < CHANCES.reviewed && REVIEWED_SPORTS.includes(sport);
  return isReviewed ? { startsAtMs, isReviewed } : { startsAtMs };
}
