import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Lease } from './lease.ts';

const HOUR_MS = 3_600_000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test.each([
  ['that came at once', 1000, 0, 3500],
  ['that was 0.4 s on its way', 1000, 400, 3100],
  ['that waited out a freeze', 9000, 8900, -5400],
  ["dated by a clock an hour behind the page's", 1000, HOUR_MS, 2500],
  ["dated by a clock an hour ahead of the page's", 1000, -HOUR_MS, 2500],
])('a patch %s', (_name, gapMs, ageMs, remainingMs) => {
  const lease = new Lease();
  vi.advanceTimersByTime(gapMs);
  lease.renew({ fromMs: Date.now() - ageMs, durationMs: 3500 });

  expect(lease.remainingMs).toBe(remainingMs);
});
