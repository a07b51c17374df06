import { z } from 'zod';

const DELAY_SHARE = 0.1;

const grouping = z.object({ name: z.string(), rank: z.number(), isTop: z.boolean().optional() });
const expectedScore = z.number().positive();

/** All that fixes a match, stored as its `resumeState`. Nothing in it refers to the options or the fixture list. */
export const planSchema = z.object({
  sport: z.string(),
  version: z.int(),
  seed: z.int(),
  category: grouping,
  tournament: grouping,
  home: z.string(),
  away: z.string(),
  expectedScores: z.tuple([expectedScore, expectedScore]),
  isExpress: z.boolean(),
  startsAtMs: z.int(),
  /** Of a typical match by the wall clock, breaks included. It sets the speed of play. */
  lengthMs: z.int().positive(),
  /** Where overtime or the number of sets can make this match's length another. */
  playedMs: z.int().positive().optional(),
  /** The start that players are told. The true one would give away how long the match before it lasts. */
  announcedAtMs: z.int().optional(),
});

export type Plan = z.infer<typeof planSchema>;

export function endOf(plan: Plan): number {
  return plan.startsAtMs + (plan.playedMs ?? plan.lengthMs);
}

/** Until it comes, the start is an estimate, which is put back whenever it passes. */
export function shownStartOf(
  { startsAtMs, announcedAtMs = startsAtMs, lengthMs }: Plan,
  nowMs: number,
): number {
  if (nowMs >= startsAtMs) return startsAtMs;

  const delayMs = Math.ceil(lengthMs * DELAY_SHARE);
  return announcedAtMs + delayMs * Math.max(0, Math.floor((nowMs - announcedAtMs) / delayMs) + 1);
}
