import type { MarketType, OutcomeKey } from '#contract/market.ts';
import { LineResult } from '#core/leg.ts';
import type { Chance, Game, ModelMarket, Stage } from '#server/sources/simulator/sport-model.ts';

const KEYED_TITLES: Readonly<Record<string, OutcomeKey>> = { Yes: 'yes', No: 'no', Odd: 'odd', Even: 'even' };

/** A market whose chances never change. */
export interface FixedMarket extends ModelMarket {
  readonly chances: readonly Chance[];
  readonly results: readonly LineResult[];
}

/** The event's first market is its preview. */
export function defineMarket(
  rank: number,
  type: MarketType,
  name: string,
  titles: readonly string[],
  winners = 1,
): ModelMarket['definition'] {
  return {
    key: String(rank),
    name,
    specifications: { Type: type, Period: 'match' },
    rank,
    isPreview: rank === 0,
    isDisplayOnly: false,
    winners,
    outcomes: titles.map((title, index) => ({ key: String(index), title, outcome: KEYED_TITLES[title] })),
  };
}

export function chanceOf(win: number): Chance {
  return { win, loss: 1 - win };
}

export function verdictOf(hasWon: boolean): LineResult {
  return hasWon ? LineResult.WIN : LineResult.LOST;
}

/** An event that is never in play: betting closes at the moment it is decided. */
export function decidedAt(atMs: number, markets: readonly FixedMarket[]): Game {
  return {
    stageAt(nowMs): Stage<FixedMarket> {
      const isDecided = nowMs >= atMs;

      return {
        info: { Status: isDecided ? 'finished' : 'not-started' },
        endsAtMs: isDecided ? Number.POSITIVE_INFINITY : atMs,
        suspendsAtMs: Number.POSITIVE_INFINITY,
        markets,
        resultsOf: ({ results }) => (isDecided ? results : results.map(() => LineResult.PENDING)),
        forecast: () => ({ chancesOf: ({ chances }) => chances }),
      };
    },
  };
}
