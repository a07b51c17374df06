import { expect, test, vi } from 'vitest';
import { queryKey } from '#contract/worker.ts';
import { watchFeed, workerLink } from './feed.ts';

test('a watcher that throws keeps no other price from changing or locking', () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { mirror } = workerLink;
  const fail = () => {
    throw new Error('broken');
  };
  watchFeed(fail, 'odd', 1, 'preview', 2);
  const other = watchFeed(() => {}, 'odd', 1, 'preview', 3);

  const view = { price: 2000, availability: 'open', result: 0 };
  mirror.apply([2, 3].map((oddId) => [queryKey('odd', 1, 'preview', oddId), view]));
  expect(other.read()).toEqual(view);

  mirror.lockPrices();
  expect(other.read()?.availability).toBe('stale');
  expect(logged).toHaveBeenCalledTimes(2);
});
