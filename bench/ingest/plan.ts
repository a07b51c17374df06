import type { BookKind } from '#contract/channels.ts';

export type Contender = 'decode-only' | 'worker';

export type OddAddress = readonly [matchId: number, book: BookKind, oddId: number];

/** What the page is told about the run. */
export interface Plan {
  readonly workerScript: string;
  readonly rounds: number;
  readonly matchIds: readonly number[];
  readonly changes: number;
  /** One price of each channel, to tell when all are live. */
  readonly probes: readonly OddAddress[];
  /** The prices that a page would have on its screen. The flood ends by suspending the first. */
  readonly shown: readonly OddAddress[];
  /** What a sample of prices must be once the flood is folded. */
  readonly expected: readonly (readonly [OddAddress, price: number])[];
}

export type Report = { readonly durationsMs: Record<Contender, number[]> } | { readonly error: string };
