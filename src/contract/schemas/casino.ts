import { z } from 'zod';
import {
  CASINO_CATEGORIES,
  CASINO_PRODUCTS,
  type CasinoGame,
  type HouseJackpot,
  type Jackpot,
  type JackpotWin,
} from '#contract/casino.ts';
import { INTEGRATION_KEYS } from '#contract/casino-integrations.ts';
import { currency } from './common.ts';
import { schemaOf } from './schema-of.ts';

export const integrationKey = z.enum(INTEGRATION_KEYS).meta({ id: 'Integration' });

export const casinoGame = schemaOf<CasinoGame>('CasinoGame')(
  z.object({
    identifier: z.string().describe('Unique within its provider, and safe in an address.'),
    name: z.string().describe("The provider's own short name, which some launch calls repeat."),
    title: z.string(),
    provider: z.string().describe('The maker. An aggregator lists the games of several.'),
    categories: z.array(z.enum(CASINO_CATEGORIES)),
    product: z.enum(CASINO_PRODUCTS),
    isLive: z.boolean(),
    hasDemo: z.boolean(),
    returnPercent: z.string().nullable().describe('Such as "97.30".'),
    imageUrl: z.string().nullable(),
    closedCountries: z.array(z.string()),
    closedCurrencies: z.array(currency),
    integration: integrationKey.describe('Whose calls list and launch it.'),
    isSandbox: z.boolean().describe("A house game that stands in for the provider's."),
  }),
);

const pot = { Name: z.string(), Amount: z.string(), Currency: currency };
const commitment = z.string().describe('The SHA-256 of the `Proof` that the win publishes.');

export const jackpot = schemaOf<Jackpot>('Jackpot')(z.object({ Id: z.string(), ...pot }));

export const houseJackpot = schemaOf<HouseJackpot>('HouseJackpot')(
  z.object({ Id: z.string(), ...pot, MustDropBy: z.string(), Commitment: commitment }),
);

export const jackpotWin = schemaOf<JackpotWin>('JackpotWin')(
  z.object({
    Id: z.int(),
    JackpotId: z.string(),
    ...pot,
    UserName: z.string().describe('Masked.'),
    GameTitle: z.string(),
    Date: z.string(),
    Commitment: commitment,
    Proof: z.string().describe('The amount at which it was due, a colon, and a salt.'),
  }),
);
