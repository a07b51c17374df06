import { type MarketSpecifications, MarketType, type Period } from '#contract/market.ts';
import type { Definition } from './message.ts';

export interface MarketKind {
  readonly specifications: MarketSpecifications;
  readonly rank: number;
}

/** In the order of a match page. A pattern's group is a total's line in tenths. */
const KINDS: readonly (readonly [pattern: RegExp, type: MarketType, period?: Period])[] = [
  [/^(?:MATCH_ODDS|MONEY_LINE)$/, MarketType.WINNER_3_WAY],
  // A race keeps its own text, which is the only place where the file names it.
  [/^WIN$/, MarketType.OTHER],
  [/^(?:TOURNAMENT_|OUTRIGHT_)?WINNER$/, MarketType.OUTRIGHT],
  [/^OVER_UNDER_(\d{1,2}5)$/, MarketType.TOTAL],
  [/^BOTH_TEAMS_TO_SCORE$/, MarketType.BOTH_TEAMS_TO_SCORE],
  [/^DOUBLE_CHANCE$/, MarketType.DOUBLE_CHANCE],
  [/^DRAW_NO_BET$/, MarketType.DRAW_NO_BET],
  [/^CORRECT_SCORE$/, MarketType.CORRECT_SCORE],
  [/^HALF_TIME$/, MarketType.WINNER_3_WAY, 'first-half'],
  [/^FIRST_HALF_GOALS_(\d5)$/, MarketType.TOTAL, 'first-half'],
  [/^HALF_TIME_SCORE$/, MarketType.CORRECT_SCORE, 'first-half'],
  [/^HALF_TIME_FULL_TIME$/, MarketType.HALF_TIME_FULL_TIME],
  [/^ODD_OR_EVEN$/, MarketType.ODD_EVEN],
  [/^TEAM_[AB]_\d$/, MarketType.OTHER],
  [/^OVER_UNDER_(\d{1,2}5)_CORNR$/, MarketType.OTHER],
  [/^OVER_UNDER_(\d{1,2}5)_CARDS$/, MarketType.OTHER],
  [/^(?!ASIAN_HANDICAP$)/, MarketType.OTHER],
  // Last, since it is long and takes no bets.
  [/^ASIAN_HANDICAP$/, MarketType.ASIAN_HANDICAP],
];

const RANKS_PER_KIND = 1000;

export function kindOf({ marketType = '', runners }: Definition): MarketKind {
  const index = KINDS.findIndex(([pattern]) => pattern.test(marketType));
  const [pattern, listedType = MarketType.OTHER, Period = 'match'] = KINDS[index] ?? [];
  const tenths = Number(pattern?.exec(marketType)?.[1] ?? 0);
  const Type = listedType === MarketType.WINNER_3_WAY ? winnerType(runners.length) : listedType;

  return {
    specifications: Type === MarketType.TOTAL ? { Type, Period, Line: tenths / 10 } : { Type, Period },
    rank: index * RANKS_PER_KIND + tenths,
  };
}

function winnerType(runnerCount: number): MarketType {
  if (runnerCount === 2) return MarketType.WINNER_2_WAY;

  return runnerCount === 3 ? MarketType.WINNER_3_WAY : MarketType.OTHER;
}
