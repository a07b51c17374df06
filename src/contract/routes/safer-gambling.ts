import { z } from 'zod';
import { EXCLUSION_MONTHS, LIMIT_KINDS, LIMIT_PERIODS, MAX_TIME_OUT_DAYS } from '#contract/safer-gambling.ts';
import { playBreak } from '#contract/schemas/common.ts';
import { password } from './account-fields.ts';
import { amount, nothing, type Routes } from './route.ts';

const MONTH_MINUTES = 30 * 24 * 60;

const limit = z.object({
  Kind: z.enum(LIMIT_KINDS),
  Period: z.enum(LIMIT_PERIODS),
  Amount: amount,
  Used: amount,
  Pending: z
    .object({ Amount: amount.nullable(), From: z.string() })
    .nullable()
    .describe('A rise, or with a null amount a removal, and when it takes effect.'),
});

const state = z
  .object({
    Limits: z.array(limit),
    Break: playBreak.nullable(),
    RealityCheckMinutes: z.int().nullable(),
    OffersDepositLimit: z.boolean().describe('The player has never deposited and has no deposit limit.'),
  })
  .meta({ id: 'SaferGambling' });
export type SaferGambling = z.output<typeof state>;

export const saferGamblingRoutes = {
  'GET /api/saferGambling/get': {
    summary: "The player's limits with what is used of them, and any break.",
    access: 'signed-in',
    input: nothing,
    output: state,
  },
  'POST /api/saferGambling/setLimit': {
    summary: 'Sets or lowers a limit at once. Raising it, or removing it with null, takes 24 hours.',
    access: 'signed-in',
    input: z.object({ Kind: z.enum(LIMIT_KINDS), Period: z.enum(LIMIT_PERIODS), Amount: amount.nullable() }),
    output: state,
  },
  'POST /api/saferGambling/setRealityCheck': {
    summary: 'Sets the minutes between reality checks, or with null turns them off.',
    access: 'signed-in',
    input: z.object({ Minutes: z.int().min(5).max(240).nullable() }),
    output: state,
  },
  'GET /api/saferGambling/activity': {
    summary: 'What was staked and won in the last `Minutes`, for a reality check.',
    access: 'signed-in',
    input: z.object({ Minutes: z.coerce.number<number>().int().min(1).max(MONTH_MINUTES) }),
    output: z.object({ Staked: amount, Won: amount, Net: amount }),
  },
  'POST /api/saferGambling/timeOut': {
    summary: 'Stops bets and deposits for some days. It can be lengthened, never shortened.',
    access: 'signed-in',
    input: z.object({ Days: z.int().min(1).max(MAX_TIME_OUT_DAYS) }),
    output: state,
  },
  'POST /api/saferGambling/selfExclude': {
    summary: 'Stops bets, deposits and marketing for some months. It can be lengthened, never shortened.',
    access: 'signed-in',
    input: z.object({ Months: z.int().min(EXCLUSION_MONTHS.least).max(EXCLUSION_MONTHS.most) }),
    output: state,
  },
  'POST /api/saferGambling/closeAccount': {
    summary: 'Closes the account for good. The player can still sign in and withdraw.',
    access: 'signed-in',
    input: z.object({ Password: password }),
    output: state,
  },
} as const satisfies Routes;
