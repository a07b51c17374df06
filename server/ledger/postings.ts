import type { HouseAccountKind, PlayerAccountKind } from '#server/database/tables.ts';

/**
 * What a posting is to safer gambling. A `stake` or a `deposit` counts towards the player's limits, and is refused
 * past them or during a break. `stake-back` undoes the stake with the same reference, and `winnings` lessen the loss.
 * `none` is never refused or counted: a withdrawal and its cancelling, for example.
 */
export type GamblingRole = 'stake' | 'stake-back' | 'winnings' | 'deposit' | 'none';

interface PostingRule {
  readonly role: GamblingRole;
  /** The house account that takes the other side of whatever the player's accounts gain or lose in all. */
  readonly house: HouseAccountKind;
  /** The player's own move, which a locked account may not do. */
  readonly isPlayersMove?: true;
  /** Only a correction may leave a balance negative: the player may have spent what was paid in error. */
  readonly isCorrection?: true;
}

const GAME_STAKE: PostingRule = { house: 'games', role: 'stake', isPlayersMove: true };
const GAME_PAYOUT: PostingRule = { house: 'games', role: 'winnings' };
const GAME_ROLLBACK: PostingRule = { house: 'games', role: 'stake-back' };

const POSTING_RULES = {
  'play-money': { house: 'play-money', role: 'none' },
  /** Cash to the house, or to the reserved account while the bet waits. */
  'bet-stake': { house: 'sportsbook', role: 'stake', isPlayersMove: true },
  /** A waiting bet's reserve goes to the house, or back to cash. */
  'bet-decision': { house: 'sportsbook', role: 'stake-back' },
  /** What a trader's lower terms no longer need goes from the reserve back to cash. */
  'bet-release': { house: 'sportsbook', role: 'stake-back' },
  cashout: { house: 'sportsbook', role: 'winnings', isPlayersMove: true },
  'bet-payout': { house: 'sportsbook', role: 'winnings' },
  'bet-correction': { house: 'sportsbook', role: 'winnings', isCorrection: true },

  deposit: { house: 'payments', role: 'deposit', isPlayersMove: true },
  transfer: { house: 'payments', role: 'deposit', isPlayersMove: true },
  /** Cash to the reserved account, as soon as the player asks. */
  'withdrawal-reserve': { house: 'payments', role: 'none', isPlayersMove: true },
  /** The reserve goes out, or back to cash. As one kind, the database refuses to do both. */
  'withdrawal-decision': { house: 'payments', role: 'none' },

  'bonus-grant': { house: 'bonuses', role: 'none' },
  'bonus-release': { house: 'bonuses', role: 'none' },
  /** Also a lost bonus's share of a later return, which passes through an account that the next bonus may have overdrawn. */
  'bonus-forfeit': { house: 'bonuses', role: 'none', isCorrection: true },

  'casino-stake': GAME_STAKE,
  'casino-payout': GAME_PAYOUT,
  'live-casino-stake': GAME_STAKE,
  'live-casino-payout': GAME_PAYOUT,
  'lotto-stake': GAME_STAKE,
  'lotto-payout': GAME_PAYOUT,
  'crazy-billions-stake': GAME_STAKE,
  'crazy-billions-payout': GAME_PAYOUT,
  'virtual-sport-stake': GAME_STAKE,
  'virtual-sport-payout': GAME_PAYOUT,
  'sport-jackpot-stake': GAME_STAKE,
  'sport-jackpot-payout': GAME_PAYOUT,
  'casino-rollback': GAME_ROLLBACK,
  'casino-jackpot': GAME_PAYOUT,
  'live-casino-rollback': GAME_ROLLBACK,
  'live-casino-jackpot': GAME_PAYOUT,
  'lotto-rollback': GAME_ROLLBACK,
  'lotto-jackpot': GAME_PAYOUT,
  'virtual-sport-rollback': GAME_ROLLBACK,
  'virtual-sport-jackpot': GAME_PAYOUT,
  /** From the games account to the jackpots account. */
  'jackpot-share': { house: 'games', role: 'none' },
} as const satisfies Record<string, PostingRule>;

export type PostingKind = keyof typeof POSTING_RULES;

/** What each of the player's accounts gains, in minor units. */
export interface Posting extends Partial<Record<PlayerAccountKind, bigint>> {
  readonly kind: PostingKind;
  /** Unique for the kind: the database refuses to move the same money twice. */
  readonly reference: string;
  /** What the house's jackpots account gains. */
  readonly jackpots?: bigint;
  /** A deposit that passed `Wallet.checkDeposit` when it began. A later break stops it, but no later limit. */
  readonly wasAdmitted?: true;
}

export function ruleOf(kind: PostingKind): PostingRule {
  return POSTING_RULES[kind];
}

export function kindsWithRole(role: GamblingRole): string[] {
  return Object.entries<PostingRule>(POSTING_RULES).flatMap(([kind, rule]) =>
    rule.role === role ? [kind] : [],
  );
}
