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
} as const;
export type MarketType = (typeof MarketType)[keyof typeof MarketType];

export type PeriodKind = 'quarter' | 'period' | 'set' | 'inning';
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
}

/** Keys that the page translates. A half-time/full-time outcome is two of them, as in `draw/home`. */
export type Side = 'home' | 'draw' | 'away';
export type OutcomeKey =
  | Side
  | `${Side}/${Side}`
  | 'home-or-draw'
  | 'home-or-away'
  | 'draw-or-away'
  | 'over'
  | 'under'
  | 'yes'
  | 'no'
  | 'odd'
  | 'even'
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
