import { z } from 'zod';
import type { BonusTerms } from '#contract/bonuses.ts';
import type { Currency } from '#core/money.ts';
import { amount, nothing, type Routes, requestId, typed } from './route.ts';

const level = z.object({
  name: z.string(),
  required_points: z.int(),
  /** The wheel's prizes at this level, as a percentage of the usual ones. */
  prize_percent: z.int(),
});
export type LoyaltyLevel = z.output<typeof level>;

const wheel = z.object({
  Name: z.literal('wheel'),
  PointsPerSpin: z.int(),
  /** In the order of the wheel's segments, at the player's level. The chances add up to 100. */
  Prizes: z.array(z.object({ Terms: typed<BonusTerms>(), ChancePercent: z.int() })),
});
export type Wheel = z.output<typeof wheel>;

const loyalty = z.object({
  Settings: z.object({
    WheelAvailable: z.boolean(),
    WidgetAvailable: z.boolean(),
    LoyaltyAvailable: z.boolean(),
  }),
  IsIdentified: z.boolean(),
  /** Null for a visitor, and without loyalty. */
  User: z.object({ Points: z.int(), Level: level, Spins: z.int() }).nullable(),
  /** By required points, ascending. */
  Levels: z.array(level).readonly(),
  /** The settled stake that earns a point. */
  StakePerPoint: amount,
  Currency: typed<Currency>(),
  MiniGames: z.array(wheel),
  /** Rises with each spin. */
  MiniGamesUpdateCounter: z.int(),
});
export type Loyalty = z.output<typeof loyalty>;

const spin = z.object({ Segment: z.int(), Prize: typed<BonusTerms>() });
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
