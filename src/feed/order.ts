import type { MarketDefinition, Odd } from '#contract/market.ts';
import type { Grouping, Match } from '#contract/match.ts';

/** Listing order: sport, category, tournament, start. Ids break ties, so that the order is total. */
export function compareMatches(left: Match, right: Match): number {
  return (
    left.SportType.Rank - right.SportType.Rank ||
    left.SportType.ID - right.SportType.ID ||
    compareGroupings(left.Category, right.Category) ||
    compareGroupings(left.Tournament, right.Tournament) ||
    compareText(left.DateOfMatch, right.DateOfMatch) ||
    left.ID - right.ID
  );
}

export function compareMarkets(left: MarketDefinition, right: MarketDefinition): number {
  return left.Rank - right.Rank || left.ID - right.ID;
}

/** Favourites first, and those without a price last. */
export function compareByPrice(left: Odd, right: Odd): number {
  return Number(!left.Value) - Number(!right.Value) || left.Value - right.Value;
}

function compareGroupings(left: Grouping, right: Grouping): number {
  return left.Rank - right.Rank || compareText(left.Alias, right.Alias) || left.ID - right.ID;
}

function compareText(left: string, right: string): number {
  return Number(left > right) - Number(left < right);
}
