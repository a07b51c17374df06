import { describe, expect, it } from 'vitest';
import { MarketType } from '#contract/market.ts';
import { LineResult } from '#core/leg.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { planSchema } from './plan.ts';
import { createSimulator } from './simulator.ts';
import { MARGIN, MINUTE_MS, type Run, startRun } from './test-run.ts';

async function runFor(minutes: number, matches: number): Promise<Run> {
  const run = startRun(fakeClock(), { matches, rate: 0 });
  await run.play(500);
  await run.play(minutes * MINUTE_MS, undefined, 110_000);

  return run;
}

async function restart(
  run: Run,
  downMinutes: number,
  options: { seed?: number; matches: number },
): Promise<Run> {
  const next = startRun(
    fakeClock(run.clock.now() + downMinutes * MINUTE_MS),
    { rate: 0, ...options },
    run.store,
  );
  await next.play(500);

  return next;
}

describe('a restart', () => {
  const cases = [
    { up: 0, down: 0 },
    { up: 6, down: 2 },
    { up: 6, down: 3000 },
  ];

  it.each(cases)('keeps ids and results: up for $up minutes, down for $down', async ({ up, down }) => {
    const original = await runFor(up, 24);
    const listed = original.matches().map(({ ID }) => ID);
    const odds = [...original.model.odds.values()];
    expect(new Set(original.matches().map(({ SportType }) => SportType.Alias)).size).toBeGreaterThan(5);
    const restarted = await restart(original, down, { seed: 99, matches: 9 });

    // A spread leaves the feed while its match is in play, and a match that is long over does not return to it.
    const shown = odds.filter(
      ({ market }) =>
        market.MarketSpecifications.Type !== MarketType.ASIAN_HANDICAP &&
        !restarted.store.matches.get(market.book.matchId)?.isRetired,
    );
    for (const odd of shown) expect(restarted.model.odds.get(odd.ID)?.market.Name).toBe(odd.market.Name);

    for (const run of [original, restarted]) {
      run.clock.advance(12 * 60 * MINUTE_MS);
      await run.play(200);
    }
    for (const id of listed) {
      const [results, expected] = [restarted.resultsOf(id), original.resultsOf(id)];
      const own = odds.filter((odd) => odd.market.book.matchId === id);

      expect(restarted.store.matches.get(id)?.entry.Info).toEqual(original.store.matches.get(id)?.entry.Info);
      expect(own.map((odd) => results.get(odd.ID))).toEqual(own.map((odd) => expected.get(odd.ID) ?? 'none'));
      expect(results.size).toBe(expected.size);
      expect([...results.values()]).not.toContain(LineResult.CANCELLED);
    }
  });

  it.each([0, 3, 600])('keeps the live count and the quick ends after %i minutes', async (down) => {
    const run = await restart(await runFor(2, 13), down, { matches: 13 });
    const ends = () => [...run.store.matches.values()].filter(({ entry }) => entry.IsFinished).length;

    for (let minute = 0; minute < 5; minute += 1) {
      const before = ends();
      expect([run.live().length, run.upcoming().length]).toEqual([13, 13]);
      run.clock.advance(MINUTE_MS);
      await run.step();
      expect(ends()).toBeGreaterThan(before);
    }
  });

  it.each([
    { from: 3, to: 12, atOnce: 12 },
    { from: 12, to: 3, atOnce: 12 },
  ])('goes from $from live matches to $to', async ({ from, to, atOnce }) => {
    const run = await restart(await runFor(1, from), 0, { matches: to });
    expect(run.live().length).toBe(atOnce);

    await run.play(
      100 * MINUTE_MS,
      () => expect(run.live().length).toBeLessThanOrEqual(atOnce),
      20 * MINUTE_MS,
    );
    expect(run.live().length).toBe(to);
  });

  it('refuses a state that is damaged, or from another model or version', async () => {
    const [record] = (await runFor(0, 1)).store.matches.values();
    const plan = planSchema.parse(record?.resumeState);
    const source = createSimulator({ seed: 5, margin: MARGIN });
    const canResume = (resumeState: unknown) => source.canResume({ key: 'any', resumeState });
    const changes = [
      { version: 0 },
      { sport: 'quoits' },
      { seed: '1' },
      { lengthMs: 0 },
      { expectedScores: [1] },
    ];

    expect(canResume(plan)).toBe(true);
    expect(
      [null, 'text', {}, ...changes.map((change) => ({ ...plan, ...change }))].filter(canResume),
    ).toEqual([]);
  });
});
