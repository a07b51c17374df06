import { describe, expect, it } from 'vitest';
import { LineResult } from '#core/leg.ts';
import { endOf, type Plan } from '#server/sources/simulator/plan.ts';
import { createRandom, deriveSeed } from '#server/sources/simulator/random.ts';
import { createSoccer } from './model.ts';

const soccer = createSoccer();
const fixtures = [...soccer.tournaments, ...soccer.expressTournaments].flat();

function planOf(seed: number, lengthMs = soccer.lengthMs): Plan {
  const grouping = { name: 'Test', rank: 0 };

  return {
    sport: 'soccer',
    version: soccer.version,
    seed: deriveSeed(seed),
    category: grouping,
    tournament: grouping,
    home: 'Home',
    away: 'Away',
    expectedScores: [1.8, 1.1],
    isExpress: false,
    startsAtMs: 0,
    lengthMs,
  };
}

describe('the soccer model', () => {
  // In a one-minute match the seconds of suspension before a goal are a large part of the time left.
  it.each([soccer.lengthMs, 60_000])('forecasts each outcome as often as it wins (%i ms)', (lengthMs) => {
    const random = createRandom(7);
    const tallies = new Map<string, { surprise: number; variance: number }>();

    for (let seed = 0; seed < 1200; seed += 1) {
      const plan = planOf(seed, lengthMs);
      const game = soccer.play(plan);
      const atMs = (random() * 1.1 - 0.1) * lengthMs;
      const [stage, final] = [game.stageAt(atMs), game.stageAt(endOf(plan))];
      if (atMs >= stage.suspendsAtMs) continue;

      const forecast = stage.forecast(atMs);
      for (const market of stage.markets) {
        const [known, results] = [stage.resultsOf(market), final.resultsOf(market)];

        forecast.chancesOf(market).forEach(({ win }, index) => {
          if (known[index] !== LineResult.PENDING) return;
          const name = `${market.definition.name}, ${market.definition.outcomes[index]?.title}`;
          const won =
            Number(results[index] === LineResult.WIN) + Number(results[index] === LineResult.HALFWIN) / 2;
          const { surprise, variance } = tallies.get(name) ?? { surprise: 0, variance: 1 };
          tallies.set(name, { surprise: surprise + won - win, variance: variance + win * (1 - win) });
        });
      }
    }

    expect(tallies.size).toBeGreaterThan(100);
    expect(
      [...tallies].filter(([, { surprise, variance }]) => Math.abs(surprise) > 4 * Math.sqrt(variance)),
    ).toEqual([]);
  });

  it('gives matches with different futures the same chances, but for the drift', () => {
    const homeWins = Array.from({ length: 200 }, (_, seed) => {
      const stage = soccer.play(planOf(seed)).stageAt(-60_000);
      return stage.markets
        .slice(0, 1)
        .map((market) => stage.forecast(-60_000).chancesOf(market)[0]?.win ?? 0);
    }).flat();

    // Poisson goals with means 1.8 and 1.1 give a home win 53.8% of the time.
    expect(Math.min(...homeWins)).toBeGreaterThan(0.538 - 0.015);
    expect(Math.max(...homeWins)).toBeLessThan(0.538 + 0.015);
  });

  it('runs the clock from 0 to 45, stops it, and runs it on to 90', () => {
    const game = soccer.play(planOf(1, 7 * 60_000));
    const minuteAt = (seconds: number) => {
      const {
        IsClockStarted,
        ClockStartTime = 0,
        ClockCorrection = 0,
        ClockRate = 0,
      } = game.stageAt(seconds * 1000).info;
      return (
        (ClockCorrection + (IsClockStarted ? (seconds * 1000 - ClockStartTime) * ClockRate : 0)) / 60_000
      );
    };

    expect([0, 60, 180, 230, 240, 300, 420, 999].map(minuteAt)).toEqual([0, 15, 45, 45, 45, 60, 90, 90]);
  });

  it('rates teams by their real results, under short names', () => {
    const expectedScores = (home: string, away: string) =>
      fixtures.find((fixture) => fixture.home === home && fixture.away === away)?.expectedScores ?? [0, 0];
    const mean =
      fixtures.reduce((sum, { expectedScores: [home, away] }) => sum + home + away, 0) / fixtures.length;

    expect(expectedScores('Liverpool', 'Southampton')[0]).toBeGreaterThan(3);
    expect(expectedScores('Southampton', 'Liverpool')[0]).toBeLessThan(0.8);
    expect(Math.abs(mean - 2.85)).toBeLessThan(0.1);
    expect(fixtures.filter(({ home }) => !/^[^()]{3,19}$/.test(home))).toEqual([]);
  });
});
