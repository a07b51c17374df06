import { expect, test } from 'vitest';
import { createMemoryCounters } from './counters.ts';

test('counts each key in a window of its own', async () => {
  let nowMs = 0;
  const counters = createMemoryCounters({ now: () => nowMs });

  expect(await counters.hit('a', 1000)).toEqual({ count: 1, resetInMs: 1000 });
  nowMs = 999;
  expect(await counters.hit('a', 1000)).toEqual({ count: 2, resetInMs: 1 });
  expect(await counters.hit('b', 1000)).toEqual({ count: 1, resetInMs: 1000 });
  nowMs = 1000;
  expect(await counters.hit('a', 1000)).toEqual({ count: 1, resetInMs: 1000 });
});

test('forgets idle keys at its bound, and keeps a busy one', async () => {
  const counters = createMemoryCounters({ now: () => 0 }, 10);
  for (let index = 0; index < 50; index++) {
    await counters.hit('busy', 1000);
    await counters.hit(`idle-${index}`, 1000);
  }

  expect((await counters.hit('busy', 1000)).count).toBe(51);
  expect((await counters.hit('idle-0', 1000)).count).toBe(1);
});
