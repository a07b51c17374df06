import { Subject } from 'rxjs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Patch } from '#contract/worker.ts';
import { pumpPatches } from './patch-pump.ts';

function setUp() {
  const pending = new Map<string, number>();
  const urgent = new Subject<void>();
  const deliver = vi.fn<(patch: Patch) => Promise<void> | void>();
  const engine = {
    patchFailed: vi.fn(),
    takePatch(): Patch {
      const values = [...pending];
      pending.clear();
      return { values, userEvents: [] };
    },
  };
  pumpPatches(engine, urgent, deliver);

  return {
    pending,
    urgent,
    deliver,
    engine,
    sent: () => deliver.mock.calls.map(([{ values }]) => values[0]?.[1]),
  };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('a change waits for the tick, unless it is urgent', async () => {
  const { pending, urgent, sent } = setUp();
  pending.set('odd', 1);
  await vi.advanceTimersByTimeAsync(99);
  expect(sent()).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);

  urgent.next();
  pending.set('odd', 2);
  urgent.next();
  await vi.advanceTimersByTimeAsync(1);
  expect(sent()).toEqual([1, 2]);
});

test('a slow page gets one patch at a time, and then the latest at once', async () => {
  const { pending, urgent, deliver, sent } = setUp();
  let finish = (): void => {};
  deliver.mockReturnValueOnce(
    new Promise((resolve) => {
      finish = resolve;
    }),
  );

  for (const price of [1, 2, 3]) {
    pending.set('odd', price);
    urgent.next();
    await vi.advanceTimersByTimeAsync(1010);
  }
  expect(sent()).toEqual([1]);

  finish();
  await vi.advanceTimersByTimeAsync(0);
  expect(sent()).toEqual([1, 3]);
});

test('with nothing to say, an empty patch goes each second', async () => {
  const { sent } = setUp();
  await vi.advanceTimersByTimeAsync(3000);

  expect(sent()).toEqual([undefined, undefined, undefined]);
});

test('the engine hears of a patch that the page failed to take, and the pump goes on', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const { pending, deliver, engine, sent } = setUp();
  deliver.mockRejectedValueOnce(new Error('A listener threw.'));

  for (const price of [1, 2]) {
    pending.set('odd', price);
    await vi.advanceTimersByTimeAsync(100);
  }
  expect([engine.patchFailed.mock.calls.length, sent()]).toEqual([1, [1, 2]]);
});
