import { t } from '#client/i18n.ts';
import type { Period } from '#contract/market.ts';
import type { Match } from '#contract/match.ts';
import { familyKey, isThreeWayHandicap, type MarketWithOdds } from './market-kind.ts';
import { marketName, type Teams } from './names.ts';

const NAMED_PERIODS: readonly Period[] = [
  'match',
  'regular-time',
  'first-half',
  'second-half',
  'first-five-innings',
];

interface MarketFamily<Market> {
  readonly key: string;
  readonly name: string;
  readonly lines: [Market, ...Market[]];
}

/** The lines of one total or handicap go together, in rising order. Families of one name are numbered. */
export function familiesOf<Market extends MarketWithOdds>(
  match: Teams & Pick<Match, 'SportType'>,
  markets: readonly Market[],
): MarketFamily<Market>[] {
  const families = new Map<string, MarketFamily<Market>>();
  const timesNamed = new Map<string, number>();

  function nameOf(market: Market): string {
    const plain = marketName(match, market);
    const name = isThreeWayHandicap(market) ? t('market.threeWay', { name: plain }) : plain;
    const number = (timesNamed.get(name) ?? 0) + 1;
    timesNamed.set(name, number);

    return number === 1 ? name : t('market.numbered', { name, number });
  }

  for (const market of markets) {
    const key = familyKey(market);
    const family = families.get(key);

    if (family) family.lines.push(market);
    else families.set(key, { key, name: nameOf(market), lines: [market] });
  }

  const lineOf = (market: Market): number => market.MarketSpecifications.Line ?? 0;
  for (const { lines } of families.values()) lines.sort((left, right) => lineOf(left) - lineOf(right));
  return [...families.values()];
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
