import { z } from 'zod';
import { amount, nothing, type Routes } from './route.ts';

const siteConfig = z.object({
  /** Null outside demo mode. */
  DemoAccount: z.object({ UserName: z.string(), Password: z.string() }).nullable(),
  Limits: z.object({ MinStake: amount, MaxStake: amount, MaxPayout: amount }),
  Rounding: z.enum(['down', 'nearest']),
});
export type SiteConfig = z.output<typeof siteConfig>;

export const siteRoutes = {
  'GET /api/admin/config/get': {
    summary: "The public part of the operator's configuration.",
    access: 'anyone',
    input: nothing,
    output: siteConfig,
  },
} as const satisfies Routes;
