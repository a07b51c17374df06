// Test support: grades an odd from what the feed says about it, sharing no code with the simulator or `core`.

import { MarketType, type Period } from '#contract/market.ts';
import type { MatchInfo } from '#contract/match.ts';
import { LineResult } from '#core/leg.ts';
import type { HeldOdd } from '#feed/model.ts';

const WITHIN_SETS: readonly MarketType[] = [
  MarketType.TOTAL_GAMES,
  MarketType.GAME_HANDICAP,
  MarketType.TOTAL_POINTS,
  MarketType.POINT_HANDICAP,
];

export function expectedResult(odd: HeldOdd, final: MatchInfo): LineResult {
  const { Type, Period, Competitor } = odd.market.MarketSpecifications;
  const half = final.PeriodScores?.[0];
  const [home, away] = scoreOf(final, Period, Type);
  const outcome = odd.Outcome ?? '';
  const line = odd.SpecialBetValue ?? Number.NaN;
  const lead = outcome === 'away' ? away - home : home - away;
  const verdict = (hasWon: boolean) => (hasWon ? LineResult.WIN : LineResult.LOST);

  switch (Type) {
    case MarketType.WINNER_2_WAY:
    case MarketType.WINNER_3_WAY:
    case MarketType.DOUBLE_CHANCE:
      return verdict(outcome.split('-or-').includes(sideOf(home - away)));
    case MarketType.HALF_TIME_FULL_TIME:
      return verdict(
        outcome === `${sideOf((half?.HomeScore ?? 0) - (half?.AwayScore ?? 0))}/${sideOf(home - away)}`,
      );
    case MarketType.GAME_HANDICAP:
    case MarketType.POINT_HANDICAP:
    case MarketType.HANDICAP:
      return verdict(outcome === 'draw' ? lead + line === 0 : lead + line > 0);
    case MarketType.BOTH_TEAMS_TO_SCORE:
      return verdict(outcome === (home * away > 0 ? 'yes' : 'no'));
    case MarketType.ODD_EVEN:
      return verdict(outcome === ((home + away) % 2 ? 'odd' : 'even'));
    case MarketType.CORRECT_SCORE: {
      const listed = odd.market.odds.find(({ Title }) => Title === `${home}:${away}`);
      return verdict(listed ? listed === odd : outcome === 'other');
    }
    case MarketType.DRAW_NO_BET:
      return splitStake(lead);
    case MarketType.ASIAN_HANDICAP:
      return splitStake(lead + line);
    case MarketType.TOTAL_GAMES:
    case MarketType.TOTAL_POINTS:
    case MarketType.TOTAL: {
      const goals = Competitor ? { home, away }[Competitor] : home + away;
      return splitStake(outcome === 'over' ? goals - line : line - goals);
    }
    default:
      throw new Error(`No grading for market type ${Type}.`);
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
  if (period === 'match' && !WITHIN_SETS.includes(type)) return [HomeScore, AwayScore];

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

function sideOf(lead: number): string {
  return ['away', 'draw', 'home'][Math.sign(lead) + 1] ?? '';
}

/** Half the stake goes a quarter above the line, and half a quarter below. */
function splitStake(margin: number): LineResult {
  const halvesWon = Math.sign(margin - 0.25) + Math.sign(margin + 0.25);
  const { LOST, HALFLOSE, REFUND, HALFWIN, WIN, PENDING } = LineResult;

  return [LOST, HALFLOSE, REFUND, HALFWIN, WIN][halvesWon + 2] ?? PENDING;
}
