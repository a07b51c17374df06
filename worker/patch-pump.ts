import { auditTime, interval, merge, type Observable } from 'rxjs';
import { HEARTBEAT_INTERVAL_MS } from '#contract/hub.ts';
import type { Patch } from '#contract/worker.ts';

const TICK_MS = 100;

/**
 * Sends the page a patch each tick, and at once after an urgent change. Only one is ever on its way, so
 * a slow page gets fewer and fresher patches, never a queue.
 */
export function pumpPatches(
  takePatch: () => Patch,
  urgent: Observable<void>,
  deliver: (patch: Patch) => Promise<void> | void,
): void {
  let isInFlight = false;
  let isOwed = false;
  let sentAtMs = Number.NEGATIVE_INFINITY;

  async function send(): Promise<void> {
    isOwed = isInFlight;
    if (isInFlight) return;

    const patch = takePatch();
    const isEmpty = patch.values.length + patch.userEvents.length === 0;
    if (isEmpty && performance.now() - sentAtMs < HEARTBEAT_INTERVAL_MS) return;

    isInFlight = true;
    sentAtMs = performance.now();
    try {
      await deliver(patch);
    } finally {
      isInFlight = false;
    }
    if (isOwed) void send();
  }

  // The audit lets the rest of a frame be folded first.
  merge(interval(TICK_MS), urgent.pipe(auditTime(0))).subscribe(() => void send());
}
