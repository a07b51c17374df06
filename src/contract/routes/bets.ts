import { z } from 'zod';
import type { MarketDefinition, OddDefinition } from '#contract/market.ts';
import type { Match, Score } from '#contract/match.ts';
import type { RefusalName } from '#contract/refusals.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { BetType } from '#core/bet-type.ts';
import { LineResult } from '#core/leg.ts';
import type { Currency } from '#core/money.ts';
import { OddsChangePolicy } from '#core/odds-change.ts';
import { amount, id, pageInfo, paging, price, type Routes, requestId, typed } from './route.ts';

/** What was picked, in enough detail to name it in any language once the match has left the feed. */
export interface SelectionTerms {
  readonly Match: Omit<Match, 'Version' | 'IsFinished' | 'MarketsCount' | 'Info'>;
  readonly Market: MarketDefinition;
  readonly Odd: OddDefinition;
  /** The score when it was picked in play. */
  readonly Score: Score | null;
}

const receipt = z.object({ Id: id, Status: z.enum(TicketStatus) });

const ticket = receipt.extend({
  BetType: z.enum(BetType),
  Currency: typed<Currency>(),
  Stake: amount,
  PotentialReturn: amount,
  /** Null until the ticket is settled. */
  Payout: amount.nullable(),
  IsResettled: z.boolean(),
  DeclineReason: typed<RefusalName>().nullable(),
  PlacedAt: z.iso.datetime(),
  SettledAt: z.iso.datetime().nullable(),
  Selections: z.array(typed<SelectionTerms>().and(z.object({ Value: price, Result: z.enum(LineResult) }))),
});
export type Ticket = z.output<typeof ticket>;

const ticketList = {
  access: 'signed-in',
  input: paging,
  output: pageInfo.extend({ Items: z.array(ticket) }),
} as const;

const placeBet = z.object({
  RequestId: requestId,
  BetType: z.enum(BetType),
  Stake: amount,
  OddsChangePolicy: z.enum(OddsChangePolicy).default(OddsChangePolicy.DECLINE_ANY_ODDS),
  Selections: z.array(z.object({ OddID: id, Value: price })).max(100),
});
export type PlaceBet = z.output<typeof placeBet>;

export const betRoutes = {
  'POST /api/betslip/placeBet': {
    summary: 'Places a bet, once for each RequestId.',
    access: 'signed-in',
    input: placeBet,
    output: receipt,
  },
  'GET /api/betslip/status': {
    summary: 'The ticket that a RequestId made.',
    access: 'signed-in',
    input: z.object({ RequestId: requestId }),
    output: ticket,
  },
  'POST /api/betslip/withdrawRequest': {
    summary: 'Gives the ticket that a RequestId made, or makes sure that it never makes one.',
    access: 'signed-in',
    input: z.object({ RequestId: requestId }),
    output: z.object({ Ticket: ticket.nullable() }),
  },
  'GET /api/bets/open': { summary: 'Unsettled tickets, newest first.', ...ticketList },
  'GET /api/bets/settled': { summary: 'Settled and declined tickets, latest first.', ...ticketList },
} as const satisfies Routes;
