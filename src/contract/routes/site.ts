import { z } from 'zod';
import type { HouseRules } from '#core/house-rules.ts';
import type { Currency } from '#core/money.ts';
import { nothing, type Routes, typed } from './route.ts';

const siteConfig = z.object({
  /** Null outside demo mode. */
  DemoAccount: z.object({ UserName: z.string(), Password: z.string() }).nullable(),
  /** What a visitor's slip is priced in. */
  DefaultCurrency: typed<Currency>(),
  /** As `pitchside/core` takes them. */
  HouseRules: typed<HouseRules>(),
  /** Changes whenever the rules do. */
  RulesVersion: z.string(),
  /** A ticket that stakes more than this goes to the trader. */
  ReferAbove: typed<Partial<Record<Currency, string>>>(),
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
