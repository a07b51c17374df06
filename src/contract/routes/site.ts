import { z } from 'zod';
import { currency, houseRules } from '#contract/schemas/common.ts';
import { nothing, type Routes } from './route.ts';

const siteConfig = z.object({
  /** Null outside demo mode. */
  DemoAccount: z.object({ UserName: z.string(), Password: z.string() }).nullable(),
  /** Mail goes to the demo's outbox page. */
  HasOutbox: z.boolean(),
  /** A player who is short of money is invited to deposit. */
  LowBalanceModals: z.boolean(),
  AddFundsButtons: z.boolean(),
  /** What a visitor's slip is priced in. */
  DefaultCurrency: currency,
  /** As `pitchside/core` takes them. */
  HouseRules: houseRules,
  /** Changes whenever the rules do. */
  RulesVersion: z.string(),
  /** A ticket that stakes more than this goes to the trader. */
  ReferAbove: z.partialRecord(currency, z.string()),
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
