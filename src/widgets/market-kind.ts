import { translateOr } from '#client/i18n.ts';
import type { MarketDefinition, OddDefinition } from '#contract/market.ts';
import type { SportType } from '#contract/sport-type.ts';
import { type MainKind, mainKindOf } from '#feed/market-lines.ts';

/** As the sport's bettors say it: 1X2, HDP and O/U, or Money Line and Spread. */
export function columnHeading({ Alias }: SportType, kind: MainKind): string {
  return translateOr(`column.${kind}.${Alias}`, translateOr(`column.${kind}.other`, kind));
}

/** A market as the worker gives it, or as the results do. */
export type MarketWithOdds = MarketDefinition &
  ({ readonly odds: readonly OddDefinition[] } | { readonly Odds: readonly OddDefinition[] });

export function isThreeWayHandicap(market: MarketWithOdds): boolean {
  const odds = 'odds' in market ? market.odds : market.Odds;

  return mainKindOf(market) === 'handicap' && odds.some(({ Outcome }) => Outcome === 'draw');
}

/** The same for all lines of one total or handicap, and otherwise the market's own. */
export function familyKey(market: MarketWithOdds): string {
  const { Type, Period, Competitor, Line } = market.MarketSpecifications;
  if (Line === undefined) return String(market.ID);

  return [Type, Period, Competitor].join('/') + (isThreeWayHandicap(market) ? '/3-way' : '');
}
