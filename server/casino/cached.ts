import { errorMessage } from '#server/user-error.ts';
import type { Casino } from './casino.ts';

const RETRY_MS = 10_000;
const LIFETIMES_KEPT = 6;
const LEAST_KEPT_MS = 60_000;

/**
 * Remembers an outside party's answer, and serves it while a new one is fetched, until it is too old. A caller who
 * finds none waits, no longer than the deadline; but once a fetch has failed, callers get null at once.
 */
export function cached<Value>(
  { clock, log, settings }: Pick<Casino, 'clock' | 'log' | 'settings'>,
  name: string,
  lifetimeMs: number,
  load: (signal: AbortSignal) => Promise<Value>,
): () => Promise<Value | null> {
  let kept: { value: Value; untilMs: number } | undefined;
  let dueAtMs = 0;
  let isFailing = false;
  let refreshing: Promise<void> | undefined;

  async function refresh(): Promise<void> {
    dueAtMs = Number.POSITIVE_INFINITY;
    try {
      const value = await load(AbortSignal.timeout(settings.deadlineMs));
      kept = { value, untilMs: clock.now() + Math.max(LIFETIMES_KEPT * lifetimeMs, LEAST_KEPT_MS) };
      isFailing = false;
    } catch (error) {
      log.warn(`Cannot load ${name}: ${errorMessage(error)}`);
      isFailing = true;
    }
    dueAtMs = clock.now() + Math.min(isFailing ? RETRY_MS : lifetimeMs, settings.cacheMs);
  }

  const usable = (): Value | null => (kept && clock.now() < kept.untilMs ? kept.value : null);

  return async () => {
    if (clock.now() >= dueAtMs) refreshing = refresh();
    if (usable() === null && !isFailing) await refreshing;

    return usable();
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
