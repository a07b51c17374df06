import { z } from 'zod';

const grouping = z.object({ name: z.string(), rank: z.number() });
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
  /** By the wall clock, breaks included. */
  lengthMs: z.int().positive(),
});

export type Plan = z.infer<typeof planSchema>;

export function endOf(plan: Plan): number {
  return plan.startsAtMs + plan.lengthMs;
}
