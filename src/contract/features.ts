/** The parts of the product that an operator can switch off. */
export const FEATURES = [
  'casino',
  'liveCasino',
  'esports',
  'blog',
  'promotions',
  'loyalty',
  'agents',
  'cashout',
] as const;

export type Feature = (typeof FEATURES)[number];
export type Features = Readonly<Record<Feature, boolean>>;
