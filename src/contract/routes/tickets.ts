import { z } from 'zod';
import { currency, refusalName } from '#contract/schemas/common.ts';
import { deadHeat, lineResult } from '#contract/schemas/market.ts';
import { score, selectionFields } from '#contract/schemas/match.ts';
import { codes, schemaOf } from '#contract/schemas/schema-of.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { BetType } from '#core/bet-type.ts';
import type { Adjustment } from '#core/lines.ts';
import { amount, id, nothing, pageInfo, paging, price, type Routes, requestId } from './route.ts';

export const ticketStatus = codes('TicketStatus', TicketStatus);
export const betType = codes('BetType', BetType);
export const chainMode = z.enum(['action', 'win-only']);

export const ticketLeg = z
  .object({
    ...selectionFields,
    Value: price,
    IsBanker: z.boolean(),
    Result: lineResult,
    DeadHeat: deadHeat.nullable(),
    FinalScore: score.nullable(),
  })
  .meta({ id: 'TicketLeg' });
export type TicketLeg = z.output<typeof ticketLeg>;

const traderOffer = z.object({
  Stake: amount.describe("The ticket's total stake on the trader's terms."),
  Value: price.nullable().describe("A single's price, where the offer lowers that and not the stake."),
  PotentialReturn: amount,
  ExpiresAt: z.iso.datetime(),
});

const cashout = z.object({
  RequestId: requestId,
  Status: ticketStatus.describe('DELAYED_CASHOUT, ACCEPTED or DECLINED.'),
  Percent: z.int(),
  Amount: amount.nullable().describe('Null unless it was accepted.'),
  DeclineReason: refusalName.nullable(),
});

export const ticket = z
  .object({
    Id: id,
    Status: ticketStatus,
    BetType: betType,
    Currency: currency,
    Stake: amount.describe('Over all lines, as accepted.'),
    RunningStake: amount.describe('What cashouts have left of it.'),
    BonusStake: amount.describe(
      'The bonus money among the stake and premium. Returns are split in that proportion.',
    ),
    LineCount: z.int(),
    SystemStakes: z.record(z.string(), amount).nullable(),
    Mode: chainMode.nullable(),
    TeaserPoints: z.string().nullable(),
    IsFreeBet: z.boolean(),
    Insurance: z.object({ Cover: amount, Premium: amount }).nullable(),
    PotentialReturn: amount.describe('What the running stake pays if every undecided leg wins.'),
    Payout: amount
      .nullable()
      .describe('What the running stake paid. Null while the ticket is open, and if it was declined.'),
    CashedOut: amount.describe('What cashouts paid, besides the payout.'),
    Cashouts: z.array(cashout).describe('Oldest first.'),
    Offer: traderOffer.nullable(),
    IsResettled: z.boolean(),
    DeclineReason: refusalName.nullable(),
    PlacedAt: z.iso.datetime(),
    SettledAt: z.iso.datetime().nullable(),
    Selections: z.array(ticketLeg),
  })
  .meta({ id: 'Ticket' });
export type Ticket = z.output<typeof ticket>;

/** `open` is unsettled; `settled` includes declined; the last three are parts of `settled`. */
const ticketFilter = z.enum(['all', 'open', 'settled', 'won', 'lost', 'cashed-out']);
export type TicketFilter = z.output<typeof ticketFilter>;

const adjustmentKind = schemaOf<Adjustment['kind']>()(
  z.enum(['bonus', 'free-bet-stake', 'cap', 'insurance', 'premium-refund']),
);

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
      Lines: z
        .array(z.object({ Legs: z.array(z.int()), Stake: amount, Return: amount }))
        .describe("`Legs` are positions among the ticket's selections."),
      Adjustments: z.array(z.object({ Kind: adjustmentKind, Amount: amount })),
      Payout: amount,
      CashedOut: amount.describe('Besides the payout, for the stake that is no longer running.'),
    }),
  },
} as const satisfies Routes;
