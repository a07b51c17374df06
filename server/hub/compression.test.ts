import { expect, test } from 'vitest';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { Compression, LONGEST_QUEUE_MS, REST_MS } from './compression.ts';

function twoConnections() {
  const clock = fakeClock();
  const compression = new Compression({ size: 2, clock }, 2);

  return { clock, one: compression.createJudge(), other: compression.createJudge() };
}

test('a queue that does not empty stops deflating for every connection, until a rest is over', () => {
  const { clock, one, other } = twoConnections();
  expect(one(0)).toBe(true);
  clock.advance(LONGEST_QUEUE_MS);
  expect(one(100)).toBe(true);

  clock.advance(1);
  expect([one(100), other(0)]).toEqual([false, false]);
  clock.advance(REST_MS - 1);
  expect([one(0), other(0)]).toEqual([false, false]);
  clock.advance(1);
  expect([one(0), other(0)]).toEqual([true, true]);
});

test('a long snapshot after a quiet time is deflated whole', () => {
  const { clock, one } = twoConnections();
  one(0);
  clock.advance(REST_MS);

  expect([0, 32_000, 64_000].map((queued) => one(queued))).toEqual([true, true, true]);
});
