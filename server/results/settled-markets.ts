import type { BookKind } from '#contract/channels.ts';
import { MarketType, type Verdict } from '#contract/market.ts';
import type { Match } from '#contract/match.ts';
import type { MatchResult, SettledMarket, SettledOdd } from '#contract/routes/results.ts';
import { LineResult } from '#core/leg.ts';
import { compareMarkets } from '#feed/order.ts';
import type { Sql } from '#server/database/database.ts';
import { storedMarkets } from '#server/leader/market-store.ts';
import type { MarketRecord } from '#server/leader/records.ts';
import { latestResults } from '#server/leader/store.ts';

export type SettledBooks = Record<BookKind, SettledMarket[]>;

const WINNER_TYPES = new Set<MarketType>([
  MarketType.WINNER_2_WAY,
  MarketType.WINNER_3_WAY,
  MarketType.RACE_WINNER,
  MarketType.OUTRIGHT,
]);

/** The markets that have a verdict, in order. Verdicts come from the rows that settle bets, so the two agree. */
export async function settledBooks(
  sql: Sql,
  matchIds: readonly number[],
): Promise<Map<number, SettledBooks>> {
  const results = await latestResults(sql, matchIds);
  const definitions = await storedMarkets(sql, matchIds);

  return new Map(
    matchIds.map((id) => [id, booksOf(definitions.get(id) ?? [], new Map(results.get(id)?.verdicts))]),
  );
}

/** Reads the markets of only those matches that have no score to show. */
export async function withWinners(sql: Sql, matches: readonly Match[]): Promise<MatchResult[]> {
  const books = await settledBooks(
    sql,
    matches.filter(isToldByWinner).map(({ ID }) => ID),
  );

  return matches.map((match) => ({ Match: match, Winners: winnersOf(match, books.get(match.ID)) }));
}

export function winnersOf(match: Match, books: SettledBooks | undefined): SettledOdd[] {
  if (!books || !isToldByWinner(match)) return [];

  const markets = [...books.preview, ...books.alternative];
  const winner = markets.find(
    ({ MarketSpecifications: { Type, Period } }) =>
      WINNER_TYPES.has(Type) && (Period === 'match' || Period === 'regular-time'),
  );
  // A source may not say what type a race's market is. A mere "Yes" would mean nothing without its question.
  const [leading] = markets;
  const isOfRunners = match.HomeTeamName === null && leading?.Odds.every(({ Outcome }) => Outcome === null);

  return (
    (winner ?? (isOfRunners ? leading : null))?.Odds.filter((odd) => odd.Result === LineResult.WIN) ?? []
  );
}

function isToldByWinner({ Info, HomeTeamName }: Match): boolean {
  return Info.Status === 'finished' && (HomeTeamName === null || Info.HomeScore === undefined);
}

function booksOf(records: readonly MarketRecord[], verdicts: ReadonlyMap<number, Verdict>): SettledBooks {
  const books: SettledBooks = { preview: [], alternative: [] };

  for (const { IsPreview, Odds, ...market } of [...records].sort(compareMarkets)) {
    if (!Odds.some(({ ID }) => verdicts.has(ID))) continue;

    const settled = Odds.map((odd): SettledOdd => {
      const { result = LineResult.PENDING, deadHeat } = verdicts.get(odd.ID) ?? {};

      return { ...odd, Result: result, ...(deadHeat && { DeadHeat: deadHeat }) };
    });
    books[IsPreview ? 'preview' : 'alternative'].push({ ...market, Odds: settled });
  }
  return books;
}
