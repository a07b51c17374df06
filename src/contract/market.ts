import type { DeadHeat, LineResult } from '#core/leg.ts';
import type { Thousandths } from '#core/price.ts';

/** What the page can name in the player's language. Any other market is shown in its source's words. */
export const MarketType = {
  OTHER: 0,
  ASIAN_HANDICAP: 1,
  TOTAL: 2,
  HANDICAP: 3,
  OUTRIGHT: 4,
  CORRECT_SCORE: 5,
  DOUBLE_CHANCE: 6,
  WINNER_2_WAY: 7,
  WINNER_3_WAY: 8,
  DRAW_NO_BET: 9,
  ODD_EVEN: 10,
  BOTH_TEAMS_TO_SCORE: 11,
  HALF_TIME_FULL_TIME: 12,
  // Where the match's score is in sets, these count the games or points within them.
  TOTAL_GAMES: 13,
  GAME_HANDICAP: 14,
  TOTAL_POINTS: 15,
  POINT_HANDICAP: 16,
  TOTAL_MAPS: 17,
  MAP_HANDICAP: 18,
  TOTAL_ROUNDS: 19,
  ROUND_HANDICAP: 20,
  TOTAL_KILLS: 21,
  KILL_HANDICAP: 22,
  // The outcomes of these two have no key, and a title such as `2`, `2-3` or `6+`.
  EXACT_TOTAL: 23,
  TOTAL_RANGE: 24,
  /** `home` or `away` with such a title, and `draw`. */
  WINNING_MARGIN: 25,
  CLEAN_SHEET: 26,
  WIN_TO_NIL: 27,
  RESULT_AND_TOTAL: 28,
  RESULT_AND_BOTH_TO_SCORE: 29,
  TOTAL_AND_BOTH_TO_SCORE: 30,
  /** `neither`, `home` (alone), `away` (alone) or `both`. */
  TEAMS_TO_SCORE: 31,
  HIGHEST_SCORING_HALF: 32,
  WIN_BOTH_HALVES: 33,
  WIN_EITHER_HALF: 34,
  SCORE_IN_BOTH_HALVES: 35,
  /** `home`, `neither` or `away` scores the goal with the market's `Number`. */
  NEXT_GOAL: 36,
  TOTAL_CORNERS: 37,
  TOTAL_CARDS: 38,
  OVERTIME: 39,
  RACE_WINNER: 40,
  /** To finish among the first `Winners`. */
  PLACE: 41,
  /** Which of two named runners finishes ahead. */
  HEAD_TO_HEAD: 42,
  /** The market's `Name` is the question. */
  PROPOSITION: 43,
} as const;
export type MarketType = (typeof MarketType)[keyof typeof MarketType];

export type PeriodKind = 'quarter' | 'period' | 'set' | 'inning' | 'map' | 'leg' | 'frame' | 'round' | 'end';
/** Counted from 1, as in `set-2`. */
export type NumberedPeriod = `${PeriodKind}-${number}`;

/** `match` includes any overtime, and no other period does. */
export type Period =
  'match' | 'regular-time' | 'first-half' | 'second-half' | 'first-five-innings' | NumberedPeriod;

export interface MarketSpecifications {
  readonly Type: MarketType;
  readonly Period: Period;
  /** Whose goals count, where not both sides'. */
  readonly Competitor?: 'home' | 'away';
  /** A total's line, or the home side's handicap. */
  readonly Line?: number;
  /** Of the lines of a spread or total, the one that teasers move. */
  readonly IsMainLine?: boolean;
  /** Which goal of the match, counted from 1. */
  readonly Number?: number;
}

/** Keys that the page translates. A combined outcome is two of them, as in `draw/home` or `home/over`. */
export type Side = 'home' | 'draw' | 'away';
export type OutcomeKey =
  | Side
  | `${Side}/${Side | 'over' | 'under' | 'yes' | 'no'}`
  | `${'over' | 'under'}/${'yes' | 'no'}`
  | 'home-or-draw'
  | 'home-or-away'
  | 'draw-or-away'
  | 'over'
  | 'under'
  | 'yes'
  | 'no'
  | 'odd'
  | 'even'
  | 'neither'
  | 'both'
  | 'first-half'
  | 'second-half'
  | 'equal'
  | 'other';

export type MarketStatus = 'open' | 'suspended' | 'closed';

export interface MarketState {
  readonly Status: MarketStatus;
  /** Why the house takes no bets although the source's market may be open. */
  readonly Lock: 'display-only' | 'underround' | null;
  readonly BetDelayMs: number;
}

/** Only an `open` price can be bet. */
export type Availability = 'open' | 'stale' | 'suspended' | 'closed' | 'display-only' | 'unpriced';

export interface OddDefinition {
  readonly ID: number;
  readonly Outcome: OutcomeKey | null;
  /** The source's text, for an outcome without a key. */
  readonly Title: string;
  /** The outcome's own handicap or total. */
  readonly SpecialBetValue: number | null;
  /** What a boosted price was before its boost. */
  readonly OldValue?: Thousandths;
}

export interface Odd extends OddDefinition {
  /** 0 while there is no price. */
  readonly Value: Thousandths;
  readonly Result: LineResult;
}

export interface MarketDefinition {
  readonly ID: number;
  /** The source's text, for a market of no known type. */
  readonly Name: string;
  readonly MarketSpecifications: MarketSpecifications;
  /** Lower comes first. */
  readonly Rank: number;
  /** How many outcomes will win; 0 where that is not fixed. */
  readonly Winners: number;
}

export interface Market extends MarketDefinition, MarketState {
  readonly Odds: readonly Odd[];
}

export interface Verdict {
  readonly result: LineResult;
  readonly deadHeat?: DeadHeat;
}
