import { z } from 'zod';

const DELAY_SHARE = 0.1;

export const groupingSchema = z.object({ name: z.string(), rank: z.number(), isTop: z.boolean().optional() });
const expectedScore = z.number().positive();

/** When things happen to a match or an event. */
export const timingSchema = z.object({
  startsAtMs: z.int(),
  /** Of a typical match by the wall clock, breaks included. It sets the speed of play. */
  lengthMs: z.int().nonnegative(),
  /** Where overtime or the number of sets can make this match's length another. */
  playedMs: z.int().positive().optional(),
  /** The start that players are told. The true one would give away how long the match before it lasts. */
  announcedAtMs: z.int().optional(),
  /** Until then it has only its main markets. */
  allMarketsAtMs: z.int().optional(),
  /** The start that was first listed, and when it is given up for the true one. */
  moved: z.object({ fromMs: z.int(), atMs: z.int() }).optional(),
  calledOffAtMs: z.int().optional(),
});

/** All that fixes a match, stored as its `resumeState`. Nothing in it refers to the options or the fixture list. */
export const planSchema = timingSchema.extend({
  sport: z.string(),
  version: z.int(),
  seed: z.int(),
  category: groupingSchema,
  tournament: groupingSchema,
  home: z.string(),
  away: z.string(),
  expectedScores: z.tuple([expectedScore, expectedScore]),
  isExpress: z.boolean(),
  lengthMs: z.int().positive(),
  /** The result is looked at again after the end, and may be corrected. */
  isReviewed: z.boolean().optional(),
});

export type Timing = z.infer<typeof timingSchema>;
export type Plan = z.infer<typeof planSchema>;

export function endOf(timing: Timing): number {
  return timing.startsAtMs + (timing.playedMs ?? timing.lengthMs);
}

export function overAtOf(timing: Timing): number {
  return timing.calledOffAtMs ?? endOf(timing);
}

export function isFarOff({ allMarketsAtMs }: Timing, nowMs: number): boolean {
  return allMarketsAtMs !== undefined && nowMs < allMarketsAtMs;
}

/** Until it comes, an announced start is an estimate, which is put back whenever it passes. */
export function shownStartOf({ startsAtMs, announcedAtMs, lengthMs, moved }: Timing, nowMs: number): number {
  if (moved && nowMs < moved.atMs) return moved.fromMs;
  if (nowMs >= startsAtMs || announcedAtMs === undefined) return startsAtMs;

  const delayMs = Math.ceil(lengthMs * DELAY_SHARE);
  return announcedAtMs + delayMs * Math.max(0, Math.floor((nowMs - announcedAtMs) / delayMs) + 1);
}

/** When players are next told something about the start; infinite once it has come. */
export function nextNoticeOf(timing: Timing, nowMs: number): number {
  const notices = [shownStartOf(timing, nowMs), timing.moved?.atMs ?? nowMs, timing.calledOffAtMs ?? nowMs];

  return Math.min(...notices.filter((atMs) => atMs > nowMs));
}
