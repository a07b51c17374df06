import { MarketType } from '#contract/market.ts';
import { gradeLine } from '#core/grading.ts';
import { LineResult } from '#core/leg.ts';
import type { MarketPlan, Prices } from './scripted-source-market.ts';

const wonIf = (hasWon: boolean): LineResult => (hasWon ? LineResult.WIN : LineResult.LOST);

export function winnerPlan(hasDraw: boolean, prices: Prices = {}): MarketPlan {
  return {
    name: 'Winner',
    specifications: { Type: hasDraw ? MarketType.WINNER_3_WAY : MarketType.WINNER_2_WAY, Period: 'match' },
    prices: { ...(hasDraw ? { home: 2, draw: 3, away: 4 } : { home: 1.9, away: 1.9 }), ...prices },
    grade: (home, away) => ({
      home: wonIf(home > away),
      draw: wonIf(home === away),
      away: wonIf(home < away),
    }),
  };
}

/** `line` is the home side's. */
export function spreadPlan(line: number, IsMainLine: boolean, prices: Prices = {}): MarketPlan {
  return {
    name: `Spread ${line}`,
    specifications: { Type: MarketType.ASIAN_HANDICAP, Period: 'match', Line: line, IsMainLine },
    prices: { home: 1.9, away: 1.9, ...prices },
    lines: { home: line, away: 0 - line },
    grade: (home, away) => ({
      home: gradeLine('handicap', line, [home, away]),
      away: gradeLine('handicap', -line, [away, home]),
    }),
  };
}

export function totalPlan(line: number, IsMainLine: boolean, prices: Prices = {}): MarketPlan {
  return {
    name: `Total ${line}`,
    specifications: { Type: MarketType.TOTAL, Period: 'match', Line: line, IsMainLine },
    prices: { over: 1.9, under: 1.9, ...prices },
    lines: { over: line, under: line },
    grade: (home, away) => ({
      over: gradeLine('over', line, [home, away]),
      under: gradeLine('under', line, [home, away]),
    }),
  };
}
