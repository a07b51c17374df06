import { z } from 'zod';
import type { StudioRound, StudioSeat } from '#contract/studio.ts';
import { type PastTableRound, TABLE_PHASES, type TableBoard } from '#contract/studio-table.ts';
import { currency } from './common.ts';
import { schemaOf } from './schema-of.ts';

const amounts = z.record(z.string(), z.string());
const byGame = z.unknown().describe('Its shape depends on the game.');

export const studioRound = schemaOf<StudioRound>('StudioRound')(
  z.object({
    Id: z.string(),
    StartedAt: z.string(),
    Status: z.enum(['open', 'paying', 'done']),
    Bets: amounts,
    Moves: z.array(z.string()),
    Stake: z.string(),
    IsFreeSpin: z.boolean(),
    View: byGame,
    Choices: amounts.describe('The moves on offer, each with its cost.'),
    Payout: z.string().nullable(),
    CappedAt: z.string().nullable(),
    SeedHash: z.string(),
    ClientSeed: z.string(),
    ServerSeed: z.string().nullable().describe('Null until the round is over.'),
  }),
);

export const studioSeat = schemaOf<StudioSeat>('StudioSeat')(
  z.object({
    Game: z.string(),
    Title: z.string(),
    Currency: currency,
    IsDemo: z.boolean(),
    Balance: z.string(),
    MaxWin: z.string(),
    FreeSpins: z.object({ Left: z.int(), Stake: z.string() }).nullable(),
    NextSeedHash: z.string().describe("The server's commitment for the next round."),
    Round: studioRound.nullable().describe('The open round if there is one, else the last.'),
  }),
);

export const pastTableRound = schemaOf<PastTableRound>('PastTableRound')(
  z.object({
    Round: z.int(),
    SeedHash: z.string(),
    ServerSeed: z.string(),
    ClientSeed: z.string(),
    Result: byGame,
  }),
);

const stake = { Stake: z.string(), Currency: currency, IsDemo: z.boolean() };

export const tableBoard = schemaOf<TableBoard>('TableBoard')(
  z.object({
    Round: z.int(),
    SeedHash: z.string(),
    Phase: z.enum(TABLE_PHASES),
    StartedAtMs: z.number(),
    EndsAtMs: z.number().nullable().describe('Null during a flight, whose end is secret.'),
    FreshUntilMs: z.number().describe('A table that is running has replaced this state by then.'),
    Preview: byGame,
    Result: byGame,
    PlayerCount: z.int(),
    Totals: z.array(z.object(stake)),
    Players: z.array(
      z.object({
        ...stake,
        Place: z.int(),
        Name: z.string(),
        CashedAt: z.number().nullable(),
        Payout: z.string().nullable(),
      }),
    ),
    Recent: z.array(z.object({ Round: z.int(), Result: byGame })),
  }),
);
