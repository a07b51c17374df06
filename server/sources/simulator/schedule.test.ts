import { describe, expect, it } from 'vitest';
import type { Match } from '#contract/match.ts';
import type { BusMessage } from '#server/bus.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { createSimulator } from './simulator.ts';
import { MARGIN, MINUTE_MS, startRun } from './test-run.ts';

describe('the schedule', () => {
  it('gives the same stream for the same seed and clock, and another for another seed', async () => {
    const record = async (seed: number) => {
      const messages: BusMessage[] = [];
      await startRun(fakeClock(), { seed, matches: 24 }).play(10_000, (message) => messages.push(message));
      return JSON.stringify(messages);
    };
    const [first, again, other] = [await record(1), await record(1), await record(2)];

    expect(again === first).toBe(true);
    expect(other === first).toBe(false);
  });

  it('opens with the same fixtures at another time, but with other keys and scores', async () => {
    const [first, later] = [
      startRun(fakeClock(), { matches: 24 }),
      startRun(fakeClock(Date.UTC(2027, 4, 5, 6, 7, 8)), { matches: 24 }),
    ];
    for (const run of [first, later]) await run.play(500);
    const keys = [first, later].flatMap((run) => [...run.store.matches.values()].map(({ key }) => key));

    expect(later.live().map(({ Name }) => Name)).toEqual(first.live().map(({ Name }) => Name));
    expect(later.live().map(({ Info }) => Info.HomeScore)).not.toEqual(
      first.live().map(({ Info }) => Info.HomeScore),
    );
    expect(new Set(keys).size).toBe(96);
  });

  it('starts with matches at every stage, and the express tournament first', async () => {
    const run = startRun(fakeClock());
    await run.play(500);
    const soccer = run.matches().filter(({ SportType }) => SportType.Alias === 'soccer');
    const express = run
      .live()
      .filter(
        ({ SportType, Category, Tournament }) =>
          SportType.Rank === 1 && Category.Rank + Tournament.Rank === 0,
      );

    expect(new Set(run.live().map(({ SportType }) => SportType.Alias)).size).toBe(8);
    expect(new Set(soccer.map(({ Info }) => Info.Status))).toEqual(
      new Set(['not-started', 'first-half', 'half-time', 'second-half']),
    );
    expect(express.map(({ Tournament, Info }) => [Tournament.Name, Info.ClockRate])).toEqual(
      Array(7).fill(['World Cup Express', 15]),
    );
    for (const { MarketsCount } of soccer.filter(({ Info }) => Info.Status === 'not-started'))
      expect(MarketsCount).toBe(62);
  });

  it('holds 100 live and 100 upcoming for hours, with no team in two', async () => {
    const run = startRun(fakeClock(), { rate: 0 });
    await run.play(500);
    const firstUpcoming = run.upcoming();

    for (let look = 0; look < 8; look += 1) {
      run.clock.advance((look % 2 ? 4 : 90) * MINUTE_MS);
      await run.play(500);
      const teams = run
        .live()
        .flatMap(({ SportType, HomeTeamName, AwayTeamName }) =>
          [HomeTeamName, AwayTeamName].map((name) => `${SportType.Alias} ${name}`),
        );

      expect([run.live().length, run.upcoming().length, new Set(teams).size]).toEqual([100, 100, 200]);
      // The long sleeps end many matches at once, and those stay listed for three minutes.
      if (look % 2) expect(run.model.matches.size).toBeLessThan(230);
    }

    for (const { ID } of firstUpcoming) {
      expect(run.store.matches.get(ID)).toMatchObject({
        isRetired: true,
        entry: { Info: { Status: 'finished' } },
      });
    }
  });

  it.each([1, 2, 5, 12])('ends a match about every minute with %i live', async (matches) => {
    const run = startRun(fakeClock(), { matches, rate: 0 });
    await run.play(500);
    const finished = new Set<number>();
    let lastEndMs = run.clock.now();

    await run.play(
      10 * MINUTE_MS,
      () => {
        for (const match of run.matches()) {
          if (match.IsFinished && !finished.has(match.ID)) lastEndMs = run.clock.now();
          if (match.IsFinished) finished.add(match.ID);
        }
        expect(run.clock.now() - lastEndMs).toBeLessThanOrEqual(MINUTE_MS);
        expect(run.live().length).toBe(matches);
      },
      900,
    );
  });

  it('has teaser lines on upcoming matches that end within ten minutes', async () => {
    const run = startRun(fakeClock(), { matches: 40, rate: 0 });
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

  it('announces starts that do not tell how long a match lasts, and never leaves one in the past', async () => {
    const run = startRun(fakeClock(), { matches: 20, rate: 0 });
    await run.play(500);
    const startsOf = (matches: readonly Match[]) =>
      matches
        .filter(({ SportType }) => SportType.Alias === 'table-tennis')
        .map(({ DateOfMatch }) => Date.parse(DateOfMatch));
    const gaps = new Set<number>();

    await run.play(
      70 * MINUTE_MS,
      () => {
        const [[started = 0], [announced = 0]] = [startsOf(run.live()), startsOf(run.upcoming())];
        expect(announced).toBeGreaterThan(run.clock.now());
        expect(started).toBeLessThanOrEqual(run.clock.now());
        gaps.add((announced - started) / 1000);
      },
      3 * MINUTE_MS,
    );

    // The typical 21 minutes, and then delays of a tenth of that.
    expect(Math.min(...gaps)).toBe(1260);
    expect(gaps.size).toBeGreaterThan(1);
    expect([...gaps].filter((gap) => gap % 126 !== 0)).toEqual([]);
  });

  it('recovers from a sleep of hours, and leaves no old price open meanwhile', async () => {
    const run = startRun(fakeClock(), { matches: 60 });
    await run.play(1000);
    const before = run.matches();

    run.clock.advance(9 * 60 * MINUTE_MS);
    await run.step();
    const behind = before.filter(({ ID }) => !run.model.matches.get(ID)?.IsFinished);
    expect(behind.length).toBeGreaterThan(0);
    for (const { ID } of behind) expect(run.marketsOf(ID).every(({ book }) => book.isSuspended)).toBe(true);

    await run.play(1000);
    expect(run.live().length).toBe(60);
    for (const { ID } of before) expect(run.model.matches.get(ID)?.Info.Status).toBe('finished');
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
