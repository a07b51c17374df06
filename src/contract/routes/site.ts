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

const slide = z.object({
  Title: z.string(),
  Text: z.string(),
  ButtonText: z.string(),
  /** A path on the site, without the language. */
  Link: z.string(),
  ImageUrl: z.string(),
});
export type Slide = z.output<typeof slide>;

export const siteRoutes = {
  'GET /api/admin/config/get': {
    summary: "The public part of the operator's configuration.",
    access: 'anyone',
    input: nothing,
    output: siteConfig,
  },
  'GET /api/SlideShow/GetByPage': {
    summary: "A page's slides, in order. A page without any has an empty list.",
    access: 'anyone',
    input: z.object({ page: z.string().max(40).toLowerCase() }),
    output: z.object({ Slides: z.array(slide).readonly() }),
  },
} as const satisfies Routes;
