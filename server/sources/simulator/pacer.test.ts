import { describe, expect, it } from 'vitest';
import { bookChannel } from '#contract/channels.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { MINUTE_MS, type Run, startRun } from './test-run.ts';

/** By channel, the number of prices in each batch that had any. */
async function burstsOf(run: Run, durationMs: number): Promise<Map<string, number[]>> {
  const bursts = new Map<string, number[]>();

  await run.play(3000);
  await run.play(durationMs, ({ batches }) => {
    for (const [channel, , , prices] of batches) {
      if (prices.length > 0) bursts.set(channel, [...(bursts.get(channel) ?? []), prices.length / 2]);
    }
  });
  return bursts;
}

describe('the pace', () => {
  it.each([
    { matches: undefined, rate: undefined, seconds: 15, expected: 1200 },
    { matches: 1, rate: 40, seconds: 200, expected: 40 },
    { matches: 60, rate: 180, seconds: 60, expected: 180 },
    { matches: 100, rate: 5000, seconds: 15, expected: 5000 },
    { matches: 20, rate: 3000, seconds: 15, expected: 3000 },
  ])('is $expected changes a second', async ({ matches, rate, seconds, expected }) => {
    const bursts = await burstsOf(startRun(fakeClock(), { matches, rate }), seconds * 1000);
    const changes = [...bursts.values()].flat().reduce((sum, size) => sum + size, 0);

    expect(changes / seconds / expected).toBeGreaterThan(0.9);
    expect(changes / seconds / expected).toBeLessThan(1.1);
  });

  it('comes in bursts, with previews every few seconds and prematch prices slowly', async () => {
    const run = startRun(fakeClock(), { matches: 100, rate: 400 });
    const bursts = await burstsOf(run, 2 * MINUTE_MS);
    const all = [...bursts.values()].flat();
    const previewTicks = (matches: readonly { ID: number }[]) =>
      matches.reduce((sum, { ID }) => sum + (bursts.get(bookChannel('preview', ID))?.length ?? 0), 0) /
      matches.length;

    expect(all.length / 120 / 100).toBeLessThan(2);
    expect(all.reduce((sum, size) => sum + size, 0) / all.length).toBeGreaterThan(3);
    expect(120 / previewTicks(run.live())).toBeLessThan(4);
    expect(previewTicks(run.upcoming())).toBeGreaterThan(1);
    expect(previewTicks(run.upcoming())).toBeLessThan(6);
  });

  it('changes prices at a rate of 0 only with the score or the period', async () => {
    const run = startRun(fakeClock(), { matches: 7, rate: 0 });
    await run.step();
    let before = new Map(run.model.matches);
    let repriced = 0;

    await run.play(3 * MINUTE_MS, ({ batches }) => {
      for (const [channel, , , prices] of batches) {
        const book = run.model.channels.get(channel);
        if (prices.length === 0 || book?.type !== 'book') continue;
        expect(run.model.matches.get(book.matchId)?.Info).not.toEqual(before.get(book.matchId)?.Info);
        repriced += 1;
      }
      before = new Map(run.model.matches);
    });
    expect(repriced).toBeGreaterThan(10);
  });
});
