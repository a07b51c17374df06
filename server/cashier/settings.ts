import { z } from 'zod';
import { DEPOSIT_METHODS } from './methods.ts';

const waitMs = z.int().min(0).max(3_600_000);

export const paymentSettings = z
  .strictObject({
    /** By default the sandbox in demo mode, and none outside it. */
    provider: z.enum(['sandbox', 'none']).optional(),
    callbackSecret: z.string().min(16).optional(),
    preferredMethod: z.enum(DEPOSIT_METHODS.map(({ key }) => key)).optional(),
    canCancelWithdrawals: z.boolean().default(true),
    approveAfterMs: waitMs.default(20_000),
    sandboxStepMs: waitMs.default(1500),
  })
  .prefault({});
