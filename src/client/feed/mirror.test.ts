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

test('a board is withheld while prices are locked', () => {
  const mirror = new Mirror(() => {});
  const board = queryKey('board', 'table');
  mirror.subscribe(board, () => {});
  mirror.apply([[board, { round: 1 }]]);

  mirror.lockPrices();
  expect(mirror.read(board)).toBeNull();
  mirror.apply([[board, { round: 2 }]]);
  expect(mirror.read(board)).toBeNull();

  mirror.unlockPrices();
  expect(mirror.read(board)).toEqual({ round: 2 });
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

test("a screen's first answers are given a few to a task, each at its latest, and prices never wait", async () => {
  const mirror = new Mirror(() => {});
  const keys = Array.from({ length: 20 }, (_, matchId) => queryKey('match', matchId));
  for (const key of [...keys, ODD]) mirror.subscribe(key, () => {});

  mirror.apply([...keys.map((key) => [key, 'first'] as const), ...at(2000)]);
  expect(keys.filter((key) => mirror.read(key))).toHaveLength(6);
  expect(mirror.read(ODD)).toMatchObject({ price: 2000 });

  mirror.apply(keys.map((key) => [key, 'second'] as const));
  await vi.advanceTimersByTimeAsync(10);
  expect(keys.map((key) => mirror.read(key))).toEqual(keys.map(() => 'second'));
});
