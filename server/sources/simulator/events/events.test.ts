import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { MarketType } from '#contract/market.ts';
import { LineResult } from '#core/leg.ts';
import { isUnderround, NO_PRICE } from '#core/price.ts';
import { quote } from '#server/sources/simulator/bookmaker.ts';
import { endOf } from '#server/sources/simulator/plan.ts';
import { planProgramme } from '#server/sources/simulator/programme.ts';
import { createRandom, deriveSeed } from '#server/sources/simulator/random.ts';
import type { ModelMarket, Stage } from '#server/sources/simulator/sport-model.ts';
import { DAY_MS, MINUTE_MS } from '#server/sources/simulator/time.ts';
import { EVENT_VERSION, type EventPlan, eventPlanSchema } from './event-plan.ts';
import { playEvent } from './play-event.ts';
import type { Series } from './series.ts';

const MARGIN = 0.05;
const { WIN, LOST, REFUND, PENDING } = LineResult;
const { series: ALL_SERIES } = planProgramme(150, 2000);

function planOf(series: Series, turn: number): EventPlan {
  const seed = deriveSeed(series.tournament.name, turn);
  const event = { ...series, ...series.draw(turn, createRandom(deriveSeed(seed))) };

  return eventPlanSchema.parse({ ...event, version: EVENT_VERSION, seed, startsAtMs: 0 });
}

function firstOf(tournament: string): Series {
  const found = ALL_SERIES.find((series) => series.tournament.name === tournament);
  if (!found) throw new Error(`No series is called ${tournament}.`);

  return found;
}

function pricesOf(stage: Stage, market: ModelMarket, margin = MARGIN): number[] {
  const results = stage.resultsOf(market);
  const chances = stage
    .forecast(0)
    .chancesOf(market)
    .map((chance, index) => (results[index] === PENDING ? chance : null));

  return quote(chances, market.definition.winners, margin, market.marginShare) ?? [];
}

describe('events without two sides', () => {
  it('prices every market without a lock, and grades it with as many winners as it promised', () => {
    for (const plan of ALL_SERIES.flatMap((series) => [planOf(series, 1), planOf(series, 2)])) {
      const game = playEvent(plan, MARGIN);
      const [early, final] = [game.stageAt(-DAY_MS), game.stageAt(endOf(plan))];
      expect([early.info.Status, final.info.Status]).toEqual(['not-started', 'finished']);
      expect(early.markets.filter(({ definition }) => definition.isPreview).length).toBe(1);

      for (const market of early.markets) {
        const { winners, outcomes, name } = market.definition;
        const [prices, results] = [pricesOf(early, market), final.resultsOf(market)];
        const isVoid = results.every((result) => result === REFUND);

        expect(new Set(outcomes.map(({ title }) => title)).size).toBe(outcomes.length);
        expect(prices.length, `${plan.name}: ${name}`).toBe(outcomes.length);
        expect(isUnderround(prices, winners)).toBe(false);
        expect(results).not.toContain(PENDING);
        expect(results.filter((result) => result === WIN).length).toBe(isVoid ? 0 : winners);
      }
    }
  });

  it('refunds a non-runner before the start, and grades a race by one finishing order', () => {
    let nonRunners = 0;

    for (let turn = 0; turn < 200; turn += 1) {
      const plan = planOf(firstOf('Ashcombe Park'), turn);
      const game = playEvent(plan, MARGIN);
      const [atPost, final] = [game.stageAt(-1), game.stageAt(endOf(plan))];
      const [winner = [], topTwo = [], topThree = [], ...pairs] = final.markets.map(final.resultsOf);
      const placeOf = (runner: number) =>
        [winner, topTwo, topThree].filter((results) => results[runner] === LOST).length;
      const absent = winner.indexOf(REFUND);

      expect(atPost.markets.map((market) => atPost.resultsOf(market).indexOf(REFUND)).slice(0, 3)).toEqual([
        absent,
        absent,
        absent,
      ]);
      expect([
        topTwo[winner.indexOf(WIN)],
        topThree[topTwo.indexOf(WIN)],
        topThree[topTwo.lastIndexOf(WIN)],
      ]).toEqual([WIN, WIN, WIN]);
      pairs.forEach((results, pair) => {
        const gap = placeOf(2 * pair) - placeOf(2 * pair + 1);
        if (Math.floor(absent / 2) === pair) expect(results).toEqual([REFUND, REFUND]);
        else if (gap !== 0) expect(results).toEqual(gap < 0 ? [WIN, LOST] : [LOST, WIN]);
      });
      nonRunners += Number(absent >= 0);
    }
    expect(nonRunners).toBeGreaterThan(15);
    expect(nonRunners).toBeLessThan(45);
  });

  it('gives a lottery its exact chances, and grades each question by the numbers drawn', () => {
    const game = playEvent(planOf(firstOf('Evening Six'), 3), MARGIN);
    const [early, final] = [game.stageAt(-1), game.stageAt(0)];
    const [sum, parity, odd, low, numbers] = early.markets.map((market) =>
      early
        .forecast(0)
        .chancesOf(market)
        .map(({ win }) => win),
    );
    const answers = final.markets.map((market) =>
      market.definition.outcomes
        .filter((_, index) => final.resultsOf(market)[index] === WIN)
        .map(({ title }) => title),
    );
    const drawn = answers.at(-1)?.map(Number) ?? [];
    const total = drawn.reduce((all, ball) => all + ball, 0);
    const lows = drawn.filter((ball) => ball <= 10).length;

    // There are 13,983,816 draws of 6 from 49, and 165,772 of them add up to the middle total of 150.
    const ways = [sum?.[0], parity?.[1], odd?.[3], low?.[0], numbers?.[0]].map((chance = 0) =>
      Math.round(chance * 13_983_816),
    );
    expect(ways).toEqual([(13_983_816 - 165_772) / 2, 6_990_896, 2300 * 2024, 3_262_623, 1_712_304]);
    expect(answers.slice(0, -1).flat()).toEqual([
      total > 150 ? 'Yes' : 'No',
      total % 2 ? 'Odd' : 'Even',
      String(drawn.filter((ball) => ball % 2).length),
      lows < 3 ? String(lows) : '3+',
    ]);
  });

  it.each([0.01, MARGIN, 0.3])(
    'boosts above the old price, but not to the fair one, at a margin of %d',
    (margin) => {
      const stage = playEvent(planOf(firstOf('Soccer Boosts'), 1), margin).stageAt(-1);
      const boosts = stage.markets.flatMap((market) =>
        market.definition.outcomes.flatMap(({ oldPrice }, index) => {
          const price = pricesOf(stage, market, margin)[index] ?? 0;
          return oldPrice
            ? { oldPrice, price, chance: stage.forecast(0).chancesOf(market)[index]?.win ?? 1 }
            : [];
        }),
      );

      expect(boosts.length).toBeGreaterThanOrEqual(margin === MARGIN ? 4 : 2);
      expect(
        boosts.filter(({ oldPrice, price, chance }) => price <= oldPrice || price * chance >= 1000),
      ).toEqual([]);
    },
  );

  // Each event is one independent figure: the mean loss on its outcomes of that type.
  it.each([
    { type: MarketType.OUTRIGHT, tournament: 'Premier League', atMs: -DAY_MS, events: 12_000 },
    { type: MarketType.RACE_WINNER, tournament: 'Ashcombe Park', atMs: -DAY_MS, events: 6000 },
    { type: MarketType.RACE_WINNER, tournament: 'Ashcombe Park', atMs: 1.5 * MINUTE_MS, events: 12_000 },
    { type: MarketType.PLACE, tournament: 'Summer Games', atMs: -DAY_MS, events: 2000 },
    { type: MarketType.HEAD_TO_HEAD, tournament: 'Summer Games', atMs: -DAY_MS, events: 1000 },
    { type: MarketType.PROPOSITION, tournament: 'Mayoral Races', atMs: -DAY_MS, events: 4000 },
  ])(
    'takes about the margin on type $type in $tournament at $atMs ms',
    ({ type, tournament, atMs, events }) => {
      const plans = Array.from({ length: 50 }, (_, turn) => planOf(firstOf(tournament), turn));
      const random = createRandom(type);

      const losses = Array.from({ length: events / plans.length }, () => plans)
        .flat()
        .map((plan) => {
          const game = playEvent({ ...plan, seed: Math.floor(random() * 2 ** 32) }, MARGIN);
          const [stage, final] = [game.stageAt(atMs), game.stageAt(endOf(plan))];
          const returns = stage.markets
            .filter(({ definition }) => definition.specifications.Type === type)
            .flatMap((market) => {
              const results = final.resultsOf(market);
              return pricesOf(stage, market).flatMap((price, index) =>
                price === NO_PRICE
                  ? []
                  : results[index] === WIN
                    ? price / 1000
                    : Number(results[index] === REFUND),
              );
            });
          return 1 - meanOf(returns);
        });

      const loss = meanOf(losses);
      const standardError = Math.sqrt(meanOf(losses.map((own) => (own - loss) ** 2)) / losses.length);
      // Rounding prices down adds up to a point and a half to the margin's share of the stake.
      const expected = MARGIN / (1 + MARGIN);
      expect(standardError).toBeLessThan(MARGIN / 4);
      expect(loss).toBeGreaterThan(expected - 3 * standardError);
      expect(loss).toBeLessThan(expected + 0.015 + 3 * standardError);
    },
  );

  // Open bets would settle on other results: raise the version whenever the fingerprint changes.
  it('gives stored plans the markets and results that it always did', () => {
    const runners = [1, 2, 3, 4, 5, 6, 7, 8].map((weight): [string, number] => [`Runner ${weight}`, weight]);
    const formats: EventPlan['format'][] = [
      { kind: 'race', runners },
      { kind: 'outright', runners },
      { kind: 'lottery', balls: 20, drawn: 4 },
      { kind: 'questions', questions: [{ text: 'Who?', answers: runners }] },
    ];
    const outcomes = formats.flatMap((format) =>
      Array.from({ length: 20 }, (_, seed) => {
        const final = playEvent({ ...planOf(firstOf('Quick Five'), 0), format, seed }, MARGIN).stageAt(
          DAY_MS,
        );
        return final.markets.map((market) => [market.definition.key, final.resultsOf(market)]);
      }),
    );

    expect(
      `${EVENT_VERSION}:${createHash('sha256').update(JSON.stringify(outcomes)).digest('hex').slice(0, 12)}`,
    ).toBe('1:a12695d2ab99');
  });
});

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
