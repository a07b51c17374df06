import { isDeepStrictEqual } from 'node:util';
import type { SourceMarket } from '#server/sources/source.ts';
import type { MatchIds } from './match-ids.ts';
import type { MarketRecord } from './records.ts';

/** The definitions of one match's markets that have yet to be stored for its results. */
export class DefinedMarkets {
  #unsaved: SourceMarket[] = [];

  note(market: SourceMarket, before: SourceMarket | undefined): void {
    if (!before || !isDeepStrictEqual(meaningOf(market), meaningOf(before))) this.#unsaved.push(market);
  }

  takeRecords(ids: MatchIds): MarketRecord[] {
    const unsaved = this.#unsaved;
    if (unsaved.length === 0) return [];
    this.#unsaved = [];

    return unsaved.map((market) => {
      const { key, rank, isPreview } = market;
      const { outcomes, ...meaning } = meaningOf(market);
      const Odds = outcomes.map(([outcomeKey, odd]) => ({ ID: ids.oddId(key, outcomeKey), ...odd }));

      return { ID: ids.marketId(key), ...meaning, Rank: rank, IsPreview: isPreview, Odds };
    });
  }
}

// The main line, the rank and a boost follow the prices, and are not worth a write each time they move.
function meaningOf({ name, specifications, winners, outcomes }: SourceMarket) {
  const { IsMainLine, ...MarketSpecifications } = specifications;

  return {
    Name: name,
    MarketSpecifications,
    Winners: winners,
    outcomes: outcomes.map(
      ({ key, outcome = null, title, line = null }) =>
        [key, { Outcome: outcome, Title: title, SpecialBetValue: line }] as const,
    ),
  };
}
