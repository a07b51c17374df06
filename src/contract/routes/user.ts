import { z } from 'zod';
import { country, currency, playBreak } from '#contract/schemas/common.ts';
import { OddsChangePolicy } from '#core/odds-change.ts';
import { amount, id, nothing, type Routes } from './route.ts';

export const balance = z
  .object({
    Balance: amount.describe('Cash, which can be withdrawn.'),
    TotalBalance: amount.describe('Cash and bonus money, which can be staked.'),
    Currency: currency,
    Version: z.int().describe('Rises with each change, so that a late answer never replaces a newer one.'),
  })
  .meta({ id: 'Balance' });
export type Balance = z.output<typeof balance>;

export const user = z
  .object({
    ID: id,
    UserName: z.string(),
    UserType: z.int(),
    IsStaff: z.boolean(),
    Balance: amount,
    Balances: balance.pick({ Balance: true, TotalBalance: true }),
    Currency: currency,
    CurrencySystemAbbreviature: z.string(),
    Country: country
      .nullable()
      .describe('Null on an account from before registration, until the player chooses.'),
    OddsChangePolicy: z.enum(OddsChangePolicy),
    favoriteTournamentIds: z.array(id).readonly(),
    UsageArrangements: z.object({ PaymentTermsAccepted: z.boolean() }),
    btag: z.string().nullable().describe("The affiliate's tag that the player registered with."),
    Break: playBreak.nullable(),
    IsLocked: z.boolean().optional().describe('By staff or an agent: no bets, games or deposits.'),
    RealityCheckMinutes: z.int().nullable(),
    HubKey: z.string().describe("Opens this session's user channel on the hub, and nothing else."),
  })
  .meta({ id: 'User' });
export type User = z.output<typeof user>;

export const userRoutes = {
  'POST /api/auth/login': {
    summary: 'Signs in by user name or email, and sets the session cookie.',
    access: 'anyone',
    input: z.object({
      UserName: z
        .string()
        .max(254)
        .regex(/^[^\0]*$/, 'expected plain text'),
      Password: z.string().max(256),
    }),
    output: user,
  },
  'POST /api/auth/logout': {
    summary: 'Ends the session.',
    access: 'anyone',
    input: nothing,
    output: nothing,
  },
  'GET /api/user/current': {
    summary: 'The signed-in user, or null for a visitor.',
    access: 'anyone',
    input: nothing,
    output: z.object({ User: user.nullable() }),
  },
  'GET /api/user/balance': {
    summary: "The player's balance.",
    access: 'signed-in',
    input: nothing,
    output: balance,
  },
} as const satisfies Routes;
