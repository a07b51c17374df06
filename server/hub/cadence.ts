export const TICK_MS = 50;
/** Heartbeats leave with a flush, so resting off one long stall in full would lock prices for twice its length. */
const LONGEST_REST_MS = 250;

/**
 * Flushes each tick, until the returned function is called. A frame costs a system call however little it holds,
 * so a crowded hub rests for as long as it flushed: frames get fewer and fuller, and no queue builds up.
 */
export function keepFlushing(flush: () => void): () => void {
  let timer = setTimeout(function tick(): void {
    const startMs = performance.now();
    flush();
    const tookMs = performance.now() - startMs;
    timer = setTimeout(tick, Math.max(TICK_MS - tookMs, Math.min(tookMs, LONGEST_REST_MS)));
  }, TICK_MS);

  return () => clearTimeout(timer);
}
