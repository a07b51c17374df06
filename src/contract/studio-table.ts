// What everybody at a shared table may see. A table's board has the name of its game.

import type { Currency } from '#core/money.ts';

export const TABLE_PHASES = ['betting', 'playing', 'result'] as const;
export type TablePhase = (typeof TABLE_PHASES)[number];

export interface TableStake {
  readonly Stake: string;
  readonly Currency: Currency;
  readonly IsDemo: boolean;
}

export interface TablePlayer extends TableStake {
  readonly Place: number;
  /** Masked. */
  readonly Name: string;
  /** Rocket's multiplier, in hundredths. */
  readonly CashedAt: number | null;
  readonly Payout: string | null;
}

export interface TableBoard<Result = unknown, Preview = Result> {
  readonly Round: number;
  readonly SeedHash: string;
  readonly Phase: TablePhase;
  /** Of this phase, by the server's clock. */
  readonly StartedAtMs: number;
  /** Null during a flight, whose end is secret. */
  readonly EndsAtMs: number | null;
  /** A table that is running has replaced this state by then. */
  readonly FreshUntilMs: number;
  /** What the table shows from the close on. */
  readonly Preview: Preview | null;
  /** Null until the `result` phase. */
  readonly Result: Result | null;
  readonly PlayerCount: number;
  /** One for each currency, with demo stakes apart. */
  readonly Totals: readonly TableStake[];
  /** The first to bet, with real players before demo ones. */
  readonly Players: readonly TablePlayer[];
  /** Newest first. */
  readonly Recent: readonly { readonly Round: number; readonly Result: Result }[];
}

/** A finished round, with what it takes to draw it again. */
export interface PastTableRound {
  readonly Round: number;
  readonly SeedHash: string;
  readonly ServerSeed: string;
  readonly ClientSeed: string;
  readonly Result: unknown;
}
