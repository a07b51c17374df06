import type { OddDefinition } from '#contract/market.ts';

const COLUMNS = ['home', 'over', 'yes', 'draw', 'neither', 'away', 'under', 'no'];

/** Home, draw, away and over, under, in whatever order a source lists them. Longer markets keep the source's. */
export function inColumnOrder(odds: readonly OddDefinition[]): readonly OddDefinition[] {
  const column = (odd: OddDefinition): number => COLUMNS.indexOf(odd.Outcome ?? '');

  return odds.length > 3 ? odds : odds.toSorted((left, right) => column(left) - column(right));
}
