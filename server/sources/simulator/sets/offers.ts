import { MarketType } from '#contract/market.ts';
import {
  HANDICAP,
  inEachPeriod,
  ODD_EVEN,
  TOTAL,
  threeLines,
  WINNER,
} from '#server/sources/simulator/stepped/common-offers.ts';
import { setScores } from '#server/sources/simulator/stepped/market-shapes.ts';
import type { Offer } from '#server/sources/simulator/stepped/offers.ts';
import { ALL_PERIODS } from '#server/sources/simulator/stepped/position.ts';
import type { SetRules } from './rules.ts';

const UNITS = {
  sets: counting('sets', MarketType.TOTAL, MarketType.HANDICAP),
  maps: counting('maps', MarketType.TOTAL_MAPS, MarketType.MAP_HANDICAP),
  games: counting('games', MarketType.TOTAL_GAMES, MarketType.GAME_HANDICAP),
  points: counting('points', MarketType.TOTAL_POINTS, MarketType.POINT_HANDICAP),
  rounds: counting('rounds', MarketType.TOTAL_ROUNDS, MarketType.ROUND_HANDICAP),
  kills: counting('kills', MarketType.TOTAL_KILLS, MarketType.KILL_HANDICAP),
};

export interface SetMarkets {
  /** What a set is counted in, where it has more than one step. */
  readonly unit?: keyof typeof UNITS;
  /** Between the lines of a set's total in that unit, if not 1. */
  readonly setGap?: number;
  /** Between those of the match's total. Without it only sets have markets in that unit. */
  readonly matchGap?: number;
}

export function setOffers(
  { setsToWin, periodKind }: SetRules,
  { unit, setGap = 1, matchGap }: SetMarkets,
): Offer[] {
  const sets = periodKind === 'map' ? UNITS.maps : UNITS.sets;
  const points = unit && UNITS[unit];
  const margins = Array.from({ length: setsToWin - 1 }, (_, index) => index + 1.5);
  // Where a match is played in sets, its games or points are the usual bet. Elsewhere maps, legs or frames are.
  const leadsWithPoints = periodKind === 'set';

  const inSets: Offer[] = [
    { ...sets.handicap, lines: margins.flatMap((margin) => [-margin, margin]), isPreview: !leadsWithPoints },
    { ...sets.total, lines: margins.map((margin) => margin + setsToWin - 1), isPreview: !leadsWithPoints },
  ];
  const inPoints: Offer[] =
    points && matchGap
      ? [points.handicap, { ...points.total, lines: threeLines(matchGap) }].map((offer) => ({
          ...offer,
          scope: ALL_PERIODS,
          followsPlay: true,
          isPreview: leadsWithPoints,
        }))
      : [];

  return [
    { ...WINNER, isPreview: true },
    ...(leadsWithPoints ? inPoints : inSets),
    ...inEachPeriod(WINNER),
    ...(points ? inEachPeriod({ ...points.total, lines: threeLines(setGap) }, points.handicap) : []),
    { name: 'Correct score', type: MarketType.CORRECT_SCORE, shape: setScores(setsToWin), reading: 'exact' },
    ...(leadsWithPoints ? inSets : inPoints),
    ...(points ? inEachPeriod(ODD_EVEN) : []),
  ];
}

function counting(
  unit: string,
  total: MarketType,
  handicap: MarketType,
): Record<'total' | 'handicap', Offer> {
  return {
    total: { ...TOTAL, name: `Total ${unit}`, type: total },
    handicap: { ...HANDICAP, name: `Handicap in ${unit}`, type: handicap },
  };
}
