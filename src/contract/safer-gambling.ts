export const LIMIT_KINDS = ['deposit', 'loss', 'stake'] as const;
export type LimitKind = (typeof LIMIT_KINDS)[number];

export const LIMIT_PERIODS = ['day', 'week', 'month'] as const;
export type LimitPeriod = (typeof LIMIT_PERIODS)[number];

export const MAX_TIME_OUT_DAYS = 42;
export const EXCLUSION_MONTHS = { least: 6, most: 60 } as const;

/** Why a player cannot bet or deposit. A closed account has no `Until`. */
export interface Break {
  readonly Kind: 'time-out' | 'self-exclusion' | 'closed';
  readonly Until: string | null;
}
