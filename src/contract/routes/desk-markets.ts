import { z } from 'zod';
import { MATCH_VIEWS } from '#contract/desk.ts';
import { currency } from '#contract/schemas/common.ts';
import {
  deadHeat,
  lineResult,
  marketDefinition,
  marketStatus,
  oddDefinition,
} from '#contract/schemas/market.ts';
import { match } from '#contract/schemas/match.ts';
import { LineResult } from '#core/leg.ts';
import { queryId, reason, search } from './desk-fields.ts';
import { amount, id, pageInfo, paging, price, type Routes } from './route.ts';

const exposure = z.object({
  Currency: currency,
  Bets: z.int(),
  Stake: amount,
  Liability: amount.describe('What the house would lose; below zero, what it would keep.'),
});
export type Exposure = z.output<typeof exposure>;

const deskMatch = z.object({
  Match: match,
  IsSuspended: z.boolean().describe('By staff.'),
  HasOverrides: z.boolean(),
  Exposure: z.array(exposure),
});
export type DeskMatch = z.output<typeof deskMatch>;

const deskOdd = z.object({
  Odd: oddDefinition,
  Value: price.nullable(),
  Result: lineResult,
  DeadHeat: deadHeat.nullable(),
  Exposure: z.array(exposure.extend({ Payout: amount })),
});
export type DeskOdd = z.output<typeof deskOdd>;

const deskMarket = z.object({
  Market: marketDefinition,
  Status: marketStatus.nullable().describe('As on the feed; null when it is not there.'),
  IsSuspended: z.boolean().describe('By staff.'),
  IsSettledByStaff: z.boolean(),
  Rulings: z
    .int()
    .describe(
      'How often staff have decided it. A decision must quote this, so that it never replaces an unseen one.',
    ),
  Tickets: z.int().describe('Settled ones included.'),
  Odds: z.array(deskOdd),
});
export type DeskMarket = z.output<typeof deskMarket>;

const ruling = z.object({ MatchID: id, MarketID: id, Rulings: z.int().min(0), Reason: reason });
export type Ruling = z.output<typeof ruling>;

const oddResult = z.object({
  OddID: id,
  Result: z
    .enum(LineResult)
    .refine((result) => result !== LineResult.PENDING, 'every outcome needs a result'),
  IsDeadHeat: z
    .boolean()
    .default(false)
    .describe('A winner that shares the places that the outright winners leave.'),
});
export type OddResult = z.output<typeof oddResult>;

/** False if the leader has not published it within three seconds. It is stored either way. */
const applied = z.object({ IsApplied: z.boolean() });

export const deskMarketRoutes = {
  'GET /api/desk/matches': {
    summary: 'Matches with their liability. A search by name or id looks beyond the view.',
    access: 'staff',
    input: paging.extend({ View: z.enum(MATCH_VIEWS).default('open'), Search: search }),
    output: pageInfo.extend({ Items: z.array(deskMatch) }),
  },
  'GET /api/desk/match': {
    summary: "A match's markets, with each outcome's result and liability.",
    access: 'staff',
    input: z.object({ MatchID: queryId }),
    output: deskMatch.extend({ Markets: z.array(deskMarket) }),
  },
  'POST /api/desk/markets/suspend': {
    summary: 'Suspends or reopens a market, or without `MarketID` the whole match.',
    access: 'staff',
    input: z.object({ MatchID: id, MarketID: id.optional(), IsSuspended: z.boolean() }),
    output: applied,
  },
  'POST /api/desk/markets/settle': {
    summary: 'Settles or resettles a market, with a result for each outcome.',
    access: 'staff',
    input: ruling.extend({ Results: z.array(oddResult).max(1000) }),
    output: applied,
  },
  'POST /api/desk/markets/void': {
    summary: 'Voids every bet on a market.',
    access: 'staff',
    input: ruling,
    output: applied,
  },
  'POST /api/desk/markets/release': {
    summary: "Withdraws the staff's results, so that the source's count again.",
    access: 'staff',
    input: ruling,
    output: applied,
  },
} as const satisfies Routes;
