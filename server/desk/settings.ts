import { z } from 'zod';

export const deskSettings = z
  .strictObject({ waitMs: z.int().min(0).max(3_600_000).default(120_000) })
  .prefault({});
