import type { Clock } from './clock.ts';

/** Callers share one `load` for `lifetimeMs`. A failure is not kept. */
export function keptFor<Value>(
  lifetimeMs: number,
  clock: Pick<Clock, 'now'>,
  load: () => Promise<Value>,
): () => Promise<Value> {
  let kept: { atMs: number; value: Promise<Value> } | undefined;

  return () => {
    const atMs = clock.now();
    if (kept && Math.abs(atMs - kept.atMs) < lifetimeMs) return kept.value;

    const value = load().catch((error: unknown) => {
      if (kept?.value === value) kept = undefined;
      throw error;
    });
    kept = { atMs, value };
    return value;
  };
}
