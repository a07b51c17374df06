import { expect, test } from 'vitest';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { keptFor } from './kept-for.ts';

test('a value is shared until it is old, and a failure is tried again at once', async () => {
  const clock = fakeClock();
  let loads = 0;
  const read = keptFor(1000, clock, async () => {
    if (++loads === 1) throw new Error('away');
    return loads;
  });

  await expect(read()).rejects.toThrow('away');
  expect(await Promise.all([read(), read()])).toEqual([2, 2]);
  clock.advance(999);
  expect(await read()).toBe(2);
  clock.advance(1);
  expect(await read()).toBe(3);
});
