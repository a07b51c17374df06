export const BetType = {
  SINGLE: 1,
  MULTIPLE_SINGLES: 1.1,
  COMBO: 2,
  SYSTEM: 3,
  IFBET: 4,
  REVERSEBET: 5,
  TEASER: 6,
} as const;
export type BetType = (typeof BetType)[keyof typeof BetType];
