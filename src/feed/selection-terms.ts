import { type MarketDefinition, MarketType, type OddDefinition } from '#contract/market.ts';
import { type Match, MatchType } from '#contract/match.ts';
import type { SelectionTerms } from '#contract/tickets.ts';
import type { Selection, SelectionLine } from '#core/selection.ts';

/** Copies the lasting facts of a selection out of the live model, for a slip or a ticket. */
export function selectionTerms(match: Match, market: MarketDefinition, odd: OddDefinition): SelectionTerms {
  const { Version, IsFinished, MarketsCount, Info, ...heading } = match;
  const { HomeScore, AwayScore } = Info;
  const { OldValue, ...lastingOdd } = oddDefinition(odd);
  const hasScore = match.Type === MatchType.LIVE && HomeScore !== undefined && AwayScore !== undefined;

  return {
    Match: heading,
    Market: marketDefinition(market),
    Odd: lastingOdd,
    Score: hasScore ? { HomeScore, AwayScore } : null,
  };
}

/** A selection as the betting rules see it. The slip and the server both go through here. */
export function selectionOf(terms: SelectionTerms): Selection {
  const line = lineOf(terms);

  return {
    oddId: terms.Odd.ID,
    marketId: terms.Market.ID,
    matchId: terms.Match.ID,
    tournamentId: terms.Match.Tournament.ID,
    isOutright: terms.Match.IsOutright,
    isLive: terms.Match.Type === MatchType.LIVE,
    sport: terms.Match.SportType.Alias,
    ...(line && { line }),
  };
}

export function marketDefinition(market: MarketDefinition): MarketDefinition {
  const { ID, Name, MarketSpecifications, Rank, Winners } = market;

  return { ID, Name, MarketSpecifications, Rank, Winners };
}

export function oddDefinition(odd: OddDefinition): OddDefinition {
  const { ID, Outcome, Title, SpecialBetValue, OldValue } = odd;

  return { ID, Outcome, Title, SpecialBetValue, ...(OldValue && { OldValue }) };
}

/** Only a spread or total of the whole match can be graded from its final score. */
function lineOf({ Market, Odd: { Outcome, SpecialBetValue: value } }: SelectionTerms): SelectionLine | null {
  const { Type, Period, Competitor, IsMainLine: isMain = false } = Market.MarketSpecifications;
  if (value === null || Period !== 'match' || Competitor) return null;

  if (Type === MarketType.TOTAL && (Outcome === 'over' || Outcome === 'under'))
    return { market: Outcome, value, isMain };
  const isSpread = Type === MarketType.ASIAN_HANDICAP && (Outcome === 'home' || Outcome === 'away');
  return isSpread ? { market: 'handicap', value, isMain } : null;
}
