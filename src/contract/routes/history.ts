import { z } from 'zod';
import { CASINO_PRODUCTS } from '#contract/casino.ts';
import { ENTRY_TYPES, MAX_HISTORY_PAGE_SIZE, PRODUCTS } from '#contract/history.ts';
import { currency } from '#contract/schemas/common.ts';
import { oddFields } from '#contract/schemas/market.ts';
import { BetType } from '#core/bet-type.ts';
import { payment } from './cashier.ts';
import { amount, id, pageInfo, paging, type Routes } from './route.ts';
import { ticket, ticketLeg } from './tickets.ts';

const DATE_EXPECTED = 'expected a date such as 2026-01-31, or a time such as 2026-01-31T18:00:00Z';
const moment = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()], { error: DATE_EXPECTED })
  .transform((text) => new Date(text))
  .refine((date) => date.getUTCFullYear() >= 1900 && date.getUTCFullYear() <= 9999, DATE_EXPECTED);

/** `from` is included and `to` is not. */
const period = z.object({ from: moment.optional(), to: moment.optional() });
export type Period = z.output<typeof period>;

const listing = period.extend({
  Page: paging.shape.Page,
  PageSize: z.coerce.number<number>().int().min(1).max(MAX_HISTORY_PAGE_SIZE).default(20),
  Before: z.coerce
    .number<number>()
    .pipe(id)
    .optional()
    .describe('Only items with a lower `Id`. Unlike a page number, it does not shift when new ones arrive.'),
});
export type Listing = z.output<typeof listing>;

const entry = z
  .object({
    Id: id,
    Date: z.iso.datetime(),
    Type: z.enum(ENTRY_TYPES),
    Product: z.enum(PRODUCTS).nullable(),
    Reference: z.string().describe('Such as `bet:12` or `payment:7`.'),
    Amount: amount.describe('What cash gained; negative for what it lost.'),
    Balance: amount.describe('Cash after it.'),
    BonusAmount: amount.describe('The same two, for bonus money.'),
    BonusBalance: amount,
    Currency: currency,
  })
  .meta({ id: 'StatementEntry' });
export type StatementEntry = z.output<typeof entry>;

const entries = pageInfo.extend({ Items: z.array(entry) });

const gameList = (summary: string) =>
  ({ summary, access: 'signed-in', input: listing, output: entries }) as const;

const roundListing = listing.extend({
  /** Products between commas. */
  type: z
    .string()
    .transform((text) => text.split(','))
    .pipe(z.array(z.enum(CASINO_PRODUCTS)))
    .optional(),
});
export type RoundListing = z.output<typeof roundListing>;

const round = z.object({
  Id: id,
  RoundId: z.string().describe("The provider's."),
  Date: z.iso.datetime(),
  Product: z.enum(CASINO_PRODUCTS),
  Provider: z.string(),
  Game: z.string(),
  GameTitle: z.string(),
  Status: z.enum(['open', 'closed', 'refunded']),
  Stake: amount.describe('Less what was returned.'),
  Win: amount,
  Jackpot: amount.describe('Besides `Win`.'),
  Currency: currency,
});
export type GameRound = z.output<typeof round>;

const ticketListing = listing.extend({
  type: z.coerce.number<number>().pipe(z.enum(BetType)).optional(),
  /** Tickets with a leg in one of these sports. */
  sportTypesIds: z
    .string()
    .regex(/^(\d{1,6}(,\d{1,6}){0,99})?$/, 'expected sport ids between commas')
    .optional(),
});
export type TicketListing = z.output<typeof ticketListing>;

/** With names in English, for a client that has no texts of its own. */
const namedLeg = ticketLeg.extend({
  MarketName: z.string(),
  SportTypeName: z.string(),
  Odd: z.object({ ...oddFields, TitleSuffix: z.string() }),
});
const namedTicket = ticket.extend({ Selections: z.array(namedLeg) }).meta({ id: 'NamedTicket' });
export type NamedTicket = z.output<typeof namedTicket>;

const ticketList = (summary: string) =>
  ({
    summary,
    access: 'signed-in',
    input: ticketListing,
    output: pageInfo.extend({ Items: z.array(namedTicket) }),
  }) as const;

const totals = z.object({
  Staked: amount,
  Returned: amount,
  Net: amount.describe('Returned less staked.'),
  Currency: currency,
  Points: z
    .array(z.object({ Date: z.iso.datetime(), Net: amount }))
    .describe("The net so far, at even steps from the period's first entry to its last."),
});
export type Totals = z.output<typeof totals>;

export const historyRoutes = {
  'GET /api/profile/history/account': {
    summary: 'Every change to the cash balance, latest first.',
    access: 'signed-in',
    input: listing.extend({ type: z.enum(ENTRY_TYPES).optional() }),
    output: entries,
  },
  'GET /api/profile/history/transactions': {
    summary: 'Deposits, withdrawals and transfers, latest first.',
    access: 'signed-in',
    input: listing.extend({
      type: z.enum(['deposit', 'withdrawal', 'transfer']).optional(),
      status: z.enum(['pending', 'completed', 'rejected', 'canceled', 'refund']).optional(),
    }),
    output: pageInfo.extend({ Items: z.array(payment) }),
  },
  'GET /api/profile/history/unclearedbets': ticketList('Open tickets.'),
  'GET /api/profile/history/clearedbets': ticketList('Settled tickets that were accepted.'),
  'GET /api/profile/history/declinedbets': ticketList('Declined tickets.'),
  'GET /api/profile/history/placement': ticketList('Every ticket placed.'),
  'GET /api/profile/casinohistory/getcasinohistory': {
    ...gameList('Casino stakes and wins.'),
    input: listing.extend({ type: z.enum(['casino', 'live-casino']).optional() }),
  },
  'GET /api/profile/history/rounds': {
    summary: 'Real rounds of casino, lotto and virtual games, latest first.',
    access: 'signed-in',
    input: roundListing,
    output: pageInfo.extend({ Items: z.array(round) }),
  },
  'GET /api/profile/history/lotto': gameList('Lotto stakes and wins.'),
  'GET /api/profile/history/crazybillions': gameList('CrazyBillions stakes and wins.'),
  'GET /api/profile/history/virtualsport': gameList('Virtual sport stakes and wins.'),
  'GET /api/profile/history/sportjackpot': gameList('Sport jackpot stakes and wins.'),
  'GET /api/profile/history/totals': {
    summary:
      'What the player staked and got back in a period, on the products named between commas or on all.',
    access: 'signed-in',
    input: period.extend({
      products: z
        .string()
        .transform((text) => text.split(','))
        .pipe(z.array(z.enum(PRODUCTS)))
        .optional(),
    }),
    output: totals,
  },
} as const satisfies Routes;
