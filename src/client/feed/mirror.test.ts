import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { queryKey } from '#contract/worker.ts';
import { Mirror } from './mirror.ts';

const ODD = queryKey('odd', 1, 'preview', 7);
const MATCH = queryKey('match', 1);
const at = (price: number, availability = 'open') => [[ODD, { price, availability, result: 0 }]] as const;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("a render's subscriptions make one call, in which a leave and a return cancel out", async () => {
  const watch = vi.fn();
  const mirror = new Mirror(watch);
  const leave = mirror.subscribe(ODD, () => {});
  const leaveMatch = mirror.subscribe(MATCH, () => {});
  await vi.advanceTimersByTimeAsync(0);
  mirror.apply(at(2000));

  leave();
  mirror.subscribe(ODD, () => {});
  leaveMatch();
  await vi.advanceTimersByTimeAsync(0);

  expect(watch.mock.calls).toEqual([
    [[ODD, MATCH], []],
    [[], [MATCH]],
  ]);
  expect(mirror.read(ODD)).toMatchObject({ price: 2000 });
});

test('a move is marked for three seconds from the last one, and a stored price is no baseline', () => {
  const mirror = new Mirror(() => {});
  mirror.subscribe(ODD, () => {});
  const trend = () => (mirror.read(ODD) as { trend?: string }).trend;

  mirror.apply(at(9000, 'stale'));
  mirror.apply(at(2000));
  expect(trend()).toBeUndefined();

  mirror.apply(at(2100));
  vi.advanceTimersByTime(2000);
  expect(trend()).toBe('rise');

  mirror.apply(at(2050));
  vi.advanceTimersByTime(2500);
  expect(trend()).toBe('fall');
  vi.advanceTimersByTime(500);
  expect(trend()).toBeUndefined();
});

test('locking tells the cells, and leaves other answers alone', () => {
  const mirror = new Mirror(() => {});
  const [onOdd, onMatch] = [vi.fn(), vi.fn()];
  mirror.subscribe(ODD, onOdd);
  mirror.subscribe(MATCH, onMatch);
  mirror.apply(at(2000));

  mirror.lockPrices();
  expect(mirror.read(ODD)).toMatchObject({ price: 2000, availability: 'stale' });
  expect([onOdd.mock.calls.length, onMatch.mock.calls.length]).toEqual([2, 0]);
});
