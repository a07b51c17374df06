import type { LimitKind, LimitPeriod } from '#contract/safer-gambling.ts';

export const DAY_MS = 86_400_000;
const COOLING_OFF_MS = DAY_MS;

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

/**
 * A first or lower limit holds at once, and drops any rise that was waiting. A rise or a removal (null) cools off,
 * and asking for the same one again does not restart its wait.
 */
export function withLimit(
  stored: readonly StoredLimit[],
  { kind, period }: Pick<StoredLimit, 'kind' | 'period'>,
  wantedMinor: bigint | null,
  now: Date,
): StoredLimit[] {
  const limits = limitsInForce(stored, now);
  const present = limits.find((limit) => limit.kind === kind && limit.period === period);
  const others = limits.filter((limit) => limit !== present);

  if (wantedMinor !== null && (!present || wantedMinor <= BigInt(present.minor)))
    return [...others, { kind, period, minor: String(wantedMinor) }];

  const minor = wantedMinor === null ? null : String(wantedMinor);
  if (!present || present.next?.minor === minor) return limits;

  return [...others, { ...present, next: { minor, fromMs: now.getTime() + COOLING_OFF_MS } }];
}
