import type { Currency } from '#core/money.ts';
import type { MarketDefinition, OddDefinition } from './market.ts';
import type { Match, Score } from './match.ts';
import type { RefusalName } from './refusals.ts';

export const TicketStatus = {
  /** Referred to the trader. */
  PENDING: 0,
  ACCEPTED: 1,
  DECLINED: 2,
  /** The trader has offered other terms. */
  NEW_OFFER: 3,
  /** Waiting out the live bet delay. */
  DELAYED: 4,
  /** Accepted, with a cashout waiting out the delay. */
  DELAYED_CASHOUT: 5,
} as const;
export type TicketStatus = (typeof TicketStatus)[keyof typeof TicketStatus];

/** What was picked, in enough detail to name and grade it once the match has left the feed. */
export interface SelectionTerms {
  readonly Match: Omit<Match, 'Version' | 'IsFinished' | 'MarketsCount' | 'Info'>;
  readonly Market: MarketDefinition;
  readonly Odd: OddDefinition;
  /** The score when it was picked in play. */
  readonly Score: Score | null;
}

/** News of a ticket, for the player wherever they are on the site. */
export interface TicketNotice {
  /** `won` paid more than it cost, `returned` something but no more than that, `lost` nothing. */
  readonly Kind:
    | 'accepted'
    | 'declined'
    | 'offer'
    | 'won'
    | 'returned'
    | 'lost'
    | 'resettled'
    | 'cashed-out'
    | 'cashout-declined';
  readonly BetId: number;
  /** The stake of an accepted or declined bet; what a settled one now pays; what a cashout paid. */
  readonly Amount: string;
  readonly Currency: Currency;
  readonly Reason?: RefusalName;
}
