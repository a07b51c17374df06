import type { Casino } from './casino.ts';

const RETRY_MS = 10_000;

/**
 * Remembers an outside party's answer. Only callers before the first outcome wait, and no longer than the deadline:
 * later ones get the last good answer, or null, while a new one is fetched behind them.
 */
export function cached<Value>(
  { clock, log, settings }: Casino,
  name: string,
  lifetimeMs: number,
  load: (signal: AbortSignal) => Promise<Value>,
): () => Promise<Value | null> {
  let value: Value | null = null;
  let dueAtMs = 0;
  let first: Promise<void> | undefined;

  async function refresh(): Promise<void> {
    dueAtMs = Number.POSITIVE_INFINITY;
    try {
      value = await load(AbortSignal.timeout(settings.deadlineMs));
      dueAtMs = clock.now() + Math.min(lifetimeMs, settings.cacheMs);
    } catch (error) {
      log.warn(`Cannot load ${name}: ${error instanceof Error ? error.message : error}`);
      dueAtMs = clock.now() + Math.min(RETRY_MS, settings.cacheMs);
    }
  }

  return async () => {
    if (clock.now() >= dueAtMs) {
      const refreshing = refresh();
      first ??= refreshing;
    }

    await first;
    return value;
  };
}

/** One `cached` for each key, which must come from a bounded set. */
export function cachedByKey<Key extends string, Value>(
  casino: Casino,
  name: string,
  lifetimeMs: number,
  load: (key: Key, signal: AbortSignal) => Promise<Value>,
): (key: Key) => Promise<Value | null> {
  const caches = new Map<Key, () => Promise<Value | null>>();

  return (key) => {
    const read =
      caches.get(key) ?? cached(casino, `${name} (${key})`, lifetimeMs, (signal) => load(key, signal));
    caches.set(key, read);

    return read();
  };
}
