import { setTimeout as delay } from 'node:timers/promises';

export interface Clock {
  /** In ms since 1970. */
  now(): number;
  /** Resolves early, without an error, when the signal aborts. */
  sleep(durationMs: number, signal: AbortSignal): Promise<void>;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  sleep: (durationMs, signal) => delay(durationMs, undefined, { signal }).catch(() => {}),
};
