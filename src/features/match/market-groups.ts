import { t } from '#client/i18n.ts';
import type { Period } from '#contract/market.ts';
import type { Match } from '#contract/match.ts';
import type { MarketView } from '#contract/worker.ts';
import { familyKey } from '#widgets/market-kind.ts';
import { marketName, type Teams } from '#widgets/names.ts';
import { type Category, presentationOf } from './market-types.ts';

export interface MarketGroup {
  readonly key: string;
  readonly name: string;
  readonly category: Category;
  readonly period: Period;
  readonly markets: readonly [MarketView, ...MarketView[]];
}

const SHORT_LADDER = 5;
const NAMED_PERIODS: readonly Period[] = ['match', 'regular-time', 'first-half', 'second-half', 'first-five-innings'];

/** The lines of one total or handicap share a card, in rising order. Any other market has its own. */
export function groupMarkets(match: Teams & Pick<Match, 'SportType'>, markets: readonly MarketView[]): MarketGroup[] {
  const groups = new Map<string, [MarketView, ...MarketView[]]>();

  for (const market of markets) {
    const group = groups.get(familyKey(market));

    if (group) group.push(market);
    else groups.set(familyKey(market), [market]);
  }

  const lineOf = (market: MarketView): number => market.MarketSpecifications.Line ?? 0;
  const timesNamed = new Map<string, number>();

  return [...groups].map(([key, lines]) => {
    const name = marketName(match, lines[0]);
    const number = (timesNamed.get(name) ?? 0) + 1;
    timesNamed.set(name, number);

    return {
      key,
      name: number === 1 ? name : t('market.numbered', { name, number }),
      category: presentationOf(lines[0]).category,
      period: lines[0].MarketSpecifications.Period,
      markets: lines.sort((left, right) => lineOf(left) - lineOf(right)),
    };
  });
}

export function isDone({ Status, isSettled }: MarketView): boolean {
  return isSettled || Status === 'closed';
}

/** The lines around the main one. Hiding a single line would save no room, and without a main line none can be spared. */
export function cutLadder(lines: readonly MarketView[]): readonly MarketView[] {
  const main = lines.findIndex((line) => line.MarketSpecifications.IsMainLine);
  if (main < 0 || lines.length <= SHORT_LADDER + 1) return lines;

  const start = Math.min(Math.max(0, main - Math.floor(SHORT_LADDER / 2)), lines.length - SHORT_LADDER);
  return lines.slice(start, start + SHORT_LADDER);
}

/** The whole match first, and then its parts in the order of play. */
export function periodsOf(groups: readonly MarketGroup[]): Period[] {
  const periods = new Set(groups.map(({ period }) => period));
  const numbered = [...periods].filter((period) => !NAMED_PERIODS.includes(period));

  return [
    ...NAMED_PERIODS.filter((period) => periods.has(period)),
    ...numbered.sort((left, right) => left.localeCompare(right, 'en', { numeric: true })),
  ];
}
