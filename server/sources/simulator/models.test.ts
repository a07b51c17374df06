import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { MarketType } from '#contract/market.ts';
import type { Score } from '#contract/match.ts';
import type { SportAlias } from '#contract/sports.ts';
import { matchSports } from './match-sports.ts';
import { BEFORE_START_MS, finalOf, planOf } from './test-plans.ts';
import { Sample } from './test-sample.ts';

type Pair = readonly [number, number];
type Row = readonly [
  fingerprint: string,
  scoreCounts: 'points' | 'periods' | 'winner',
  meanTotal: Pair,
  periods: Pair,
  canDraw?: true,
];

// Open bets would settle on other results: raise a model's version whenever its fingerprint changes.
const SPORTS: Partial<Record<SportAlias, Row>> = {
  soccer: ['4:958b940871b1', 'points', [2.5, 3.2], [2, 2], true],
  tennis: ['2:d1c26fc7ea3e', 'periods', [21, 26], [2, 3]],
  basketball: ['2:37797c3173e2', 'points', [210, 235], [4, 5]],
  'american-football': ['2:10a467f02837', 'points', [40, 50], [4, 5]],
  'ice-hockey': ['2:a6f1c612040c', 'points', [5.4, 6.8], [3, 4]],
  'table-tennis': ['2:8c076a3195f7', 'periods', [70, 86], [3, 5]],
  baseball: ['2:2e1369bf626a', 'points', [8, 10], [9, 10]],
  volleyball: ['2:b6adc98ae34f', 'periods', [160, 190], [3, 5]],
  'counter-strike': ['1:20856fd84df6', 'periods', [48, 58], [2, 3]],
  'dota-2': ['1:2fc64df26a16', 'periods', [105, 140], [2, 3]],
  'league-of-legends': ['1:3012cfef2045', 'periods', [58, 78], [2, 3]],
  valorant: ['1:b68f0c4703d7', 'periods', [48, 58], [2, 3]],
  handball: ['1:bc871ee683df', 'points', [54, 61], [2, 2], true],
  esports: ['1:535d5ed17eb4', 'periods', [40, 50], [3, 5]],
  darts: ['1:8d11fde764be', 'periods', [8.5, 10], [6, 11]],
  cricket: ['1:849c227fbef5', 'points', [290, 330], [2, 3]],
  'rugby-union': ['1:56781475acdb', 'points', [44, 54], [2, 2], true],
  'rugby-league': ['1:503f5d1f8932', 'points', [40, 50], [2, 2], true],
  rugby: ['1:c9e09c351f6a', 'points', [34, 44], [2, 2], true],
  'aussie-rules': ['1:6d51c3882083', 'points', [155, 180], [4, 5]],
  floorball: ['1:cb33198b7ce3', 'points', [10, 12.5], [3, 4]],
  'beach-soccer': ['1:2800cebe7a94', 'points', [7.5, 10], [3, 4]],
  futsal: ['1:26037f121a3a', 'points', [5.4, 7.2], [2, 2], true],
  bandy: ['1:deccf9eb77c7', 'points', [8, 10], [2, 2], true],
  'field-hockey': ['1:c09fa9e2e138', 'points', [4, 5.6], [4, 4], true],
  waterpolo: ['1:2c31520bc21b', 'points', [20, 25], [4, 4], true],
  softball: ['1:cf674c6e9751', 'points', [6.8, 8.8], [7, 8]],
  'japanese-handicap': ['1:e86adb3f0f88', 'points', [6.6, 8.6], [9, 10]],
  badminton: ['1:0e748682e24d', 'periods', [82, 98], [2, 3]],
  'beach-volley': ['1:628930e92bc0', 'periods', [80, 95], [2, 3]],
  snooker: ['1:21ef45756f2d', 'periods', [540, 650], [4, 7]],
  curling: ['1:388afd712aa3', 'points', [10, 13], [8, 9]],
  bowls: ['1:10238d8c5758', 'points', [16, 19], [10, 11]],
  chess: ['1:5210415db4bf', 'points', [1.7, 2.4], [4, 4], true],
  boxing: ['1:151b329054bb', 'winner', [6, 8.2], [1, 10], true],
  mma: ['1:5741f52985ef', 'winner', [2, 2.7], [1, 3]],
  sumo: ['1:dca559bed74a', 'winner', [1, 1], [1, 1]],
};

const SETS: Partial<Record<SportAlias, readonly [target: number, deciding: number, cap: number]>> = {
  tennis: [6, 6, 7],
  'table-tennis': [11, 11, 21],
  volleyball: [25, 15, 35],
  valorant: [13, 13, 20],
  esports: [7, 7, 8],
  badminton: [21, 21, 30],
  'beach-volley': [21, 15, 31],
};

const NO_PREVIEW_HANDICAP: readonly SportAlias[] = ['cricket', 'boxing', 'mma', 'sumo'];

const models = matchSports().map(({ model }) => model);

const isSet = (target: number, cap: number, [home, away]: Pair) => {
  const [most, gap] = [Math.max(home, away), Math.abs(home - away)];
  return most === target ? gap >= 2 : most > target && (gap === 2 || (gap === 1 && most === cap));
};

function pairOf({ HomeScore = 0, AwayScore = 0 }: Partial<Score>): Pair {
  return [HomeScore, AwayScore];
}

it('has a row for every model', () => {
  expect(Object.keys(SPORTS)).toEqual(models.map(({ sport }) => sport));
});

describe.each(models)('the $sport model', (model) => {
  const { sport } = model;
  const [print, scoreCounts, meanTotal, periods, canDraw] = SPORTS[sport] ?? [];
  const finals = Array.from({ length: 30 }, (_, seed) => finalOf(model, seed));

  it('gives matches with different futures the same markets and chances, but for the drift', () => {
    const [first = [], ...others] = Array.from({ length: 5 }, (_, seed) => {
      const stage = model.play(planOf(model, seed, 0)).stageAt(BEFORE_START_MS);
      const forecast = stage.forecast(BEFORE_START_MS);

      return stage.markets.flatMap((market) => forecast.chancesOf(market));
    });
    const gaps = others.flatMap((chances) =>
      chances.map(({ win }, index) => Math.abs(win - (first[index]?.win ?? Number.NaN))),
    );

    expect(Math.max(...gaps)).toBeGreaterThan(0);
    expect(Math.max(...gaps)).toBeLessThan(0.03);
  });

  it('ends on scores that the sport allows', () => {
    const [sets, [fewest = 0, most = 0] = []] = [SETS[sport], periods];
    const totals = new Sample();

    for (const { info } of finals) {
      const scores = (info.PeriodScores ?? []).map(pairOf);
      const counted = scores.map(
        ([home, away]): Pair => (scoreCounts === 'periods' ? [+(home > away), +(away > home)] : [home, away]),
      );
      const sumOf = (side: 0 | 1) => counted.reduce((sum, score) => sum + score[side], 0);
      totals.add(scores.flat().reduce((sum, points) => sum + points, 0));

      expect(info.Status).toBe('finished');
      if (!canDraw) expect(info.HomeScore).not.toBe(info.AwayScore);
      expect(scores.length >= fewest && scores.length <= most).toBe(true);
      if (scoreCounts === 'winner') expect(['1,0', '0,1', '0,0']).toContain(pairOf(info).join());
      else expect([sumOf(0), sumOf(1)]).toEqual(pairOf(info));
      if (sets)
        expect(scores.filter((score, set) => !isSet(sets[set === most - 1 ? 1 : 0], sets[2], score))).toEqual(
          [],
        );
    }

    expect(totals.mean + 2 * totals.standardError).toBeGreaterThanOrEqual(meanTotal?.[0] ?? Number.NaN);
    expect(totals.mean - 2 * totals.standardError).toBeLessThanOrEqual(meanTotal?.[1] ?? Number.NaN);
  });

  it('lasts about as long as it says', () => {
    const lengths = Array.from(
      { length: 100 },
      (_, seed) => model.playedLength?.(planOf(model, seed)) ?? model.lengthMs,
    );
    const meanMs = lengths.reduce((sum, lengthMs) => sum + lengthMs) / lengths.length;

    expect(Math.abs(meanMs / model.lengthMs - 1)).toBeLessThan(0.12);
  });

  it.each([BEFORE_START_MS, 0])(
    'previews the winner first, with one handicap and one total (%i ms)',
    (atMs) => {
      const [winner, ...others] = model
        .play(planOf(model, 1))
        .stageAt(atMs)
        .markets.filter(
          ({ definition, isPrematchOnly }) => definition.isPreview && (atMs < 0 || !isPrematchOnly),
        )
        .sort((left, right) => left.definition.rank - right.definition.rank)
        .map(({ definition }) =>
          definition.outcomes.map(({ key, line }) => (line === undefined ? key : `${key} line`)).join(),
        );

      expect(winner).toBe(canDraw ? 'home,draw,away' : 'home,away');
      expect(others.sort()).toEqual([
        ...(NO_PREVIEW_HANDICAP.includes(sport) ? [] : ['home line,away line']),
        ...(sport === 'sumo' ? [] : ['over line,under line']),
      ]);
    },
  );

  it('has sides enough, each in one tournament unless it is a real team', () => {
    const sides = model.tournaments.flatMap((fixtures) => [...new Set(fixtures.map(({ home }) => home))]);

    expect(sides.length).toBeGreaterThanOrEqual(24);
    if (sport !== 'soccer') expect(new Set(sides).size).toBe(sides.length);
  });

  it('plays stored plans as this version always has', () => {
    const played = finals.map(({ info, markets, incidents }) => [
      info.PeriodScores,
      incidents,
      markets.map(({ definition }) => [definition.key, definition.outcomes.map(({ key }) => key)]),
    ]);
    const fingerprint = createHash('sha256').update(JSON.stringify(played)).digest('hex').slice(0, 12);

    expect(`${model.version}:${fingerprint}`).toBe(print);
  });
});

it('promotes some tournaments of each major sport, but not all', () => {
  for (const { model } of matchSports().filter(({ share }) => share > 1)) {
    const promoted = model.tournaments.map(([fixture]) => fixture?.tournament.isTop === true);

    expect(new Set(promoted), model.sport).toEqual(new Set([true, false]));
  }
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
