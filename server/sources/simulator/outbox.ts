import type { SourceUpdate } from '#server/sources/source.ts';

/** One step's updates. */
export interface Outbox {
  readonly updates: SourceUpdate[];
  /** How many prices they change, not counting a new market's first ones. */
  priceChanges: number;
}
