import { type MarketDefinition, MarketType } from '#contract/market.ts';

/** What the page's filter offers, in its order. */
export const CATEGORIES = ['winner', 'handicap', 'total', 'score', 'teams', 'combined', 'other'] as const;
export type Category = (typeof CATEGORIES)[number];

export type LayoutName =
  'plain' | 'handicap' | 'total' | 'scores' | 'halves' | 'margin' | 'result-and' | 'pairs' | 'runners';

const TYPES: Record<keyof typeof MarketType, readonly [Category, LayoutName]> = {
  OTHER: ['other', 'plain'],
  ASIAN_HANDICAP: ['handicap', 'handicap'],
  TOTAL: ['total', 'total'],
  HANDICAP: ['handicap', 'handicap'],
  OUTRIGHT: ['winner', 'runners'],
  CORRECT_SCORE: ['score', 'scores'],
  DOUBLE_CHANCE: ['winner', 'plain'],
  WINNER_2_WAY: ['winner', 'plain'],
  WINNER_3_WAY: ['winner', 'plain'],
  DRAW_NO_BET: ['winner', 'plain'],
  ODD_EVEN: ['total', 'pairs'],
  BOTH_TEAMS_TO_SCORE: ['teams', 'pairs'],
  HALF_TIME_FULL_TIME: ['combined', 'halves'],
  TOTAL_GAMES: ['total', 'total'],
  GAME_HANDICAP: ['handicap', 'handicap'],
  TOTAL_POINTS: ['total', 'total'],
  POINT_HANDICAP: ['handicap', 'handicap'],
  TOTAL_MAPS: ['total', 'total'],
  MAP_HANDICAP: ['handicap', 'handicap'],
  TOTAL_ROUNDS: ['total', 'total'],
  ROUND_HANDICAP: ['handicap', 'handicap'],
  TOTAL_KILLS: ['total', 'total'],
  KILL_HANDICAP: ['handicap', 'handicap'],
  EXACT_TOTAL: ['score', 'plain'],
  TOTAL_RANGE: ['score', 'plain'],
  WINNING_MARGIN: ['score', 'margin'],
  CLEAN_SHEET: ['teams', 'pairs'],
  WIN_TO_NIL: ['teams', 'pairs'],
  RESULT_AND_TOTAL: ['combined', 'result-and'],
  RESULT_AND_BOTH_TO_SCORE: ['combined', 'result-and'],
  TOTAL_AND_BOTH_TO_SCORE: ['combined', 'pairs'],
  TEAMS_TO_SCORE: ['teams', 'pairs'],
  HIGHEST_SCORING_HALF: ['other', 'plain'],
  WIN_BOTH_HALVES: ['teams', 'pairs'],
  WIN_EITHER_HALF: ['teams', 'pairs'],
  SCORE_IN_BOTH_HALVES: ['teams', 'pairs'],
  NEXT_GOAL: ['teams', 'plain'],
  TOTAL_CORNERS: ['total', 'total'],
  TOTAL_CARDS: ['total', 'total'],
  OVERTIME: ['other', 'pairs'],
  RACE_WINNER: ['winner', 'runners'],
  PLACE: ['other', 'runners'],
  HEAD_TO_HEAD: ['other', 'pairs'],
  PROPOSITION: ['other', 'plain'],
};

const BY_NUMBER = new Map<number, readonly [Category, LayoutName]>(
  Object.entries(TYPES).map(([name, row]) => [MarketType[name as keyof typeof MarketType], row]),
);

/** A type that is newer than this page is treated as `OTHER`. */
export function presentationOf(market: MarketDefinition): { category: Category; layout: LayoutName } {
  const [category, layout] = BY_NUMBER.get(market.MarketSpecifications.Type) ?? TYPES.OTHER;

  return { category, layout };
}
