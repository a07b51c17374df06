import { LineResult } from '#core/leg.ts';
import { leaderOf } from './goals.ts';
import type { MarketKind } from './kind.ts';
import { resultAt, tabulate } from './outcome-rule.ts';
import type { SoccerPeriod } from './outlook.ts';
import { chanceOf } from './score-odds.ts';
import { isFirstHalfOver } from './situation.ts';
import { type SoccerOffer, withoutRefund } from './soccer-market.ts';

/** A market that one period's score decides. */
export function onScore(kind: MarketKind, period: SoccerPeriod = 'match'): SoccerOffer {
  const rules = kind.outcomes.map(({ grade, halfTimeLeader }) => tabulate(grade, halfTimeLeader));

  return {
    ...kind,
    period,
    outcomes: kind.outcomes.map(({ grade, halfTimeLeader, ...outcome }) => outcome),

    grade: (situation) =>
      rules.map((rule) => {
        const { status, firstHalf, secondHalf, match } = situation;
        if (period === 'first-half') return resultAt(rule, firstHalf, isFirstHalfOver(situation));
        if (period === 'second-half') return resultAt(rule, secondHalf, status === 'finished');
        if (
          isFirstHalfOver(situation) &&
          rule.halfTimeLeader &&
          rule.halfTimeLeader !== leaderOf(firstHalf)
        ) {
          return LineResult.LOST;
        }
        return resultAt(rule, match, status === 'finished');
      }),

    chances: (outlook) =>
      rules.map((rule) => {
        // After the first half, the outcomes that named another leader are lost and ask for no price.
        if (!rule.halfTimeLeader || isFirstHalfOver(outlook.situation))
          return chanceOf(rule, outlook.scoresOf(period));

        return withoutRefund(chanceOf(rule, outlook.scoresAfter(rule.halfTimeLeader)).win);
      }),
  };
}
