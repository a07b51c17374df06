// Test support: grades an odd from what the feed says about it, sharing no code with the simulator or `core`.

import { MarketType, type Period } from '#contract/market.ts';
import type { MatchInfo } from '#contract/match.ts';
import { LineResult } from '#core/leg.ts';
import { type GradedOdd, hasWon } from './test-winners.ts';

const WITHIN_PERIODS: readonly MarketType[] = [
  MarketType.TOTAL_GAMES,
  MarketType.GAME_HANDICAP,
  MarketType.TOTAL_POINTS,
  MarketType.POINT_HANDICAP,
  MarketType.TOTAL_ROUNDS,
  MarketType.ROUND_HANDICAP,
];

export function expectedResult(odd: GradedOdd, final: MatchInfo): LineResult {
  const { Type, Period, Competitor } = odd.market.MarketSpecifications;
  const [home, away] = scoreOf(final, Period, Type);
  const line = odd.SpecialBetValue ?? Number.NaN;
  const lead = odd.Outcome === 'away' ? away - home : home - away;
  const totalOf = (count: number) => splitStake(odd.Outcome === 'over' ? count - line : line - count);
  const countOf = (kind: string) => odd.market.book.incidents.filter(({ Kind }) => Kind === kind).length;

  switch (Type) {
    case MarketType.DRAW_NO_BET:
      return splitStake(lead);
    case MarketType.ASIAN_HANDICAP:
      return splitStake(lead + line);
    case MarketType.TOTAL:
    case MarketType.TOTAL_GAMES:
    case MarketType.TOTAL_POINTS:
    case MarketType.TOTAL_MAPS:
    case MarketType.TOTAL_ROUNDS:
    case MarketType.TOTAL_KILLS:
      return totalOf(Competitor ? { home, away }[Competitor] : home + away);
    case MarketType.TOTAL_CORNERS:
      return totalOf(countOf('corner'));
    case MarketType.TOTAL_CARDS:
      return totalOf(countOf('card'));
    default:
      return hasWon(odd, final, home, away) ? LineResult.WIN : LineResult.LOST;
  }
}

export function multiplierOf(result: LineResult, price: number): number {
  const { WIN, HALFWIN, REFUND, HALFLOSE, LOST } = LineResult;
  const multipliers: Record<number, number> = {
    [WIN]: price,
    [HALFWIN]: (price + 1) / 2,
    [REFUND]: 1,
    [HALFLOSE]: 0.5,
    [LOST]: 0,
  };

  return multipliers[result] ?? Number.NaN;
}

function scoreOf(final: MatchInfo, period: Period, type: MarketType): [number, number] {
  const { HomeScore = Number.NaN, AwayScore = Number.NaN, PeriodScores: periods = [] } = final;
  if (period === 'match' && !WITHIN_PERIODS.includes(type)) return [HomeScore, AwayScore];

  const perHalf = periods.length > 2 ? 2 : 1;
  const number = Number(period.split('-')[1]);
  const named: Partial<Record<Period, typeof periods>> = {
    match: periods,
    'regular-time': periods.slice(0, 3),
    'first-five-innings': periods.slice(0, 5),
    'first-half': periods.slice(0, perHalf),
    'second-half': periods.slice(perHalf, 2 * perHalf),
  };

  return (named[period] ?? periods.slice(number - 1, number)).reduce<[number, number]>(
    ([home, away], score) => [home + score.HomeScore, away + score.AwayScore],
    [0, 0],
  );
}

/** Half the stake goes a quarter above the line, and half a quarter below. */
function splitStake(margin: number): LineResult {
  const halvesWon = Math.sign(margin - 0.25) + Math.sign(margin + 0.25);
  const { LOST, HALFLOSE, REFUND, HALFWIN, WIN, PENDING } = LineResult;

  return [LOST, HALFLOSE, REFUND, HALFWIN, WIN][halvesWon + 2] ?? PENDING;
}
