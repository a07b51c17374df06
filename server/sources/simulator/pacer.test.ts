import { describe, expect, it } from 'vitest';
import { bookChannel } from '#contract/channels.ts';
import { findBook } from '#feed/model.ts';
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
    { matches: undefined, rate: undefined, seconds: 10, expected: 1200 },
    { matches: 1, rate: 200, seconds: 120, expected: 200 },
    { matches: 20, rate: undefined, seconds: 30, expected: 400 },
    { matches: 20, rate: 3000, seconds: 15, expected: 3000 },
  ])('is $expected changes a second', async ({ matches, rate, seconds, expected }) => {
    const bursts = await burstsOf(startRun(fakeClock(), { matches, rate }), seconds * 1000);
    const changes = [...bursts.values()].flat().reduce((sum, size) => sum + size, 0);

    expect(changes / seconds / expected).toBeGreaterThan(0.9);
    expect(changes / seconds / expected).toBeLessThan(1.1);
  });

  it('comes in bursts, with previews every few seconds and prematch prices slowly', async () => {
    const run = startRun(fakeClock(), { matches: 60 });
    const bursts = await burstsOf(run, 2 * MINUTE_MS);
    const all = [...bursts.values()].flat();
    const previewTicks = (matches: readonly { ID: number }[]) =>
      matches.reduce((sum, { ID }) => sum + (bursts.get(bookChannel('preview', ID))?.length ?? 0), 0) /
      matches.length;

    expect(all.length / 120 / 60).toBeLessThan(2);
    expect(all.reduce((sum, size) => sum + size, 0) / all.length).toBeGreaterThan(3);
    expect(120 / previewTicks(run.live())).toBeLessThan(4);
    expect(previewTicks(run.upcoming())).toBeGreaterThan(1);
    expect(previewTicks(run.upcoming())).toBeLessThan(6);
  });

  it('changes prices at a rate of 0 only when something happens in play', async () => {
    const run = startRun(fakeClock(), { matches: 7, rate: 0 });
    await run.step();
    const storyOf = (matchId: number) =>
      JSON.stringify([
        run.model.matches.get(matchId)?.Info,
        findBook(run.model, 'alternative', matchId)?.incidents.length,
      ]);
    const storiesNow = () => new Map(run.matches().map(({ ID }) => [ID, storyOf(ID)]));
    let before = storiesNow();
    let repriced = 0;

    await run.play(MINUTE_MS, ({ batches }) => {
      for (const [channel, , , prices] of batches) {
        const book = run.model.channels.get(channel);
        if (prices.length === 0 || book?.type !== 'book') continue;
        expect(storyOf(book.matchId)).not.toBe(before.get(book.matchId));
        repriced += 1;
      }
      before = storiesNow();
    });
    expect(repriced).toBeGreaterThan(10);
  });
});
