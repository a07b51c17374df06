import { z } from 'zod';

export const clusterSettings = z
  .strictObject({
    /** How long a leader may be silent before another node takes over. */
    leaseMs: z.int().min(2000).max(300_000).default(8000),
  })
  .prefault({});
