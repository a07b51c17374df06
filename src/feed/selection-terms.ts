import type { MarketDefinition, OddDefinition } from '#contract/market.ts';
import { type Match, MatchType } from '#contract/match.ts';
import type { SelectionTerms } from '#contract/routes/bets.ts';

/** Copies the lasting facts of a selection out of the live model, for a slip or a ticket. */
export function selectionTerms(match: Match, market: MarketDefinition, odd: OddDefinition): SelectionTerms {
  const { Version, IsFinished, MarketsCount, Info, ...heading } = match;
  const { HomeScore, AwayScore } = Info;
  const hasScore = match.Type === MatchType.LIVE && HomeScore !== undefined && AwayScore !== undefined;

  return {
    Match: heading,
    Market: marketDefinition(market),
    Odd: oddDefinition(odd),
    Score: hasScore ? { HomeScore, AwayScore } : null,
  };
}

export function marketDefinition({
  ID,
  Name,
  MarketSpecifications,
  Rank,
}: MarketDefinition): MarketDefinition {
  return { ID, Name, MarketSpecifications, Rank };
}

export function oddDefinition({ ID, Outcome, Title, SpecialBetValue }: OddDefinition): OddDefinition {
  return { ID, Outcome, Title, SpecialBetValue };
}
