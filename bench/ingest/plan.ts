import type { BookKind } from '#contract/channels.ts';

export type Contender = 'socket' | 'decode-only' | 'pitchside' | 'baseline';

export type OddAddress = readonly [matchId: number, book: BookKind, oddId: number];

/** The flood ends by giving the first shown price this value. */
export const LAST_PRICE = 987_650;

/** What the page is told about a run. */
export interface Plan {
  readonly workerScript: string;
  readonly changes: number;
  /** One price of each channel, to tell when all are live. */
  readonly probes: readonly OddAddress[];
  /** The prices that a page would have on its screen. */
  readonly shown: readonly OddAddress[];
  /** What a sample of prices must be once the flood is folded. */
  readonly expected: readonly (readonly [OddAddress, price: number])[];
}

/** One contender in the page, as the harness drives it. */
export interface Run {
  /** Resolves when every price is subscribed and live. */
  prepare(): Promise<void>;
  /** Resolves when the flood's last message has reached the page. */
  finish(): Promise<void>;
  /** Throws if the flood left a wrong result. */
  check(): Promise<void>;
}

export interface IngestPage {
  createRun(contender: Contender, plan: Plan): Run;
  run: Run;
}
