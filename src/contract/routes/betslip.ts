import { z } from 'zod';
import { BOOK_KINDS } from '#contract/channels.ts';
import { availability, lineResult } from '#contract/schemas/market.ts';
import { selectionTerms } from '#contract/schemas/match.ts';
import { OddsChangePolicy } from '#core/odds-change.ts';
import { amount, id, nothing, price, type Routes, requestId } from './route.ts';
import { betType, chainMode, ticket, ticketStatus } from './tickets.ts';

/** Above every bet type's own limit, so that the rules can give the reason. */
const MAX_LISTED_SELECTIONS = 100;

const oddIds = z.array(id).max(MAX_LISTED_SELECTIONS);

const selection = z.object({
  OddID: id,
  Value: price.describe("The price that the player saw. The bet is struck at the feed's."),
  IsBanker: z.boolean().optional(),
  Stake: amount.optional().describe("Among multiple singles; otherwise each takes the bet's `Stake`."),
  IsLay: z.boolean().optional(),
  MarketID: id.optional().describe('Optional checks that the id still means what the client thinks.'),
  SourceID: z.string().max(64).optional(),
});

const bet = z.object({
  BetType: betType,
  Stake: amount
    .optional()
    .describe("For each line. A system takes `SystemStakes`, and a free bet its token's amount."),
  SystemStakes: z
    .record(z.string().regex(/^(0|[1-9]\d?)$/), amount)
    .optional()
    .describe('The stake for each line, by how many non-bankers the line has.'),
  Selections: z.array(selection).max(MAX_LISTED_SELECTIONS),
  Mode: chainMode.optional(),
  TeaserPoints: z.string().max(8).optional(),
  FreeBetID: id.optional(),
  InsuranceCover: amount.optional(),
});
export type BetRequest = z.output<typeof bet>;

const placeBet = bet.extend({
  RequestId: requestId,
  OddsChangePolicy: z.enum(OddsChangePolicy).optional().describe("Without it, the player's stored policy."),
  Balance: amount
    .optional()
    .describe('Optional: the balance and the version of the house rules that the player saw.'),
  RulesVersion: z.string().max(64).optional(),
});
export type PlaceBet = z.output<typeof placeBet>;

/** `Id` and `Status` are the first ticket's. Only multiple singles make more than one. */
const receipt = z.object({ Id: id, Status: ticketStatus, Tickets: z.array(ticket) });

const selectionStatus = z.object({
  OddID: id,
  Value: price.nullable(),
  Availability: availability,
  IsSuspended: z.boolean(),
  Result: lineResult,
});

const quotedSelection = selectionStatus.extend({ Book: z.enum(BOOK_KINDS), Terms: selectionTerms });
export type QuotedSelection = z.output<typeof quotedSelection>;

const quotedSlip = z
  .object({
    Selections: z.array(quotedSelection),
    MissingOddIDs: z.array(id).describe('Asked for, but not on the feed.'),
    IncompatibleSelections: z.array(z.tuple([id, id])).describe('Pairs that cannot be in one combined bet.'),
  })
  .meta({ id: 'QuotedSlip' });

// The slip lives in the page. These calls are told what is on it, and keep nothing.
const slipChange = {
  access: 'anyone',
  input: z.object({ OddID: id, OddIDs: oddIds.default([]) }),
  output: quotedSlip,
} as const;
const offerAnswer = { access: 'signed-in', input: z.object({ Id: id }), output: ticket } as const;

export const betslipRoutes = {
  'POST /api/betslip/addSelection': {
    summary: 'Checks that OddID can join OddIDs, and quotes them all.',
    ...slipChange,
  },
  'POST /api/betslip/removeSelection': { summary: 'Quotes OddIDs without OddID.', ...slipChange },
  'POST /api/betslip/getBetslip': {
    summary: 'Quotes and describes selections.',
    access: 'anyone',
    input: z.object({ OddIDs: oddIds }),
    output: quotedSlip,
  },
  'POST /api/betslip/getSelectionsStatus': {
    summary: 'The price and availability of selections. One that is not on the feed is closed.',
    access: 'anyone',
    input: z.object({ OddIDs: oddIds }),
    output: z.object({ Selections: z.array(selectionStatus) }),
  },
  'POST /api/betslip/getAccumulatorBonus': {
    summary: 'The bonus on a combo of these selections, if all win at their current prices.',
    access: 'anyone',
    input: z.object({ OddIDs: oddIds }),
    output: z.object({
      Percent: z.string(),
      MinPrice: price,
      PercentByWins: z.record(z.string(), z.string()),
    }),
  },
  'POST /api/betslip/getMaxBet': {
    summary: "The greatest stake for each line within every limit and the player's balance.",
    access: 'signed-in',
    /** For a system, `Size` names the stake asked about; the others stay as given. */
    input: bet.extend({ Size: z.int().min(1).max(99).optional() }),
    output: z.object({ MaxStake: amount }),
  },
  'POST /api/betslip/setOddsChangePolicy': {
    summary: "Stores the player's odds-change policy.",
    access: 'signed-in',
    input: z.object({ OddsChangePolicy: z.enum(OddsChangePolicy) }),
    output: nothing,
  },
  'POST /api/betslip/placeBet': {
    summary: 'Places a bet, once for each RequestId.',
    access: 'signed-in',
    input: placeBet,
    output: receipt,
  },
  'GET /api/betslip/status': {
    summary: 'The tickets that a RequestId placed, as they stand now.',
    access: 'signed-in',
    input: z.object({ RequestId: requestId }),
    output: receipt,
  },
  'POST /api/betslip/withdrawRequest': {
    summary: 'Gives the tickets that a RequestId placed or cashed out, or makes sure that it never does.',
    access: 'signed-in',
    input: z.object({ RequestId: requestId }),
    output: z.object({ Tickets: z.array(ticket) }),
  },
  'POST /api/betslip/acceptTraderOffer': {
    summary: "Takes the trader's terms for a ticket.",
    ...offerAnswer,
  },
  'POST /api/betslip/declineTraderOffer': {
    summary: "Refuses the trader's terms; the stake goes back.",
    ...offerAnswer,
  },
  'GET /api/bonus/freeBets': {
    summary: "The player's unused free bets.",
    access: 'signed-in',
    input: nothing,
    output: z.object({
      FreeBets: z.array(z.object({ ID: id, Amount: amount, ExpiresAt: z.iso.datetime().nullable() })),
    }),
  },
} as const satisfies Routes;
