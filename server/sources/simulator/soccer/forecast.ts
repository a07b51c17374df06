import type { Side } from '#contract/market.ts';
import type { Forecast } from '#server/sources/simulator/sport-model.ts';
import type { Goals } from './goals.ts';
import type { SoccerMarket, SoccerPeriod } from './markets.ts';
import { chanceOf, type ScoreOdds, scoreOdds, scoreOddsByLeader } from './score-odds.ts';
import type { Situation } from './timeline.ts';

/** It is given the score and the time left, and never the timeline, so it cannot leak a goal to come. */
export function forecastSoccer(
  { status, firstHalf, secondHalf, match }: Situation,
  [homeGoals, awayGoals]: Goals,
  [firstShare, secondShare]: readonly [number, number],
): Forecast<SoccerMarket> {
  const expected = (share: number): Goals => [homeGoals * share, awayGoals * share];

  // Most bursts reprice a market or two, so each distribution waits until it is needed.
  const oddsByPeriod: Partial<Record<SoccerPeriod, ScoreOdds>> = {};
  let oddsByLeader: Record<Side, ScoreOdds> | undefined;

  const periods = {
    match: [match, firstShare + secondShare],
    'first-half': [firstHalf, firstShare],
    'second-half': [secondHalf, secondShare],
  } as const;

  const periodOdds = (period: SoccerPeriod): ScoreOdds => {
    const [goals, share] = periods[period];
    oddsByPeriod[period] ??= scoreOdds(goals, expected(share));

    return oddsByPeriod[period];
  };

  return {
    chancesOf: ({ rules, period }) =>
      rules.map((rule) => {
        // After the first half, the outcomes that named another leader are lost and ask for no price.
        const isLeaderOpen = status === 'not-started' || status === 'first-half';
        if (!rule.halfTimeLeader || !isLeaderOpen) return chanceOf(rule, periodOdds(period));

        oddsByLeader ??= scoreOddsByLeader(periodOdds('first-half'), expected(secondShare));
        const { win } = chanceOf(rule, oddsByLeader[rule.halfTimeLeader]);
        return { win, loss: 1 - win };
      }),
  };
}
