import { z } from 'zod';
import { BONUS_KINDS, type BonusEnd, type BonusTerms } from '#contract/bonuses.ts';
import { PRODUCTS } from '#contract/history.ts';
import { currency } from './common.ts';
import { schemaOf } from './schema-of.ts';

export const bonusEnd = schemaOf<BonusEnd>()(
  z.enum(['released', 'used', 'cancelled', 'expired', 'withdrawal', 'break']),
);

export const bonusTerms = schemaOf<BonusTerms>('BonusTerms')(
  z.object({
    Kind: z.enum(BONUS_KINDS),
    Currency: currency,
    Amount: z
      .string()
      .describe(
        'The bonus money, the most that a match gives, the free bet, or the stake of each free spin.',
      ),
    Percent: z.number().nullable().describe('Of the deposit, for a match.'),
    Spins: z.int().nullable(),
    Game: z.string().nullable().describe('The identifier of the game that the spins play in.'),
    MinDeposit: z.string().nullable().describe('Null if it takes no deposit.'),
    IsFirstDepositOnly: z.boolean(),
    Wagering: z
      .object({
        Multiple: z.number(),
        Contribution: z
          .partialRecord(z.enum(PRODUCTS), z.number())
          .describe('The percentage of a stake that counts.'),
        MinPrice: z.string().describe('A sports bet at a shorter price counts nothing.'),
      })
      .nullable(),
    ValidDays: z.number(),
  }),
);
