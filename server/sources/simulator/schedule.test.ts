import { describe, expect, it } from 'vitest';
import type { BusMessage } from '#server/bus.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { createSimulator } from './simulator.ts';
import { MARGIN, MINUTE_MS, startRun } from './test-run.ts';
import { HOUR_MS } from './time.ts';

describe('the schedule', () => {
  it('gives the same stream for the same seed and clock, and another for another seed', async () => {
    const record = async (seed: number) => {
      const messages: BusMessage[] = [];
      await startRun(fakeClock(), { seed, matches: 18 }).play(3000, (message) => messages.push(message));
      return JSON.stringify(messages);
    };
    const [first, again, other] = [await record(1), await record(1), await record(2)];

    expect(again === first).toBe(true);
    expect(other === first).toBe(false);
  });

  it('opens with the same express fixtures at another time, but with other keys and scores', async () => {
    const [first, later] = [
      startRun(fakeClock(), { matches: 13 }),
      startRun(fakeClock(Date.UTC(2027, 4, 5, 6, 7, 8)), { matches: 13 }),
    ];
    for (const run of [first, later]) await run.play(500);
    const keys = [first, later].flatMap((run) => [...run.store.matches.values()].map(({ key }) => key));

    expect(later.live().map(({ Name }) => Name)).toEqual(first.live().map(({ Name }) => Name));
    expect(later.live().map(({ Info }) => Info.HomeScore)).not.toEqual(
      first.live().map(({ Info }) => Info.HomeScore),
    );
    expect(new Set(keys).size).toBe(52);
  });

  it('starts with matches at every stage, and the express tournament first', async () => {
    const run = startRun(fakeClock(), { matches: 50 });
    await run.step();
    const soccer = run.matches().filter(({ SportType }) => SportType.Alias === 'soccer');
    const express = run
      .live()
      .filter(
        ({ SportType, Category, Tournament }) =>
          SportType.Rank === 1 && Category.Rank + Tournament.Rank === 0,
      );

    expect(new Set(soccer.map(({ Info }) => Info.Status))).toEqual(
      new Set(['not-started', 'first-half', 'half-time', 'second-half']),
    );
    expect(express.map(({ Tournament, Info }) => [Tournament.Name, Info.ClockRate])).toEqual(
      Array(7).fill(['World Cup Express', 15]),
    );
  });

  it('has ten upcoming matches that end within twenty minutes, at every moment', async () => {
    const run = startRun(fakeClock(), { matches: 13, rate: 0 });
    const looks: { atMs: number; ids: number[] }[] = [];
    const endsMs = new Map<number, number>();

    await run.play(
      35 * MINUTE_MS,
      () => {
        const atMs = run.clock.now();
        looks.push({ atMs, ids: run.upcoming().map(({ ID }) => ID) });
        for (const { ID, IsFinished } of run.matches())
          if (IsFinished && !endsMs.has(ID)) endsMs.set(ID, atMs);
      },
      40_000,
    );

    const counts = looks
      .filter(({ atMs }) => atMs < run.clock.now() - 21 * MINUTE_MS)
      .map(
        ({ atMs, ids }) => ids.filter((id) => (endsMs.get(id) ?? Number.NaN) <= atMs + 20 * MINUTE_MS).length,
      );
    expect(counts.length).toBeGreaterThan(20);
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(10);
  });

  it.each([1, 5, 7])('ends a match about every minute with %i live', async (matches) => {
    const run = startRun(fakeClock(), { matches, rate: 0 });
    await run.play(500);
    const finished = new Set<number>();
    let lastEndMs = run.clock.now();

    await run.play(
      6 * MINUTE_MS,
      () => {
        for (const match of run.matches()) {
          if (match.IsFinished && !finished.has(match.ID)) lastEndMs = run.clock.now();
          if (match.IsFinished) finished.add(match.ID);
        }
        expect(run.clock.now() - lastEndMs).toBeLessThanOrEqual(MINUTE_MS);
        expect(run.live().length).toBe(matches);
      },
      4900,
    );
  });

  it('has teaser lines on upcoming matches that end within ten minutes', async () => {
    const run = startRun(fakeClock(), { matches: 13, rate: 0 });
    await run.play(500);
    const express = run
      .upcoming()
      .filter(({ Tournament }) => /^(Hoops|Gridiron) Express$/.test(Tournament.Name));
    const mainLines = express.map(
      ({ ID }) => run.marketsOf(ID).filter((market) => market.MarketSpecifications.IsMainLine).length,
    );
    expect(mainLines).toEqual(Array(6).fill(2));

    run.clock.advance(10 * MINUTE_MS);
    await run.play(500);
    expect(express.filter(({ ID }) => !run.store.results.get(ID)?.finalScore)).toEqual([]);
  });

  it('recovers from a sleep of hours, and leaves no old price open meanwhile', async () => {
    const run = startRun(fakeClock(), { matches: 30, prematch: 190 });
    await run.fill();
    const before = run
      .matches()
      .filter(({ DateOfMatch }) => Date.parse(DateOfMatch) < run.clock.now() + 48 * HOUR_MS);

    run.clock.advance(60 * HOUR_MS);
    await run.step();
    const behind = before.filter(({ ID }) => !run.store.results.get(ID)?.isOver);
    expect(behind.length).toBeGreaterThan(0);
    for (const { ID } of behind) expect(run.marketsOf(ID).every(({ book }) => book.isSuspended)).toBe(true);

    await run.play(500);
    expect(Math.abs(run.live().length - 30)).toBeLessThan(6);
    expect(before.filter(({ ID }) => !run.store.results.get(ID)?.isOver)).toEqual([]);
  });

  it('undoes nothing when the clock is set back', async () => {
    const run = startRun(fakeClock(), { matches: 10 });
    await run.play(1000);
    const before = run.matches();

    run.clock.advance(-60 * MINUTE_MS);
    await run.play(5000);
    expect(run.matches()).toEqual(before);
  });

  it('ends its stream when the server stops', async () => {
    const stop = new AbortController();
    const source = createSimulator({ seed: 1, matches: 1, margin: MARGIN });
    let steps = 0;

    for await (const _ of source.run({
      clock: fakeClock(),
      signal: stop.signal,
      resumed: [],
      isFirstRun: false,
      warn: () => {},
    })) {
      steps += 1;
      if (steps === 3) stop.abort();
      if (steps > 3) break;
    }
    expect(steps).toBe(3);
  });
});
