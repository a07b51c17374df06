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
  /** Of several lines, the id of the source's main one, or else of the most evenly priced. */
  readonly mainId: number | undefined;
  readonly markets: readonly [MarketView, ...MarketView[]];
}

const SHORT_LADDER = 5;
const NAMED_PERIODS: readonly Period[] = [
  'match',
  'regular-time',
  'first-half',
  'second-half',
  'first-five-innings',
];

/** The lines of one total or handicap share a card, in rising order. Any other market has its own. */
export function groupMarkets(
  match: Teams & Pick<Match, 'SportType'>,
  markets: readonly MarketView[],
  evenLineIds: readonly number[] = [],
): MarketGroup[] {
  const groups = new Map<string, [MarketView, ...MarketView[]]>();

  for (const market of markets) {
    const key = familyKey(market) + (isThreeWayHandicap(market) ? '/3-way' : '');
    const group = groups.get(key);

    if (group) group.push(market);
    else groups.set(key, [market]);
  }

  const lineOf = (market: MarketView): number => market.MarketSpecifications.Line ?? 0;
  const timesNamed = new Map<string, number>();

  return [...groups].map(([key, lines]) => {
    const plainName = marketName(match, lines[0]);
    const name = isThreeWayHandicap(lines[0]) ? t('markets.threeWay', { name: plainName }) : plainName;
    const number = (timesNamed.get(name) ?? 0) + 1;
    timesNamed.set(name, number);
    const main =
      lines.find((line) => line.MarketSpecifications.IsMainLine) ??
      lines.find(({ ID }) => evenLineIds.includes(ID));

    return {
      key,
      name: number === 1 ? name : t('market.numbered', { name, number }),
      category: presentationOf(lines[0]).category,
      period: lines[0].MarketSpecifications.Period,
      mainId: lines.length > 1 ? main?.ID : undefined,
      markets: lines.sort((left, right) => lineOf(left) - lineOf(right)),
    };
  });
}

function isThreeWayHandicap(market: MarketView): boolean {
  return (
    presentationOf(market).layout === 'handicap' && market.odds.some(({ Outcome }) => Outcome === 'draw')
  );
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

/** The whole match first, and then its parts in the order of play. */
export function inOrderOfPlay(given: readonly Period[]): Period[] {
  const periods = new Set(given);
  const numbered = [...periods].filter((period) => !NAMED_PERIODS.includes(period));

  return [
    ...NAMED_PERIODS.filter((period) => periods.has(period)),
    ...numbered.sort((left, right) => left.localeCompare(right, 'en', { numeric: true })),
  ];
}
