import { z } from 'zod';

const lengthMs = z.int().min(50).max(600_000);

export const tableSettings = z
  .strictObject({
    bettingMs: lengthMs.default(18_000),
    decisionMs: lengthMs.default(25_000),
    /** How long a spin, deal, draw or race is shown. By default each game has its own length. */
    showMs: lengthMs.optional(),
    resultMs: lengthMs.default(4500),
    rocketBettingMs: lengthMs.default(8000),
    rocketDoublingMs: lengthMs.default(7000),
  })
  .prefault({});

export type Pace = z.output<typeof tableSettings>;
