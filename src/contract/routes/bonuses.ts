import { z } from 'zod';
import { BONUS_KINDS, BonusStatus } from '#contract/bonuses.ts';
import { PRODUCTS } from '#contract/history.ts';
import { bonusEnd, bonusTerms } from '#contract/schemas/bonuses.ts';
import { codes } from '#contract/schemas/schema-of.ts';
import { amount, id, nothing, price, type Routes } from './route.ts';

const moment = z.iso.datetime({ offset: true });
/** The database takes neither a NUL nor half a surrogate pair. */
const isPlain = (text: string): boolean => !/[\p{Cc}\p{Cs}]/u.test(text);

/** What an operator writes to make a code. Amounts are in EUR, and other currencies get round equivalents. */
export const bonusCodeInput = z.strictObject({
  Code: z
    .string()
    .trim()
    .toUpperCase()
    .regex(/^[A-Z0-9][A-Z0-9_-]{2,31}$/, 'expected 3 to 32 letters, digits, hyphens or underscores'),
  Kind: z.enum(BONUS_KINDS),
  Amount: amount.describe(
    'The bonus money, the most that a match gives, the free bet, or the stake of each free spin.',
  ),
  Percent: z.int().min(1).max(500).default(100).describe('For a match.'),
  Spins: z.int().min(1).max(500).default(10).describe('For free spins.'),
  Game: z
    .string()
    .min(1)
    .max(128)
    .refine(isPlain, 'expected plain text')
    .optional()
    .describe("The identifier of the spins' game; by default the house slot."),
  MinDeposit: amount
    .optional()
    .describe('With it, the bonus is earned by a deposit. A match always is, by default from 10 EUR.'),
  IsFirstDepositOnly: z.boolean().default(false),
  WageringMultiple: z.int().min(1).max(100).default(5),
  Contribution: z.partialRecord(z.enum(PRODUCTS), z.int().min(0).max(100)).optional(),
  MinPrice: price.default('1.50'),
  ValidDays: z.int().min(1).max(365).default(30),
  MaxUses: z
    .int()
    .min(1)
    .max(1_000_000_000)
    .optional()
    .describe('Over all players. Each may use a code once.'),
  StartsAt: moment.optional(),
  EndsAt: moment.optional(),
  Assignee: z
    .string()
    .trim()
    .min(1)
    .max(254)
    .refine(isPlain, 'expected plain text')
    .optional()
    .describe('The user name or email of the only player who may use it.'),
  IsListed: z.boolean().default(false).describe('Shown to everybody on the promotions page.'),
});
export type BonusCodeInput = z.output<typeof bonusCodeInput>;

/** A code as staff see it. */
export const bonusCode = z
  .object({
    Code: z.string(),
    Terms: bonusTerms,
    Uses: z.int(),
    MaxUses: z.int().nullable(),
    StartsAt: moment.nullable(),
    EndsAt: moment.nullable(),
    Assignee: z.string().nullable(),
    IsListed: z.boolean(),
    CanEnd: z.boolean().describe("It has not ended, and is not one of the configuration's offers."),
    CreatedAt: moment,
  })
  .meta({ id: 'BonusCode' });
export type BonusCode = z.output<typeof bonusCode>;

const offer = bonusCode.pick({ Code: true, Terms: true, EndsAt: true }).extend({
  State: z
    .enum(['open', 'appended', 'taken', 'not-eligible'])
    .describe("`appended` waits for the player's deposit. For a visitor, every offer is `open`."),
});
export type Offer = z.output<typeof offer>;

const bonus = z
  .object({
    Id: id,
    Code: z.string().nullable().describe('Null for a prize or a gift.'),
    Status: codes('BonusStatus', BonusStatus),
    Terms: bonusTerms,
    Amount: amount.nullable().describe('What was granted. Null while the bonus awaits its deposit.'),
    Balance: amount
      .nullable()
      .describe('The bonus money that it holds; once it is over, what it released or forfeited.'),
    Wagering: z.object({ Done: amount, Required: amount }).nullable(),
    SpinsLeft: z.int().nullable(),
    End: bonusEnd.nullable(),
    CreatedAt: moment,
    ExpiresAt: moment.nullable(),
    EndedAt: moment.nullable(),
  })
  .meta({ id: 'Bonus' });
export type Bonus = z.output<typeof bonus>;

const forfeit = z.object({
  Amount: amount.describe('The sum of the other three, which a withdrawal must name as its `Forfeit`.'),
  Balance: amount,
  InPlay: amount.describe('Bonus money in open bets and rounds, whose share of their returns would be lost.'),
  Queued: amount.describe('Bonus money that awaits its turn.'),
});
export type Forfeit = z.output<typeof forfeit>;

const offers = { input: nothing, output: z.object({ Offers: z.array(offer) }) } as const;
const bonuses = {
  access: 'signed-in',
  input: nothing,
  output: z.object({ Bonuses: z.array(bonus) }),
} as const;
const byCode = {
  access: 'signed-in',
  input: z.object({ BonusCode: z.string().max(256) }),
  output: bonus,
} as const;

export const bonusRoutes = {
  'GET /api/bonus/general': {
    summary: "The offers on the promotions page, in the player's currency.",
    access: 'anyone',
    ...offers,
  },
  'GET /api/bonus/personal': { summary: 'The offers for this player alone.', access: 'signed-in', ...offers },
  'GET /api/bonus/list': { summary: "The player's bonuses of money, open ones first.", ...bonuses },
  'GET /api/bonus/freeSpins': { summary: "The player's free spins, open ones first.", ...bonuses },
  'GET /api/bonus/freeBetsAppended': { summary: 'The free bets that await a deposit.', ...bonuses },
  'GET /api/bonus/freeBetsActive': {
    summary: 'The free bets that can be placed, with their terms.',
    ...bonuses,
  },
  'GET /api/bonus/freeBetsHistory': { summary: 'The free bets that were used or are lost.', ...bonuses },
  'GET /api/bonus/appended': {
    summary: 'The bonuses of any kind that await a deposit, oldest first.',
    ...bonuses,
  },
  'POST /api/bonus/claim': { summary: 'Grants the bonus of a code that takes no deposit.', ...byCode },
  'POST /api/bonus/append': { summary: "Chooses a code's bonus for the player's next deposit.", ...byCode },
  'POST /api/bonus/cancel': {
    summary: 'Gives up a bonus. One that still awaits its deposit can be chosen again.',
    access: 'signed-in',
    input: z.object({ Id: id }),
    output: nothing,
  },
  'GET /api/bonus/forfeit': {
    summary: 'The bonus money that a withdrawal would forfeit.',
    access: 'signed-in',
    input: nothing,
    output: forfeit,
  },
} as const satisfies Routes;
