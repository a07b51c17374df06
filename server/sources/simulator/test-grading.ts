// Test support: grades an odd from what the feed says about it, sharing no code with the simulator or `core`.

import { MarketType } from '#contract/market.ts';
import type { MatchInfo } from '#contract/match.ts';
import { LineResult } from '#core/leg.ts';
import type { HeldOdd } from '#feed/model.ts';

export function expectedResult(odd: HeldOdd, final: MatchInfo): LineResult {
  const { Type, Period, Competitor } = odd.market.MarketSpecifications;
  const half = final.PeriodScores?.[0];
  const { HomeScore: home = Number.NaN, AwayScore: away = Number.NaN } =
    (Period === 'match' ? final : half) ?? {};
  const outcome = odd.Outcome ?? '';
  const line = odd.SpecialBetValue ?? Number.NaN;
  const lead = outcome === 'away' ? away - home : home - away;
  const verdict = (hasWon: boolean) => (hasWon ? LineResult.WIN : LineResult.LOST);

  switch (Type) {
    case MarketType.WINNER_3_WAY:
    case MarketType.DOUBLE_CHANCE:
      return verdict(outcome.split('-or-').includes(sideOf(home - away)));
    case MarketType.HALF_TIME_FULL_TIME:
      return verdict(
        outcome === `${sideOf((half?.HomeScore ?? 0) - (half?.AwayScore ?? 0))}/${sideOf(home - away)}`,
      );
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
    case MarketType.TOTAL: {
      const goals = Competitor ? { home, away }[Competitor] : home + away;
      return splitStake(outcome === 'over' ? goals - line : line - goals);
    }
    default:
      throw new Error(`No grading for market type ${Type}.`);
  }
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
