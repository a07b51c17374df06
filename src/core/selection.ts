import type { LineMarket } from './grading.ts';

export interface SelectionLine {
  readonly market: LineMarket;
  /** The backed side's handicap, or the total. */
  readonly value: number;
  readonly isMain: boolean;
}

/** What the rules need to know about an outcome, as plain data. */
export interface Selection {
  readonly oddId: number;
  readonly marketId: number;
  readonly matchId: number;
  readonly tournamentId: number;
  readonly isOutright: boolean;
  readonly isLive: boolean;
  /** The sport's alias. */
  readonly sport: string;
  /** For spreads and totals. */
  readonly line?: SelectionLine | undefined;
}

export function areIncompatible(one: Selection, other: Selection): boolean {
  if (one.matchId === other.matchId || one.marketId === other.marketId) return true;

  return (one.isOutright || other.isOutright) && one.tournamentId === other.tournamentId;
}

/** The odd ids of each pair that cannot be in one bet. */
export function clashingPairs(selections: readonly Selection[]): [number, number][] {
  return selections.flatMap((one, index) =>
    selections
      .slice(index + 1)
      .filter((other) => areIncompatible(one, other))
      .map((other): [number, number] => [one.oddId, other.oddId]),
  );
}
