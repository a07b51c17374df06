import { offsetOf, type Random } from '#server/sources/simulator/random.ts';
import {
  DAY_MS,
  HORIZON_DAYS,
  HOUR_MS,
  MINUTE_MS,
  type Rhythm,
  roundTo,
} from '#server/sources/simulator/time.ts';
import type { EventPlan } from './event-plan.ts';

export interface Frequency extends Rhythm {
  /** How many of the next events are on the feed. */
  readonly listed: number;
}

/** An event that comes again and again. */
export interface Series extends Frequency, Pick<EventPlan, 'sport' | 'category' | 'tournament' | 'lengthMs'> {
  draw(turn: number, random: Random): Pick<EventPlan, 'name' | 'format'>;
}

export function everyMinutes(minutes: number, phaseMinutes = 0): Frequency {
  return { everyMs: minutes * MINUTE_MS, phaseMs: phaseMinutes * MINUTE_MS, listed: 6 };
}

/** The hour is by UTC. */
export function everyDays(days: number, hour: number): Frequency {
  return { everyMs: days * DAY_MS, phaseMs: hour * HOUR_MS, listed: Math.floor(HORIZON_DAYS / days) };
}

/** In the evening, on a day that follows from the name. */
export function weekly(name: string): Frequency {
  const dayMs = roundTo(DAY_MS, offsetOf(name) * HORIZON_DAYS * DAY_MS);

  return { everyMs: HORIZON_DAYS * DAY_MS, phaseMs: dayMs + 22 * HOUR_MS, listed: 1 };
}

export function groupings(category: string, tournament: string, rank: number) {
  return { category: { name: category, rank: 0 }, tournament: { name: tournament, rank } };
}

/** Three figures are plenty, and keep a stored plan short. */
export function weightOf(strength: number): number {
  return Number(Math.exp(strength).toPrecision(3));
}
