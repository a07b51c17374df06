import { t } from '#client/i18n.ts';
import type { Match } from '#contract/match.ts';
import type { SettledMarket } from '#contract/routes/results.ts';
import { familyKey } from '#widgets/market-kind.ts';
import { marketName } from '#widgets/names.ts';

interface MarketFamily {
  readonly key: string;
  readonly name: string;
  readonly lines: SettledMarket[];
}

/** The lines of one total or handicap go together, in rising order. Families of one name are numbered. */
export function familiesOf(match: Match, markets: readonly SettledMarket[]): MarketFamily[] {
  const families = new Map<string, MarketFamily>();
  const timesNamed = new Map<string, number>();

  function newFamily(key: string, name: string): MarketFamily {
    const number = (timesNamed.get(name) ?? 0) + 1;
    timesNamed.set(name, number);

    return { key, name: number === 1 ? name : t('market.numbered', { name, number }), lines: [] };
  }

  for (const market of markets) {
    const key = familyKey(market);
    const family = families.get(key) ?? newFamily(key, marketName(match, market));
    family.lines.push(market);
    families.set(key, family);
  }

  for (const { lines } of families.values()) lines.sort((left, right) => lineOf(left) - lineOf(right));
  return [...families.values()];
}

function lineOf(market: SettledMarket): number {
  return market.MarketSpecifications.Line ?? 0;
}
