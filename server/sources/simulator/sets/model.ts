import { MarketType } from '#contract/market.ts';
import type { SportModel } from '#server/sources/simulator/sport-model.ts';
import { HANDICAP, ODD_EVEN, TOTAL, WINNER } from '#server/sources/simulator/stepped/common-offers.ts';
import { setScores } from '#server/sources/simulator/stepped/market-shapes.ts';
import { numberedPeriods, type SportHeading, steppedModel } from '#server/sources/simulator/stepped/model.ts';
import { marketOpener, type Offer } from '#server/sources/simulator/stepped/offers.ts';
import type { Scope } from '#server/sources/simulator/stepped/position.ts';
import { setForecast } from './forecast.ts';
import { playSets } from './play.ts';
import type { SetRules } from './rules.ts';

export interface SetSport extends SportHeading {
  readonly rules: SetRules;
  readonly typicalLengthMs: number;
  /** What a set is counted in. A plain total or handicap of the match is about its sets. */
  readonly unit: keyof typeof UNITS;
  /** Between the lines of the match's total. */
  readonly lineGap: number;
}

const UNITS = {
  games: {
    total: { ...TOTAL, name: 'Total games', type: MarketType.TOTAL_GAMES },
    handicap: { ...HANDICAP, name: 'Game handicap', type: MarketType.GAME_HANDICAP },
  },
  points: {
    total: { ...TOTAL, name: 'Total points', type: MarketType.TOTAL_POINTS },
    handicap: { ...HANDICAP, name: 'Point handicap', type: MarketType.POINT_HANDICAP },
  },
} satisfies Record<string, Record<string, Offer>>;

export function setModel(sport: SetSport): SportModel {
  const { rules } = sport;
  const mostSets = 2 * rules.setsToWin - 1;

  return steppedModel(sport, {
    lengthMs: sport.typicalLengthMs,
    periods: numberedPeriods('set', mostSets),
    marketsAt: marketOpener(offersOf(sport, { period: 'match', range: [0, mostSets] })),
    contestOf: (holds) => ({
      play: (random) => playSets({ rules, holds }, random),
      forecast: setForecast({ rules, holds }),
    }),
  });
}

function offersOf({ rules: { setsToWin }, unit, lineGap }: SetSport, allSets: Scope): Offer[] {
  const { total, handicap } = UNITS[unit];
  const margins = Array.from({ length: setsToWin - 1 }, (_, index) => index + 1.5);

  return [
    { ...WINNER, isPreview: true },
    {
      ...total,
      scope: allSets,
      lines: { around: [-lineGap, 0, lineGap] },
      followsPlay: true,
      isPreview: true,
    },
    { ...WINNER, scope: 'next-period' },
    { ...total, scope: 'next-period', lines: { around: [-1, 0, 1] } },
    { ...handicap, scope: 'next-period' },
    { name: 'Set score', type: MarketType.CORRECT_SCORE, shape: setScores(setsToWin), reading: 'exact' },
    { ...handicap, scope: allSets, followsPlay: true },
    { ...HANDICAP, name: 'Set handicap', lines: margins.flatMap((margin) => [-margin, margin]) },
    { ...TOTAL, name: 'Total sets', lines: margins.map((margin) => margin + setsToWin - 1) },
    { ...ODD_EVEN, scope: 'next-period' },
  ];
}
