import type { Break } from '#contract/safer-gambling.ts';
import type { ProfileColumns } from '#server/database/account-tables.ts';

type BreakColumns = Pick<ProfileColumns, 'closed_at' | 'excluded_until' | 'timed_out_until'>;

/** Of several, the one that ends last. */
export function breakOf(
  { closed_at, excluded_until, timed_out_until }: BreakColumns,
  now: Date,
): Break | null {
  if (closed_at) return { Kind: 'closed', Until: null };

  const until = later(timed_out_until, excluded_until ?? now);
  if (until <= now) return null;

  return { Kind: until === excluded_until ? 'self-exclusion' : 'time-out', Until: until.toISOString() };
}

export function later(first: Date | null, second: Date): Date {
  return first && first > second ? first : second;
}
