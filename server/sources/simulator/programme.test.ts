import { beforeAll, describe, expect, it } from 'vitest';
import { MarketType } from '#contract/market.ts';
import { isEsport } from '#contract/sport-type.ts';
import { LineResult } from '#core/leg.ts';
import { availabilityOf } from '#feed/availability.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { type Run, startRun } from './test-run.ts';
import { DAY_MS, HOUR_MS } from './time.ts';

const SIZE = { matches: 24, prematch: 420, rate: 0 };

describe('the programme on the feed', () => {
  let run: Run;
  let startMs: number;
  let liveWhenAlive: number;
  let upcomingWhenAlive: number;
  const pastOf = ({ store }: Run) => [...store.matches.values()].filter(({ isRetired }) => isRetired);
  const aheadMs = ({ DateOfMatch }: { DateOfMatch: string }) => Date.parse(DateOfMatch) - startMs;

  beforeAll(async () => {
    run = startRun(fakeClock(), SIZE);
    startMs = run.clock.now();

    while (!run.isAlive()) await run.step();
    [liveWhenAlive, upcomingWhenAlive] = [run.live().length, run.upcoming().length];
    await run.fill();
  });

  it('is alive with its live matches, and fills in the far days afterwards', () => {
    expect(liveWhenAlive).toBe(run.live().length);
    expect(upcomingWhenAlive).toBeLessThan(100);
    expect(Math.abs(run.upcoming().length - SIZE.prematch)).toBeLessThan(25);
  });

  it('gives every upcoming match and event a preview that takes bets', () => {
    const isOnOffer = (id: number) =>
      run
        .marketsOf(id)
        .some(
          ({ book, odds }) =>
            book.kind === 'preview' && odds.some((odd) => availabilityOf(run.model, odd) === 'open'),
        );

    expect(
      run
        .upcoming()
        .filter(({ ID }) => !isOnOffer(ID))
        .map(({ Name }) => Name),
    ).toEqual([]);
  });

  it('lists outrights under the tournaments of their matches, with the same sides', () => {
    const outright = run.upcoming().find(({ Name }) => Name === 'Premier League: Winner');
    const [winner] = run.marketsOf(outright?.ID ?? 0);
    const matches = run
      .upcoming()
      .filter(({ Tournament, IsOutright }) => Tournament.ID === outright?.Tournament.ID && !IsOutright);

    expect(outright).toMatchObject({ IsOutright: true, HomeTeamName: null });
    expect(winner?.MarketSpecifications.Type).toBe(MarketType.OUTRIGHT);
    expect(matches.length).toBeGreaterThan(0);
    expect(winner?.odds.map(({ Title }) => Title)).toEqual(
      expect.arrayContaining(matches.map(({ HomeTeamName }) => HomeTeamName)),
    );
    expect(run.upcoming().some(({ IsOutright, SportType }) => IsOutright && isEsport(SportType))).toBe(true);
  });

  it('has settled matches and events on each of the last seven days', () => {
    const finished = pastOf(run).filter(({ entry }) => entry.Info.Status === 'finished');
    const days = new Set(
      finished.map(
        ({ entry }) => Math.floor(startMs / DAY_MS) - Math.floor(Date.parse(entry.DateOfMatch) / DAY_MS),
      ),
    );

    expect([...days].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    expect(finished.some(({ entry }) => entry.IsOutright)).toBe(true);
    expect(finished.some(({ entry }) => entry.SportType.Alias === 'horse-racing')).toBe(true);
    expect(finished.some(({ entry }) => isEsport(entry.SportType))).toBe(true);

    for (const { entry, ids } of finished) {
      const results = [...run.resultsOf(entry.ID).values()];
      expect(results.length).toBe(ids.flatMap(([, , odds]) => odds).length);
      expect(results).toContain(LineResult.WIN);
      expect(results).not.toContain(LineResult.CANCELLED);
      expect(entry.Info.HomeScore === undefined).toBe(entry.HomeTeamName === null);
    }
  });

  it('comes back from a restart with the same matches, ids and prices, and no second past', async () => {
    const again = startRun(fakeClock(run.clock.now()), SIZE, run.store);
    await again.fill();
    const listed = (of: Run) =>
      new Map(of.matches().map(({ ID, Name, DateOfMatch }) => [ID, Name + DateOfMatch]));
    const farOdds = (of: Run) =>
      new Map(
        of
          .upcoming()
          .filter((match) => aheadMs(match) > 2 * DAY_MS)
          .flatMap(({ ID }) =>
            of.marketsOf(ID).flatMap(({ odds }) => odds.map((odd) => [odd.ID, odd.Value] as const)),
          ),
      );

    expect(listed(again)).toEqual(listed(run));
    expect(farOdds(again)).toEqual(farOdds(run));
    expect(again.store.matches.size).toBe(run.store.matches.size);
  });

  // Last, because it moves the clock.
  it('gives a far match its main markets, and the rest as its start nears', async () => {
    const far = run
      .upcoming()
      .find((match) => match.SportType.Alias === 'soccer' && aheadMs(match) > 25 * HOUR_MS);
    const oddIds = () => run.marketsOf(far?.ID ?? 0).flatMap(({ odds }) => odds.map(({ ID }) => ID));
    const early = oddIds();
    expect(far?.MarketsCount).toBeLessThan(10);

    run.clock.advance(aheadMs(far ?? { DateOfMatch: '' }) - HOUR_MS);
    await run.play(400);
    expect(run.model.matches.get(far?.ID ?? 0)?.MarketsCount).toBeGreaterThan(60);
    expect(oddIds()).toEqual(expect.arrayContaining(early));
    expect(run.marketsOf(far?.ID ?? 0).some(({ book }) => book.isSuspended)).toBe(false);
  });
});
