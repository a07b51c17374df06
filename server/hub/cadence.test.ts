import { expect, onTestFinished, test, vi } from 'vitest';
import { keepFlushing } from './cadence.ts';

test.each([
  [10, 40],
  [100, 100],
  [3000, 250],
])('after a flush of %i ms the hub rests for %i ms', (tookMs, restMs) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const startsMs: number[] = [];
  const stop = keepFlushing(() => {
    startsMs.push(performance.now());
    vi.advanceTimersByTime(tookMs);
  });

  vi.advanceTimersToNextTimer();
  vi.advanceTimersToNextTimer();
  stop();

  const [first = 0, second = 0] = startsMs;
  expect(second - first).toBe(tookMs + restMs);
  expect(vi.getTimerCount()).toBe(0);
});
