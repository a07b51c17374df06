import { expect, test, vi } from 'vitest';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { cached } from './cached.ts';
import { casinoSettings } from './settings.ts';

test('an answer is shared, served while it is renewed, and dropped once it is too old', async () => {
  const clock = fakeClock();
  const load = vi.fn<() => Promise<string>>().mockResolvedValue('first');
  const log = { warn: vi.fn(), error: vi.fn() };
  const read = cached({ clock, log, settings: casinoSettings.parse({}) }, 'the pots', 10_000, load);

  expect(await Promise.all([read(), read()])).toEqual(['first', 'first']);
  expect(load).toHaveBeenCalledOnce();

  load.mockResolvedValue('second');
  clock.advance(10_000);
  expect([await read(), await read()]).toEqual(['first', 'second']);

  load.mockResolvedValue('third');
  clock.advance(60_000);
  expect(await read()).toBe('third');

  load.mockRejectedValue(new Error('Down.'));
  clock.advance(10_000);
  expect([await read(), await read()]).toEqual(['third', 'third']);
  expect(log.warn.mock.calls).toEqual([['Cannot load the pots: Down.']]);

  load.mockReturnValue(new Promise(() => {}));
  clock.advance(50_000);
  expect(await read()).toBeNull();
});
