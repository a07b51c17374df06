import { MarketType } from '#contract/market.ts';
import { LineResult } from '#core/leg.ts';
import type { ModelMarket } from '#server/sources/simulator/sport-model.ts';
import { type Goals, leaderOf } from './goals.ts';
import {
  asianHandicap,
  BOTH_TEAMS_TO_SCORE,
  CORRECT_SCORE,
  DOUBLE_CHANCE,
  DRAW_NO_BET,
  HALF_TIME_FULL_TIME,
  type MarketKind,
  ODD_EVEN,
  threeWayHandicap,
  total,
  WINNER,
} from './market-kinds.ts';
import { type OutcomeRule, resultAt, tabulate } from './outcome-rule.ts';
import type { Situation } from './timeline.ts';

const NAME_PREFIXES = { match: '', 'first-half': 'First half: ', 'second-half': 'Second half: ' };

export type SoccerPeriod = keyof typeof NAME_PREFIXES;

export interface SoccerMarket extends ModelMarket {
  readonly period: SoccerPeriod;
  readonly rules: readonly OutcomeRule[];
  /** Once true it stays true as goals are added, so the final score names every market there ever was. */
  readonly isOffered: (goals: Goals) => boolean;
}

interface Offer {
  readonly kind: MarketKind;
  readonly isPreview?: boolean;
  readonly period?: SoccerPeriod;
  readonly isOffered?: SoccerMarket['isOffered'];
}

const HALF_KINDS = [
  WINNER,
  ...[0.5, 1, 1.25, 1.5, 2.5].map((line) => total(line)),
  DOUBLE_CHANCE,
  DRAW_NO_BET,
  BOTH_TEAMS_TO_SCORE,
  total(0.5, 'home'),
  total(0.5, 'away'),
  ODD_EVEN,
];

// In the order of their rank. The higher totals appear once the score is within reach of them.
const OFFERS: readonly Offer[] = [
  { kind: WINNER, isPreview: true },
  ...[0.5, 1.5, 1.75, 2, 2.25, 2.5, 2.75, 3, 3.25, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5, 9.5].map((line) => ({
    kind: total(line),
    isPreview: line === 2.5,
    isOffered: ([home, away]: Goals) => line < Math.max(5, home + away + 3),
  })),
  { kind: DOUBLE_CHANCE },
  { kind: DRAW_NO_BET },
  { kind: BOTH_TEAMS_TO_SCORE },
  ...[-1.5, -1, -0.75, -0.5, -0.25, 0.25, 0.5, 0.75, 1, 1.5].map((line) => ({ kind: asianHandicap(line) })),
  ...[-2, -1, 1, 2].map((line) => ({ kind: threeWayHandicap(line) })),
  ...(['home', 'away'] as const).flatMap((side, index) =>
    [0.5, 1.5, 2.5, 3.5, 4.5].map((line) => ({
      kind: total(line, side),
      isOffered: (goals: Goals) => line < Math.max(3, (goals[index] ?? 0) + 2),
    })),
  ),
  { kind: CORRECT_SCORE },
  { kind: HALF_TIME_FULL_TIME },
  { kind: ODD_EVEN },
  ...(['first-half', 'second-half'] as const).flatMap((period) =>
    HALF_KINDS.map((kind) => ({ kind, period })),
  ),
];

export const SOCCER_MARKETS: readonly SoccerMarket[] = OFFERS.map(toMarket);

export function gradeMarket({ rules, period }: SoccerMarket, situation: Situation): LineResult[] {
  const { status, firstHalf, secondHalf, match } = situation;
  const isFirstHalfOver = status !== 'not-started' && status !== 'first-half';

  return rules.map((rule) => {
    if (period === 'first-half') return resultAt(rule, firstHalf, isFirstHalfOver);
    if (period === 'second-half') return resultAt(rule, secondHalf, status === 'finished');
    if (isFirstHalfOver && rule.halfTimeLeader && rule.halfTimeLeader !== leaderOf(firstHalf)) {
      return LineResult.LOST;
    }
    return resultAt(rule, match, status === 'finished');
  });
}

function toMarket(offer: Offer, rank: number): SoccerMarket {
  const { kind, isPreview = false, period = 'match', isOffered = () => true } = offer;
  const specifications = { ...kind.specifications, Period: period };
  const { Type, Period, Competitor = '', Line = '' } = specifications;

  return {
    definition: {
      key: [Type, Period, Competitor, Line].join('/'),
      name: NAME_PREFIXES[period] + kind.name,
      specifications,
      rank,
      isPreview,
      isDisplayOnly: false,
      winners: kind.winners ?? 1,
      outcomes: kind.outcomes.map(({ grade, halfTimeLeader, ...outcome }) => outcome),
    },
    // In play an Asian handicap counts only the goals after the bet, which one verdict for all cannot say.
    isPrematchOnly: Type === MarketType.ASIAN_HANDICAP,
    period,
    rules: kind.outcomes.map(({ grade, halfTimeLeader }) => tabulate(grade, halfTimeLeader)),
    isOffered,
  };
}
