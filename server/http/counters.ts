import type { Clock } from '#server/clock.ts';

/** Counts in fixed windows, for rate limits. */
export interface Counters {
  /** A key's first hit opens its window. `count` includes this hit. */
  hit(key: string, windowMs: number): Promise<{ count: number; resetInMs: number }>;
}

const MAX_KEYS = 200_000;

export function createMemoryCounters(clock: Pick<Clock, 'now'>, maxKeys = MAX_KEYS): Counters {
  // Two generations bound the memory without a sweep: a key that is not hit for a whole one is forgotten.
  let recent = new Map<string, { count: number; endsAtMs: number }>();
  let older: typeof recent = new Map();

  return {
    async hit(key, windowMs) {
      const nowMs = clock.now();
      const known = recent.get(key) ?? older.get(key);
      const window = known && nowMs < known.endsAtMs ? known : { count: 0, endsAtMs: nowMs + windowMs };
      window.count += 1;

      if (recent.set(key, window).size >= maxKeys / 2) [older, recent] = [recent, new Map()];
      return { count: window.count, resetInMs: window.endsAtMs - nowMs };
    },
  };
}
