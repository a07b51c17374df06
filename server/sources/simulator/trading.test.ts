import { describe, expect, it } from 'vitest';
import { MarketType } from '#contract/market.ts';
import { type MatchInfo, MatchType } from '#contract/match.ts';
import { LineResult } from '#core/leg.ts';
import { availabilityOf } from '#feed/availability.ts';
import { findBook, type HeldOdd } from '#feed/model.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { expectedResult, multiplierOf } from './test-grading.ts';
import { MARGIN, MINUTE_MS, startRun } from './test-run.ts';

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const goalsOf = ({ HomeScore = 0, AwayScore = 0 }: MatchInfo) => HomeScore + AwayScore;

describe('trading', () => {
  it.each([0, MARGIN])('offers two-place prices that never lock, at a margin of %d', async (margin) => {
    const run = startRun(fakeClock(), { matches: 25, margin, rate: 300 });
    const faults = new Set<string>();
    let seen = 0;

    await run.play(
      8 * MINUTE_MS,
      () => {
        for (const odd of run.model.odds.values()) {
          const { Name, Lock, BetDelayMs, MarketSpecifications, book } = odd.market;
          const isLive = run.model.matches.get(book.matchId)?.Type === MatchType.LIVE;
          if (Lock) faults.add(`${Name} is locked`);
          if (availabilityOf(run.model, odd) !== 'open') continue;

          seen += 1;
          if (odd.Value % 10 !== 0) faults.add(`${Name} has three places`);
          if (BetDelayMs !== (isLive ? 3000 : 0)) faults.add(`${Name} has the wrong delay`);
          if (isLive && MarketSpecifications.Type === MarketType.ASIAN_HANDICAP)
            faults.add(`${Name} is open in play`);
        }
      },
      29_900,
    );
    expect(faults).toEqual(new Set());
    expect(seen).toBeGreaterThan(30_000);
  });

  it('is suspended around each goal and before each half ends, and reopens with new prices', async () => {
    const run = startRun(fakeClock(), { matches: 7, rate: 0 });
    await run.play(3000);
    const states = new Map<number, { info: MatchInfo; prices: string; openAtMs: number; goalAtMs: number }>();
    const counts = { goals: 0, halves: 0, reopenings: 0 };

    await run.play(14 * MINUTE_MS, () => {
      const nowMs = run.clock.now();

      for (const { ID, Info: info } of run.matches()) {
        const state = states.get(ID) ?? { info, prices: '', openAtMs: 0, goalAtMs: 0 };
        const isOpen = !findBook(run.model, 'preview', ID)?.isSuspended;
        const isGoal = goalsOf(info) !== goalsOf(state.info);
        const isEnd = info.Status !== state.info.Status && !info.IsClockStarted;
        const prices = () =>
          run
            .marketsOf(ID)
            .flatMap(({ odds }) => odds.map(({ Value }) => Value))
            .join();

        if (isGoal || isEnd) expect(nowMs - state.openAtMs).toBeGreaterThanOrEqual(3000);
        if (isGoal) state.goalAtMs = nowMs;
        if (isOpen && state.goalAtMs > state.openAtMs && info.Status !== 'finished') {
          expect(nowMs - state.goalAtMs).toBeGreaterThanOrEqual(3000);
          expect(prices()).not.toBe(state.prices);
          counts.reopenings += 1;
        }
        if (!isOpen && nowMs - state.openAtMs === 100) state.prices = prices();

        counts.goals += Number(isGoal);
        counts.halves += Number(isEnd);
        states.set(ID, { ...state, info, openAtMs: isOpen ? nowMs : state.openAtMs });
      }
    });
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(20);
  });

  it('keeps basketball open through its scores, and moves its prices in the same step', async () => {
    const run = startRun(fakeClock(), { matches: 20, rate: 0 });
    await run.step();
    const before = new Map<number, { lead: number; prices: string }>();
    let swings = 0;

    await run.play(
      3 * MINUTE_MS,
      () => {
        for (const { ID, Info, SportType } of run.live()) {
          if (SportType.Alias !== 'basketball') continue;

          const odds = run.marketsOf(ID).flatMap((market) => market.odds);
          const open = odds.filter((odd) => availabilityOf(run.model, odd) === 'open');
          const spreads = open.filter(
            ({ market }) => market.MarketSpecifications.Type === MarketType.HANDICAP,
          );
          const now = {
            lead: (Info.HomeScore ?? 0) - (Info.AwayScore ?? 0),
            prices: spreads.map(({ Value }) => Value).join(),
          };
          const last = before.get(ID) ?? now;
          before.set(ID, now);

          expect(open.length).toBeGreaterThan(0);
          if (now.lead === last.lead || spreads.length === 0) continue;
          expect(now.prices).not.toBe(last.prices);
          swings += 1;
        }
      },
      400,
    );
    expect(swings).toBeGreaterThan(30);
  });

  it('gives every odd the verdict of the final score, some early, and never changes one', async () => {
    const run = startRun(fakeClock(), { matches: 30, rate: 0 });
    const firstVerdicts = new Map<HeldOdd, LineResult>();
    const graded = new Set<number>();
    const results = new Set<LineResult>();
    const sports = new Set<string>();
    let addedLines = 0;

    await run.play(
      140 * MINUTE_MS,
      () => {
        for (const { ID, Info, IsFinished, SportType } of run
          .matches()
          .filter((match) => !graded.has(match.ID))) {
          const markets = run.marketsOf(ID);
          const odds = markets.flatMap((market) => market.odds);
          for (const odd of odds)
            if (odd.Result && !firstVerdicts.has(odd)) firstVerdicts.set(odd, odd.Result);

          const isClosed = (name: string) => markets.find(({ Name }) => Name === name)?.Status === 'closed';
          if (SportType.Alias === 'soccer') {
            expect(isClosed('Total 1.5')).toBe(IsFinished || goalsOf(Info) > 1);
            expect(isClosed('First half: 1X2')).toBe(!['not-started', 'first-half'].includes(Info.Status));
          }
          if (!IsFinished) continue;

          const expected = odds.map((odd) => expectedResult(odd, Info));
          expect(odds.map((odd) => firstVerdicts.get(odd))).toEqual(expected);
          expect(run.resultsOf(ID)).toEqual(new Map(odds.map((odd, index) => [odd.ID, expected[index]])));
          expect(markets.every(({ Status }) => Status === 'closed')).toBe(true);

          graded.add(ID);
          for (const result of expected) results.add(result);
          sports.add(SportType.Alias);
          if (SportType.Alias === 'soccer') addedLines += markets.length - 62;
        }
      },
      19 * MINUTE_MS,
    );
    expect(sports.size).toBeGreaterThan(6);
    expect(graded.size).toBeGreaterThan(100);
    expect(addedLines).toBeGreaterThan(100);
    expect(results).toEqual(
      new Set([LineResult.WIN, LineResult.LOST, LineResult.REFUND, LineResult.HALFWIN, LineResult.HALFLOSE]),
    );
  });

  it('takes about the margin from flat betting, before and during play', async () => {
    const run = startRun(fakeClock(), { matches: 90, rate: 0 });
    await run.fill();
    // Markets with long shots would drown the figure in noise.
    const bets = [...run.model.odds.values()]
      .filter(
        (odd) =>
          availabilityOf(run.model, odd) === 'open' && odd.market.odds.every(({ Value }) => Value < 5000),
      )
      .map(({ ID, Value, market }) => ({ oddId: ID, price: Value / 1000, matchId: market.book.matchId }));

    // This run starts no more matches.
    const later = startRun(fakeClock(run.clock.now() + 24 * 60 * MINUTE_MS), { matches: 0 }, run.store);
    await later.fill();

    // Bets on one match are not independent, so each match is one figure.
    const matches = run.matches().map(({ ID: matchId }) => {
      const own = bets.filter((bet) => bet.matchId === matchId);
      const results = later.resultsOf(matchId);
      const standing = own.filter(({ oddId }) => results.get(oddId) !== LineResult.CANCELLED);
      const returns = standing.map(({ oddId, price }) =>
        multiplierOf(results.get(oddId) ?? LineResult.PENDING, price),
      );

      return { staked: standing.length, lost: standing.length - sum(returns) };
    });
    const staked = sum(matches.map((match) => match.staked));
    const loss = sum(matches.map(({ lost }) => lost)) / staked;
    const standardError = Math.hypot(...matches.map((match) => match.lost - loss * match.staked)) / staked;

    expect(standardError).toBeLessThan(MARGIN / 4);
    expect(Math.abs(loss - MARGIN)).toBeLessThan(3 * standardError);
  });
});
