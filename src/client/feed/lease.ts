import { HEARTBEAT_INTERVAL_MS, STALE_AFTER_MS } from '#contract/hub.ts';
import type { Patch } from '#contract/worker.ts';

/**
 * How long the worker's last patch may be believed. A fixed time from its arrival would add to the age that its
 * prices had already. Either clock can mislead, one by standing still in sleep and one by being set, so the
 * greater age counts.
 */
export class Lease {
  #heardAtMs = performance.now();
  #heardAtWallMs = Date.now();
  #durationMs = STALE_AFTER_MS;

  get remainingMs(): number {
    return this.#durationMs - Math.max(performance.now() - this.#heardAtMs, Date.now() - this.#heardAtWallMs);
  }

  /** A patch without terms holds no open price. */
  renew(terms: Patch['lease']): void {
    const gapMs = performance.now() - this.#heardAtMs;
    // A running worker speaks about once a second, so the rest of a longer gap may have been spent on the way.
    const overdueMs = gapMs - HEARTBEAT_INTERVAL_MS;
    // One patch travels at a time, so none left before the last one came. An extension may shift the page's clock alone.
    const longestTripMs = Math.max(gapMs, Math.abs(Date.now() - this.#heardAtWallMs));
    const tripMs = Math.min(Math.abs(Date.now() - (terms?.fromMs ?? 0)), longestTripMs);
    this.#heardAtMs = performance.now();
    this.#heardAtWallMs = Date.now();

    this.#durationMs = terms ? terms.durationMs - Math.max(tripMs, overdueMs) : STALE_AFTER_MS;
  }
}
