import { z } from 'zod';
import type { Country } from '#contract/countries.ts';
import type { Break } from '#contract/safer-gambling.ts';
import type { Currency } from '#core/money.ts';
import { OddsChangePolicy } from '#core/odds-change.ts';
import { amount, id, nothing, type Routes, typed } from './route.ts';

const balance = z.object({
  /** Cash, which can be withdrawn. */
  Balance: amount,
  /** Cash and bonus money, which can be staked. */
  TotalBalance: amount,
  Currency: typed<Currency>(),
  /** Rises with each change, so that a late answer never replaces a newer one. */
  Version: z.int(),
});
export type Balance = z.output<typeof balance>;

export const user = z.object({
  ID: id,
  UserName: z.string(),
  UserType: z.int(),
  IsStaff: z.boolean(),
  Balance: amount,
  Balances: balance.pick({ Balance: true, TotalBalance: true }),
  Currency: typed<Currency>(),
  CurrencySystemAbbreviature: z.string(),
  /** Null on an account from before registration, until the player chooses. */
  Country: typed<Country>().nullable(),
  OddsChangePolicy: z.enum(OddsChangePolicy),
  favoriteTournamentIds: z.array(id).readonly(),
  UsageArrangements: z.object({ PaymentTermsAccepted: z.boolean() }),
  /** The affiliate's tag that the player registered with. */
  btag: z.string().nullable(),
  Break: typed<Break>().nullable(),
  RealityCheckMinutes: z.int().nullable(),
  /** Opens this session's user channel on the hub, and nothing else. */
  HubKey: z.string(),
});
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
