import { MarketType } from '#contract/market.ts';
import { LineResult } from '#core/leg.ts';
import type { Chance, ModelMarket } from '#server/sources/simulator/sport-model.ts';
import { defineMarket, verdictOf } from './event-market.ts';
import type { Format } from './event-plan.ts';
import { placeChances } from './field-odds.ts';

const PLACES = [2, 3];
const HEAD_TO_HEADS = 3;

/** A bet that a runner is among the first `winners` of those that the market names. */
export interface FieldMarket extends ModelMarket {
  /** Their numbers in the field, in the order of the outcomes. */
  readonly runners: readonly number[];
}

/** How the field may line up, for all that a spectator knows. */
export interface Scenario {
  readonly chance: number;
  readonly weights: readonly number[];
}

export function fieldMarkets({ kind, runners }: Format<'race' | 'outright'>): FieldMarket[] {
  const everyone = runners.map((_, runner) => runner);
  const namesOf = (numbers: readonly number[]) => numbers.map((runner) => runners[runner]?.[0] ?? '');
  // The field is in order of strength, so neighbours are well matched.
  const pairs = Array.from({ length: kind === 'race' ? HEAD_TO_HEADS : 0 }, (_, pair) => [
    2 * pair,
    2 * pair + 1,
  ]);

  const offers = [
    {
      type: kind === 'race' ? MarketType.RACE_WINNER : MarketType.OUTRIGHT,
      name: 'Winner',
      among: everyone,
      winners: 1,
    },
    ...PLACES.map((winners) => ({
      type: MarketType.PLACE,
      name: `Top ${winners}`,
      among: everyone,
      winners,
    })),
    ...pairs.map((among) => ({
      type: MarketType.HEAD_TO_HEAD,
      name: namesOf(among).join(' v '),
      among,
      winners: 1,
    })),
  ];

  return offers.map(({ type, name, among, winners }, rank) => ({
    definition: defineMarket(rank, type, name, namesOf(among), winners),
    isPrematchOnly: rank > 0,
    runners: among,
  }));
}

/** A head to head that loses a runner has no contest left. */
function isVoid({ definition }: FieldMarket, starters: number): boolean {
  return starters <= definition.winners;
}

export function grade(
  market: FieldMarket,
  nonRunner: number | null,
  order: readonly number[] | null,
): LineResult[] {
  const { runners, definition } = market;
  const placed = order?.filter((runner) => runners.includes(runner)).slice(0, definition.winners);
  const isOff = isVoid(market, runners.filter((runner) => runner !== nonRunner).length);

  return runners.map((runner) => {
    if (isOff || runner === nonRunner) return LineResult.REFUND;
    return placed ? verdictOf(placed.includes(runner)) : LineResult.PENDING;
  });
}

export function chancesIn(market: FieldMarket, scenarios: readonly Scenario[]): Chance[] {
  const chances = market.runners.map(() => ({ win: 0, loss: 0 }));

  for (const scenario of scenarios) {
    const weights = market.runners.map((runner) => scenario.weights[runner] ?? 0);
    if (isVoid(market, weights.filter((weight) => weight > 0).length)) continue;

    placeChances(weights, market.definition.winners).forEach((win, index) => {
      const chance = chances[index];
      if (!chance || weights[index] === 0) return;

      chance.win += scenario.chance * win;
      chance.loss += scenario.chance * (1 - win);
    });
  }
  return chances;
}

/** Opinion moves each runner the same way in every market, and leaves the sum of the chances as it is. */
export function drifted(
  { runners }: FieldMarket,
  chances: readonly Chance[],
  [first, second]: readonly [number, number],
): Chance[] {
  const leans = [first, -first, second, -second];
  const weights = chances.map(
    ({ win }, index) => win * (1 + (leans[(runners[index] ?? 0) % leans.length] ?? 0)),
  );
  const scale =
    chances.reduce((sum, { win }) => sum + win, 0) / weights.reduce((sum, weight) => sum + weight, 0);

  return chances.map(({ win, loss }, index) => {
    const moved = (weights[index] ?? 0) * scale;
    return { win: moved, loss: win + loss - moved };
  });
}
