import { translateOr } from '#client/i18n.ts';
import { type MarketDefinition, type OddDefinition, MarketType as Type } from '#contract/market.ts';
import type { SportType } from '#contract/sport-type.ts';

/** The three kinds of market that have a column in lists. */
export const MAIN_KINDS = ['winner', 'handicap', 'total'] as const;
export type MainKind = (typeof MAIN_KINDS)[number];

const TYPES: Record<MainKind, readonly Type[]> = {
  winner: [Type.WINNER_2_WAY, Type.WINNER_3_WAY],
  handicap: [
    Type.ASIAN_HANDICAP,
    Type.HANDICAP,
    Type.GAME_HANDICAP,
    Type.POINT_HANDICAP,
    Type.MAP_HANDICAP,
    Type.ROUND_HANDICAP,
    Type.KILL_HANDICAP,
  ],
  total: [
    Type.TOTAL,
    Type.TOTAL_GAMES,
    Type.TOTAL_POINTS,
    Type.TOTAL_MAPS,
    Type.TOTAL_ROUNDS,
    Type.TOTAL_KILLS,
    Type.TOTAL_CORNERS,
    Type.TOTAL_CARDS,
  ],
};

export function mainKindOf({ MarketSpecifications }: MarketDefinition): MainKind | undefined {
  return MAIN_KINDS.find((kind) => TYPES[kind].includes(MarketSpecifications.Type));
}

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
