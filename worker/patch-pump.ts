import { auditTime, interval, merge, type Observable, type Subscription } from 'rxjs';
import { HEARTBEAT_INTERVAL_MS } from '#contract/hub.ts';
import type { Patch } from '#contract/worker.ts';
import type { Engine } from './engine.ts';

const TICK_MS = 100;

/**
 * Sends the page a patch each tick, and at once after an urgent change. Only one is ever on its way, so
 * a slow page gets fewer and fresher patches, never a queue.
 */
export function pumpPatches(
  engine: Pick<Engine, 'takePatch' | 'patchFailed'>,
  urgent: Observable<void>,
  deliver: (patch: Patch) => Promise<void> | void,
): Subscription {
  let isInFlight = false;
  let isOwed = false;
  let sentAtMs = Number.NEGATIVE_INFINITY;

  async function send(): Promise<void> {
    isOwed = isInFlight;
    if (isInFlight) return;

    const patch = engine.takePatch();
    const isEmpty = patch.values.length + patch.userEvents.length === 0;
    if (isEmpty && performance.now() - sentAtMs < HEARTBEAT_INTERVAL_MS) return;

    isInFlight = true;
    sentAtMs = performance.now();
    try {
      await deliver(patch);
    } catch (error) {
      console.error('The page could not take a patch.', error);
      engine.patchFailed();
    }
    isInFlight = false;
    if (isOwed) void send();
  }

  // The audit lets the rest of a frame be folded first.
  return merge(interval(TICK_MS), urgent.pipe(auditTime(0))).subscribe(() => void send());
}
