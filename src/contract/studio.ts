// What the house games' frame and their server say to each other. The site itself uses none of it.

import { z } from 'zod';
import { pastTableRound, studioRound, studioSeat } from '#contract/schemas/studio.ts';
import type { Currency } from '#core/money.ts';
import { amount, requestId } from './routes/route.ts';
import { CLIENT_SEED } from './studio-launch.ts';

const MAX_SPOTS = 200;

export interface StudioRound<View = unknown> {
  readonly Id: string;
  readonly StartedAt: string;
  /** `paying` is over, but the wallet has not yet acknowledged its payout. */
  readonly Status: 'open' | 'paying' | 'done';
  readonly Bets: Readonly<Record<string, string>>;
  readonly Moves: readonly string[];
  /** The bets, and what the moves cost. */
  readonly Stake: string;
  readonly IsFreeSpin: boolean;
  readonly View: View;
  /** The moves on offer, each with its cost. */
  readonly Choices: Readonly<Record<string, string>>;
  readonly Payout: string | null;
  /** What was paid in its place, if it was over `MaxWin` or the operator had refunded the round. */
  readonly CappedAt: string | null;
  readonly SeedHash: string;
  readonly ClientSeed: string;
  /** Null until the round is over. */
  readonly ServerSeed: string | null;
}

export interface StudioSeat {
  readonly Game: string;
  readonly Title: string;
  readonly Currency: Currency;
  readonly IsDemo: boolean;
  readonly Balance: string;
  readonly MaxWin: string;
  readonly FreeSpins: { readonly Left: number; readonly Stake: string } | null;
  /** The server's commitment for the next round. */
  readonly NextSeedHash: string;
  /** The open round if there is one, else the last. */
  readonly Round: StudioRound | null;
}

/** Every call is a POST that names its session, since the frame has no cookie. */
export interface StudioRoute {
  readonly summary: string;
  readonly input: z.ZodType<{ Token: string }>;
  readonly output: z.ZodType;
}

export const inSession = z.object({ Token: z.string().min(1).max(200) });
export const command = inSession.extend({ RequestId: requestId });

export const spotStakes = z
  .record(z.string().max(80), amount)
  .refine((bets) => Object.keys(bets).length <= MAX_SPOTS, `expected ${MAX_SPOTS} spots at most`);

export const clientSeed = z.string().regex(CLIENT_SEED, 'expected 1 to 64 characters, with no control codes');

export const STUDIO_ROUTES = {
  open: {
    summary: "The session's game, balance and latest round.",
    input: inSession,
    output: studioSeat,
  },
  bet: {
    summary: 'Starts a round, or bets at a shared table, once for each RequestId.',
    input: command.extend({
      Bets: spotStakes,
      SeedHash: z.string().max(64),
      ClientSeed: clientSeed,
      IsFreeSpin: z.boolean().default(false),
    }),
    output: studioSeat,
  },
  move: {
    summary: 'Makes a move in the open round, once for each RequestId.',
    input: command.extend({
      RoundId: z.guid(),
      Step: z
        .int()
        .min(0)
        .describe('How many moves the player has seen made, so that a stale screen cannot move.'),
      Move: z.string().max(80),
    }),
    output: studioSeat,
  },
  history: {
    summary: "The player's rounds of this game, latest first.",
    input: inSession.extend({ Before: z.guid().optional() }),
    output: z.object({ Rounds: z.array(studioRound).readonly(), HasMore: z.boolean() }),
  },
  tableHistory: {
    summary: "A shared table's past rounds, with their seeds.",
    input: inSession,
    output: z.object({ Rounds: z.array(pastTableRound).readonly() }),
  },
} as const satisfies Record<string, StudioRoute>;

export type StudioCall = keyof typeof STUDIO_ROUTES;
export type StudioInput<Call extends StudioCall> = z.input<(typeof STUDIO_ROUTES)[Call]['input']>;
export type StudioOutput<Call extends StudioCall> = z.output<(typeof STUDIO_ROUTES)[Call]['output']>;
