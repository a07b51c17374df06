import { z } from 'zod';
import type { LoyaltyLevel } from '#contract/routes/loyalty.ts';

const level = z.strictObject({
  name: z.string().trim().min(1).max(24),
  required_points: z.int().min(0),
  prize_percent: z.int().min(100).max(1000).default(100),
});

const USUAL_LEVELS = [
  { name: 'Bronze', required_points: 0, prize_percent: 100 },
  { name: 'Silver', required_points: 500, prize_percent: 125 },
  { name: 'Gold', required_points: 2500, prize_percent: 150 },
  { name: 'Platinum', required_points: 10_000, prize_percent: 175 },
  { name: 'Diamond', required_points: 50_000, prize_percent: 200 },
];

export const loyaltySettings = z
  .strictObject({
    LoyaltyAvailable: z.boolean().default(true),
    WidgetAvailable: z.boolean().default(true),
    /** By default on, except in production: its prizes are free money. */
    WheelAvailable: z.boolean().optional(),
    pointsPerSpin: z.int().min(1).default(100),
    levels: z
      .array(level)
      .max(20)
      .refine(
        (levels) => levels.some((each) => each.required_points === 0),
        'one level must require 0 points',
      )
      .transform((levels) => [...levels].sort((one, other) => one.required_points - other.required_points))
      .prefault(USUAL_LEVELS),
  })
  .prefault({});
export type LoyaltySettings = z.output<typeof loyaltySettings> & { readonly hasFreeSpins?: boolean };

export function levelAt({ levels }: LoyaltySettings, points: number): LoyaltyLevel {
  return levels.reduce((reached, next) => (next.required_points <= points ? next : reached));
}
