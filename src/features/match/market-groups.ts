import type { Period } from '#contract/market.ts';
import type { Match } from '#contract/match.ts';
import type { MarketView } from '#contract/worker.ts';
import { familiesOf } from '#widgets/market-families.ts';
import type { Teams } from '#widgets/names.ts';
import { type Category, presentationOf } from './market-types.ts';

export interface MarketGroup {
  readonly key: string;
  readonly name: string;
  readonly category: Category;
  readonly period: Period;
  /** Of several lines, the id of the source's main one, or else of the most evenly priced. */
  readonly mainId: number | undefined;
  readonly markets: readonly [MarketView, ...MarketView[]];
}

const SHORT_LADDER = 5;

/** The lines of one total or handicap share a card, in rising order. Any other market has its own. */
export function groupMarkets(
  match: Teams & Pick<Match, 'SportType'>,
  markets: readonly MarketView[],
  evenLineIds: readonly number[] = [],
): MarketGroup[] {
  return familiesOf(match, markets).map(({ key, name, lines }) => {
    const main =
      lines.find((line) => line.MarketSpecifications.IsMainLine) ??
      lines.find(({ ID }) => evenLineIds.includes(ID));

    return {
      key,
      name,
      category: presentationOf(lines[0]).category,
      period: lines[0].MarketSpecifications.Period,
      mainId: lines.length > 1 ? main?.ID : undefined,
      markets: lines,
    };
  });
}

export function isDone({ Status, isSettled }: MarketView): boolean {
  return isSettled || Status === 'closed';
}

/** The lines around the main one, or around the middle. Hiding a single line would save no room. */
export function cutLadder({ markets: lines, mainId }: MarketGroup): readonly MarketView[] {
  if (lines.length <= SHORT_LADDER + 1 || lines.every(isDone)) return lines;

  const main =
    mainId === undefined ? Math.floor(lines.length / 2) : lines.findIndex(({ ID }) => ID === mainId);
  const start = Math.min(Math.max(0, main - Math.floor(SHORT_LADDER / 2)), lines.length - SHORT_LADDER);
  return lines.slice(start, start + SHORT_LADDER);
}
