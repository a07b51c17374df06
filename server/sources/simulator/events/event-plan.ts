import { z } from 'zod';
import { SPORT_ALIASES } from '#contract/sports.ts';
import { groupingSchema, timingSchema } from '#server/sources/simulator/plan.ts';

/** Must rise when a stored plan would get other results or other markets. */
export const EVENT_VERSION = 1;

/** Names, each with a weight that its chance of winning is in proportion to. */
const entries = z.array(z.tuple([z.string(), z.number().positive()])).min(2);

const formatSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['race', 'outright']), runners: entries.min(6) }),
  z.object({ kind: z.literal('lottery'), balls: z.int().min(20).max(90), drawn: z.int().min(2).max(10) }),
  z.object({
    kind: z.enum(['questions', 'boosts']),
    questions: z.array(z.object({ text: z.string(), answers: entries })).min(1),
  }),
]);

/** All that fixes an event without two sides, stored as its `resumeState`. With no length, it is decided at its start. */
export const eventPlanSchema = timingSchema.extend({
  version: z.literal(EVENT_VERSION),
  seed: z.int(),
  sport: z.enum(SPORT_ALIASES),
  category: groupingSchema,
  tournament: groupingSchema,
  name: z.string(),
  format: formatSchema,
});

export type EventPlan = z.infer<typeof eventPlanSchema>;
export type Entries = z.infer<typeof entries>;
export type Format<Kind> = EventPlan['format'] & { kind: Kind };
