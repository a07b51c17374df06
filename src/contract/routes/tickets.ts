import { z } from 'zod';
import type { Score } from '#contract/match.ts';
import type { RefusalName } from '#contract/refusals.ts';
import { type SelectionTerms, TicketStatus } from '#contract/tickets.ts';
import { BetType } from '#core/bet-type.ts';
import { type DeadHeat, LineResult } from '#core/leg.ts';
import type { Adjustment } from '#core/lines.ts';
import type { Currency } from '#core/money.ts';
import { amount, id, nothing, pageInfo, paging, price, type Routes, requestId, typed } from './route.ts';

export const chainMode = z.enum(['action', 'win-only']);

export const ticketLeg = typed<SelectionTerms>().and(
  z.object({
    Value: price,
    IsBanker: z.boolean(),
    Result: z.enum(LineResult),
    DeadHeat: typed<DeadHeat>().nullable(),
    FinalScore: typed<Score>().nullable(),
  }),
);
export type TicketLeg = z.output<typeof ticketLeg>;

const traderOffer = z.object({
  /** The ticket's total stake on the trader's terms. */
  Stake: amount,
  /** A single's price, where the offer lowers that and not the stake. */
  Value: price.nullable(),
  PotentialReturn: amount,
  ExpiresAt: z.iso.datetime(),
});

const cashout = z.object({
  RequestId: requestId,
  /** DELAYED_CASHOUT, ACCEPTED or DECLINED. */
  Status: z.enum(TicketStatus),
  Percent: z.int(),
  /** Null unless it was accepted. */
  Amount: amount.nullable(),
  DeclineReason: typed<RefusalName>().nullable(),
});

export const ticket = z.object({
  Id: id,
  Status: z.enum(TicketStatus),
  BetType: z.enum(BetType),
  Currency: typed<Currency>(),
  /** Over all lines, as accepted. */
  Stake: amount,
  /** What cashouts have left of it. */
  RunningStake: amount,
  /** The bonus money among the stake and premium. Returns are split in that proportion. */
  BonusStake: amount,
  LineCount: z.int(),
  SystemStakes: z.record(z.string(), amount).nullable(),
  Mode: chainMode.nullable(),
  TeaserPoints: z.string().nullable(),
  IsFreeBet: z.boolean(),
  Insurance: z.object({ Cover: amount, Premium: amount }).nullable(),
  /** What the running stake pays if every undecided leg wins. */
  PotentialReturn: amount,
  /** What the running stake paid. Null while the ticket is open, and if it was declined. */
  Payout: amount.nullable(),
  /** What cashouts paid, besides the payout. */
  CashedOut: amount,
  /** Oldest first. */
  Cashouts: z.array(cashout),
  Offer: traderOffer.nullable(),
  IsResettled: z.boolean(),
  DeclineReason: typed<RefusalName>().nullable(),
  PlacedAt: z.iso.datetime(),
  SettledAt: z.iso.datetime().nullable(),
  Selections: z.array(ticketLeg),
});
export type Ticket = z.output<typeof ticket>;

/** `open` is unsettled; `settled` includes declined; the last three are parts of `settled`. */
const ticketFilter = z.enum(['all', 'open', 'settled', 'won', 'lost', 'cashed-out']);
export type TicketFilter = z.output<typeof ticketFilter>;

export const ticketRoutes = {
  'GET /api/bets/list': {
    summary:
      "The player's tickets: settled ones by when they settled, others by when they were placed, latest first.",
    access: 'signed-in',
    input: paging.extend({ Filter: ticketFilter.default('all') }),
    output: pageInfo.extend({ Items: z.array(ticket) }),
  },
  'GET /api/bets/matches': {
    summary: 'The matches in which an open ticket of the player has a leg.',
    access: 'signed-in',
    input: nothing,
    output: z.object({ MatchIDs: z.array(id) }),
  },
  'GET /api/bets/lines': {
    summary: "A ticket's lines and adjustments, which add up to its payout. Undecided legs count as won.",
    access: 'signed-in',
    input: z.object({ Id: z.coerce.number<number>().pipe(id) }),
    output: z.object({
      /** `Legs` are positions among the ticket's selections. */
      Lines: z.array(z.object({ Legs: z.array(z.int()), Stake: amount, Return: amount })),
      Adjustments: z.array(z.object({ Kind: typed<Adjustment['kind']>(), Amount: amount })),
      Payout: amount,
      /** Besides the payout, for the stake that is no longer running. */
      CashedOut: amount,
    }),
  },
} as const satisfies Routes;
