import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { MarketType } from '#contract/market.ts';
import type { Score } from '#contract/match.ts';
import { LineResult } from '#core/leg.ts';
import { quote } from './bookmaker.ts';
import type { Plan } from './plan.ts';
import { allotMatches } from './programme.ts';
import { createRandom, deriveSeed } from './random.ts';
import type { SportModel, Stage } from './sport-model.ts';
import { multiplierOf } from './test-grading.ts';
import { MARGIN } from './test-run.ts';

const LONG_AFTER_MS = 24 * 3_600_000;

type Pair = readonly [number, number];

const isSet = (target: number, cap: number, [home, away]: Pair) => {
  const [most, gap] = [Math.max(home, away), Math.abs(home - away)];
  return most === target ? gap >= 2 : most > target && (gap === 2 || (gap === 1 && most === cap));
};

// Open bets would settle on other results: raise a model's version whenever its fingerprint changes.
const SPORTS = [
  { sport: 'soccer', print: '2:804039861292', meanTotal: [2.5, 3.2], periods: [2] },
  { sport: 'basketball', print: '1:05f0bb18662b', meanTotal: [210, 235], periods: [4, 5] },
  { sport: 'american-football', print: '1:edb7312ea106', meanTotal: [40, 50], periods: [4, 5] },
  { sport: 'tennis', print: '1:4384a13c9b89', meanTotal: [21, 26], periods: [2, 3], sets: [6, 6, 7] },
  { sport: 'ice-hockey', print: '1:20af92af582e', meanTotal: [5.4, 6.8], periods: [3, 4] },
  {
    sport: 'volleyball',
    print: '1:88f7423ba3d2',
    meanTotal: [160, 190],
    periods: [3, 4, 5],
    sets: [25, 15, 35],
  },
  {
    sport: 'table-tennis',
    print: '1:04851d0f3c7f',
    meanTotal: [70, 86],
    periods: [3, 4, 5],
    sets: [11, 11, 21],
  },
  { sport: 'baseball', print: '1:e4f4bd66948b', meanTotal: [8, 10], periods: [9, 10] },
];

const models = allotMatches(0).map(({ model }) => model);

function planOf(model: SportModel, seed: number, fixtureSeed = seed): Plan {
  const { sport, version, lengthMs, tournaments } = model;
  const fixtures = tournaments[fixtureSeed % tournaments.length] ?? [];
  const fixture = fixtures[deriveSeed(fixtureSeed) % fixtures.length];
  if (!fixture) throw new Error(`${sport} has no fixtures.`);

  return {
    ...fixture,
    sport,
    version,
    seed: deriveSeed(sport, seed),
    isExpress: false,
    startsAtMs: 0,
    lengthMs,
  };
}

function pairOf({ HomeScore = 0, AwayScore = 0 }: Partial<Score>): Pair {
  return [HomeScore, AwayScore];
}

/** For each market type, figures that each come from another match, and are zero on average. */
class Surprises {
  readonly byType = new Map<string, number[]>();

  add(type: string, surprise: number): void {
    this.byType.set(type, [...(this.byType.get(type) ?? []), surprise]);
  }

  significant(slack: number): string[] {
    return [...this.byType].flatMap(([type, values]) => {
      const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
      const error = Math.hypot(...values.map((value) => value - mean)) / values.length;
      return Math.abs(mean) > 3.5 * error + slack ? [`${type}: ${mean} ± ${error}`] : [];
    });
  }
}

it('has a row for every model', () => {
  expect(SPORTS.map(({ sport }) => sport)).toEqual(models.map(({ sport }) => sport));
});

describe.each(SPORTS)('the $sport model', ({ sport, print, meanTotal, periods, sets }) => {
  const [model] = models.filter((candidate) => candidate.sport === sport);
  if (!model) throw new Error(`No model for ${sport}.`);
  const finalOf = (seed: number): Stage => model.play(planOf(model, seed)).stageAt(LONG_AFTER_MS);

  it('forecasts each market type truly, and takes about the margin from flat betting on it', () => {
    const random = createRandom(3);
    const [forecasts, losses] = [new Surprises(), new Surprises()];

    for (let seed = 0; seed < 400; seed += 1) {
      const game = model.play(planOf(model, seed));
      const atMs = (random() * 1.3 - 0.2) * model.lengthMs;
      const [stage, final] = [game.stageAt(atMs), game.stageAt(LONG_AFTER_MS)];
      const open = stage.markets.filter((market) => stage.resultsOf(market).includes(LineResult.PENDING));
      const forecast = stage.forecast(atMs);
      const seen = new Set<string>();
      if (atMs >= stage.suspendsAtMs) continue;

      for (const market of open.sort(() => random() - 0.5)) {
        const { specifications, winners } = market.definition;
        const type = `${specifications.Type}${specifications.Period === 'match' ? '' : ' of a period'}`;
        if (seen.has(type)) continue;

        const [known, results] = [stage.resultsOf(market), final.resultsOf(market)];
        const chances = forecast.chancesOf(market).map((chance, index) => (known[index] ? null : chance));
        const prices = quote(chances, winners, MARGIN);
        if (!prices) continue;

        const bets = chances.flatMap((chance, index) => {
          const [result = LineResult.PENDING, price = 0] = [results[index], prices[index]];
          return chance ? [{ chance, result, price: price / 1000 }] : [];
        });
        const [first] = bets;
        const returned = bets.reduce((sum, { result, price }) => sum + multiplierOf(result, price), 0);
        seen.add(type);
        if (first)
          forecasts.add(type, multiplierOf(first.result, 2) - 1 - first.chance.win + first.chance.loss);

        // Long shots come in too seldom for so few matches.
        if (bets.every(({ price }) => price < 12)) losses.add(type, 1 - returned / bets.length - MARGIN);
        expect(bets.reduce((sum, { price }) => sum + 1 / price, 0)).toBeGreaterThanOrEqual(winners);
      }
    }

    expect(losses.byType.size).toBeGreaterThanOrEqual(6);
    expect(forecasts.significant(0)).toEqual([]);
    expect(losses.significant(0.01)).toEqual([]);
  });

  it('gives matches with different futures the same markets and chances, but for the drift', () => {
    const stages = Array.from({ length: 20 }, (_, seed) =>
      model.play(planOf(model, seed, 0)).stageAt(-60_000),
    );
    const [first = [], ...others] = stages.map((stage) =>
      stage.markets.flatMap((market) => stage.forecast(-60_000).chancesOf(market)),
    );
    const gaps = others.flatMap((chances) =>
      chances.map(({ win }, index) => Math.abs(win - (first[index]?.win ?? Number.NaN))),
    );

    expect(Math.max(...gaps)).toBeGreaterThan(0);
    expect(Math.max(...gaps)).toBeLessThan(0.03);
  });

  it('ends on scores that the sport allows', () => {
    const finals = Array.from({ length: 100 }, (_, seed) => finalOf(seed).info);
    const [target = 0, decidingTarget = 0, cap = 0] = sets ?? [];
    let total = 0;

    for (const info of finals) {
      const scores = (info.PeriodScores ?? []).map(pairOf);
      const counted = scores.map(
        ([home, away]): Pair => (sets ? [+(home > away), +(away > home)] : [home, away]),
      );
      const sumOf = (side: 0 | 1) => counted.reduce((sum, score) => sum + score[side], 0);
      total += scores.flat().reduce((sum, points) => sum + points, 0);

      expect([sumOf(0), sumOf(1)]).toEqual(pairOf(info));
      if (sport !== 'soccer') expect(info.HomeScore).not.toBe(info.AwayScore);
      if (sets)
        expect(
          scores.filter((score, set) => !isSet(set === 4 ? decidingTarget : target, cap, score)),
        ).toEqual([]);
    }

    expect(new Set(finals.map((info) => info.PeriodScores?.length))).toEqual(new Set(periods));
    expect(total / finals.length).toBeGreaterThan(meanTotal[0] ?? 0);
    expect(total / finals.length).toBeLessThan(meanTotal[1] ?? 0);
  });

  it('previews the winner and a total', () => {
    const previews = finalOf(1).markets.filter(({ definition }) => definition.isPreview);

    expect(previews.map(({ definition }) => definition.outcomes[0]?.key)).toEqual(['home', 'over']);
  });

  it('plays stored plans as this version always has', () => {
    const finals = Array.from({ length: 30 }, (_, seed) => {
      const { info, markets } = finalOf(seed);
      return [
        info.PeriodScores,
        markets.map(({ definition }) => [definition.key, definition.outcomes.map(({ key }) => key)]),
      ];
    });
    const fingerprint = createHash('sha256').update(JSON.stringify(finals)).digest('hex').slice(0, 12);

    expect(`${model.version}:${fingerprint}`).toBe(print);
  });
});

describe.each(models.filter(({ sport }) => /basketball|football/.test(sport)))(
  '$sport for teasers',
  (model) => {
    it('has one main spread and one main total, on a half or whole point and about even', () => {
      const spreads = new Set<number | undefined>();

      for (let seed = 0; seed < 100; seed += 1) {
        const stage = model.play(planOf(model, seed)).stageAt(-1);
        const main = stage.markets.filter(({ definition }) => definition.specifications.IsMainLine);
        const specifications = main.map(({ definition }) => definition.specifications);
        spreads.add(specifications[0]?.Line);

        expect(
          specifications.map(({ Type, Period, Line = 0.1 }) => [Type, Period, Math.abs(Line) % 0.5]),
        ).toEqual([
          [MarketType.ASIAN_HANDICAP, 'match', 0],
          [MarketType.TOTAL, 'match', 0],
        ]);
        for (const { win, loss } of main.flatMap((market) => stage.forecast(-1).chancesOf(market))) {
          expect(Math.abs(win - loss)).toBeLessThan(0.08);
        }
      }
      expect(spreads.size).toBeGreaterThan(15);
    });
  },
);
