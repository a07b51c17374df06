import { expect, test } from 'vitest';
import { limitsInForce, type StoredLimit, withLimit } from './limits.ts';

const at = (hours: number) => new Date(hours * 3_600_000);

test.each<[string, [hour: number, wanted: bigint | null][], [hour: number, minor: string | undefined][]]>([
  ['a lower limit holds at once', [[1, 40n]], [[1, '40']]],
  [
    'a rise waits 24 hours',
    [[1, 200n]],
    [
      [24.99, '100'],
      [25, '200'],
    ],
  ],
  [
    'so does a removal',
    [[1, null]],
    [
      [24.99, '100'],
      [25, undefined],
    ],
  ],
  [
    'a further rise starts the wait again',
    [
      [1, 200n],
      [20, 900n],
    ],
    [
      [43, '100'],
      [44, '900'],
    ],
  ],
  [
    'a repeated request does not',
    [
      [1, 200n],
      [20, 200n],
    ],
    [[25, '200']],
  ],
  [
    'lowering drops a waiting rise',
    [
      [1, 200n],
      [2, 100n],
    ],
    [[99, '100']],
  ],
  [
    'a rise that has come due is the new base',
    [
      [1, 200n],
      [26, 150n],
    ],
    [[26, '150']],
  ],
])('%s', (_name, changes, expected) => {
  const which = { kind: 'loss', period: 'week' } as const;
  const stored = changes.reduce<StoredLimit[]>(
    (limits, [hour, wanted]) => withLimit(limits, which, wanted, at(hour)),
    withLimit([], which, 100n, at(0)),
  );

  expect(expected.map(([hour]) => [hour, limitsInForce(stored, at(hour))[0]?.minor])).toEqual(expected);
});
