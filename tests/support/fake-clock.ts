import type { Clock } from '#server/clock.ts';

/** A clock whose sleeps end at once, moving the time on by their length. */
export function fakeClock(startMs = Date.UTC(2026, 0, 10, 15)): Clock & { advance(ms: number): void } {
  let nowMs = startMs;

  return {
    now: () => nowMs,
    advance(durationMs) {
      nowMs += durationMs;
    },
    async sleep(durationMs) {
      nowMs += Math.max(0, durationMs);
    },
  };
}
