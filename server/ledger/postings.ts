import type { HouseAccountKind, PlayerAccountKind } from '#server/database/tables.ts';

interface PostingRule {
  /** The house account that takes the other side of whatever the player's accounts gain or lose in all. */
  readonly house: HouseAccountKind;
  /** The player's own move, which a locked account may not do. */
  readonly isWager?: true;
  /** Only a correction may leave a balance negative: the player may have spent what was paid in error. */
  readonly isCorrection?: true;
}

const POSTING_RULES = {
  'play-money': { house: 'play-money' },
  /** Cash to the house, or to the reserved account while the bet waits. */
  'bet-stake': { house: 'sportsbook', isWager: true },
  /** A waiting bet's reserve goes to the house, or back to cash. */
  'bet-decision': { house: 'sportsbook' },
  /** What a trader's lower terms no longer need goes from the reserve back to cash. */
  'bet-release': { house: 'sportsbook' },
  cashout: { house: 'sportsbook', isWager: true },
  'bet-payout': { house: 'sportsbook' },
  'bet-correction': { house: 'sportsbook', isCorrection: true },
} as const satisfies Record<string, PostingRule>;

type PostingKind = keyof typeof POSTING_RULES;

/** What each of the player's accounts gains, in minor units. */
export interface Posting extends Partial<Record<PlayerAccountKind, bigint>> {
  readonly kind: PostingKind;
  /** Unique for the kind: the database refuses to move the same money twice. */
  readonly reference: string;
}

export function ruleOf(kind: PostingKind): PostingRule {
  return POSTING_RULES[kind];
}
