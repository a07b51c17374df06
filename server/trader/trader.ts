import type { Bet } from '#core/bet.ts';
import type { Thousandths } from '#core/price.ts';

export interface Referral {
  readonly bet: Bet;
  /** The legs' prices now. */
  readonly prices: readonly Thousandths[];
  readonly referAboveMinor: bigint;
}

/** Never more than the player asked for. Only a single can have its price changed. */
export interface CounterOffer {
  readonly lineStakeMinor: bigint;
  readonly price: Thousandths | null;
}

/** Decides on tickets that stake more than the house takes unseen. */
export interface Trader {
  /** How long a referred ticket waits before `review` is asked. */
  readonly answerMs: number;
  /** How long staff have to answer it first. */
  readonly staffWaitMs: number;
  /** Without it, only staff answer, and what they leave is declined. */
  readonly isAutomatic: boolean;
  /** How long an offer stands. */
  readonly offerMs: number;
  review(referral: Referral): CounterOffer;
}
