import type { LimitKind, LimitPeriod } from '#contract/safer-gambling.ts';

export const DAY_MS = 86_400_000;

/** Periods roll, so no midnight gives a fresh allowance and no timezone matters. */
export const PERIOD_MS: Record<LimitPeriod, number> = { day: DAY_MS, week: 7 * DAY_MS, month: 30 * DAY_MS };

export interface StoredLimit {
  readonly kind: LimitKind;
  readonly period: LimitPeriod;
  readonly minor: string;
  /** A rise, or with a null amount a removal, that is still cooling off. */
  readonly next?: { readonly minor: string | null; readonly fromMs: number };
}

/** Applies the changes that have come due, so no timer has to. */
export function limitsInForce(stored: readonly StoredLimit[], now: Date): StoredLimit[] {
  return stored.flatMap((limit) => {
    const { kind, period, next } = limit;
    if (!next || next.fromMs > now.getTime()) return [limit];

    return next.minor === null ? [] : [{ kind, period, minor: next.minor }];
  });
}
