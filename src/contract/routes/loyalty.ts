import { z } from 'zod';
import { bonusTerms } from '#contract/schemas/bonuses.ts';
import { currency } from '#contract/schemas/common.ts';
import { amount, nothing, type Routes, requestId } from './route.ts';

const level = z.object({
  name: z.string(),
  required_points: z.int(),
  prize_percent: z.int().describe("The wheel's prizes at this level, as a percentage of the usual ones."),
});
export type LoyaltyLevel = z.output<typeof level>;

const wheel = z.object({
  Name: z.literal('wheel'),
  PointsPerSpin: z.int(),
  Prizes: z
    .array(z.object({ Terms: bonusTerms, ChancePercent: z.int() }))
    .describe("In the order of the wheel's segments, at the player's level. The chances add up to 100."),
});
export type Wheel = z.output<typeof wheel>;

const loyalty = z.object({
  Settings: z.object({
    WheelAvailable: z.boolean(),
    WidgetAvailable: z.boolean(),
    LoyaltyAvailable: z.boolean(),
  }),
  IsIdentified: z.boolean(),
  User: z
    .object({ Points: z.int(), Level: level, Spins: z.int() })
    .nullable()
    .describe('Null for a visitor, and without loyalty.'),
  Levels: z.array(level).readonly().describe('By required points, ascending.'),
  StakePerPoint: amount.describe('The settled stake that earns a point.'),
  Currency: currency,
  MiniGames: z.array(wheel),
  MiniGamesUpdateCounter: z.int().describe('Rises with each spin.'),
});
export type Loyalty = z.output<typeof loyalty>;

const spin = z.object({ Segment: z.int(), Prize: bonusTerms });
export type WheelSpin = z.output<typeof spin>;

export const loyaltyRoutes = {
  'GET /api/loyalty/init': {
    summary: "The loyalty programme's flags, levels and mini games, and a signed-in player's standing.",
    access: 'anyone',
    input: nothing,
    output: loyalty,
  },
  'POST /api/loyalty/spin': {
    summary: 'Spins the wheel and grants its prize, once for each RequestId.',
    access: 'signed-in',
    input: z.object({ RequestId: requestId }),
    output: spin,
  },
} as const satisfies Routes;
