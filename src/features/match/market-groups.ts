import { t } from '#client/i18n.ts';
import type { OddDefinition } from '#contract/market.ts';
import type { Match } from '#contract/match.ts';
import type { MarketView } from '#contract/worker.ts';
import { marketName } from '#widgets/names.ts';

export interface MarketGroup {
  readonly key: string;
  readonly name: string;
  readonly markets: readonly [MarketView, ...MarketView[]];
}

/** The lines of one total or handicap share a card, in rising order. Any other market has its own. */
export function groupMarkets(match: Match, markets: readonly MarketView[]): MarketGroup[] {
  const groups = new Map<string, [MarketView, ...MarketView[]]>();

  for (const market of markets) {
    const { Type, Period, Competitor, Line } = market.MarketSpecifications;
    const key = Line === undefined ? String(market.ID) : [Type, Period, Competitor].join('/');
    const group = groups.get(key);

    if (group) group.push(market);
    else groups.set(key, [market]);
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
      markets: lines.sort((left, right) => lineOf(left) - lineOf(right)),
    };
  });
}

export function columnsFor(odds: readonly OddDefinition[]): 2 | 3 {
  const isPairs = odds.length % 2 === 0 && odds.some((odd) => odd.SpecialBetValue !== null);
  const hasShortNames = odds.every((odd) => odd.Outcome !== null || odd.Title.length <= 16);

  return odds.length === 3 || (odds.length > 4 && hasShortNames && !isPairs) ? 3 : 2;
}
