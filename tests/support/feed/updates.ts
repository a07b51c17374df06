import { MarketType } from '#contract/market.ts';
import type { SourceMarket, SourceMatch, SourceUpdate } from '#server/sources/source.ts';

export const START_MS = Date.UTC(2026, 0, 10, 15);
export const ALIVE: SourceUpdate = { kind: 'health', isAlive: true };

/** A live soccer match, named after its key. */
export function sourceMatch(key: string, fields: Partial<SourceMatch> = {}): SourceMatch {
  return {
    key,
    name: key,
    teams: { home: 'Harbour Town', away: 'Mill Lane' },
    sport: 'soccer',
    category: { name: 'England', rank: 1 },
    tournament: { name: 'League', rank: 1 },
    startsAtMs: START_MS,
    isOutright: false,
    info: { Status: 'first-half' },
    ...fields,
  };
}

/** An open preview market of two outcomes, named after its key. */
export function sourceMarket(key: string, fields: Partial<SourceMarket> = {}): SourceMarket {
  return {
    key,
    name: key,
    specifications: { Type: MarketType.WINNER_2_WAY, Period: 'match' },
    rank: 1,
    isPreview: true,
    isDisplayOnly: false,
    winners: 1,
    status: 'open',
    betDelayMs: 0,
    outcomes: ['home', 'away'].map((side) => ({ key: side, title: side })),
    ...fields,
  };
}

export function prices(matchKey: string, home: number, away = 1500): SourceUpdate {
  return { kind: 'prices', matchKey, marketKey: 'winner', prices: Object.entries({ home, away }) };
}

export function score(matchKey: string, HomeScore: number): SourceUpdate {
  return { kind: 'match-info', matchKey, info: { Status: 'first-half', HomeScore, AwayScore: 0 } };
}

/** A match with one priced market. A catalogue's first such match has id 1, and odds 2 (home) and 3 (away). */
export function pricedMatch(key: string, fields: Partial<SourceMatch> = {}): SourceUpdate[] {
  return [
    { kind: 'match', match: sourceMatch(key, fields) },
    { kind: 'market', matchKey: key, market: sourceMarket('winner') },
    prices(key, 1900),
  ];
}

export function pricedMatches(count: number, fields: Partial<SourceMatch> = {}): SourceUpdate[] {
  return Array.from({ length: count }, (_, index) => pricedMatch(`match-${index + 1}`, fields)).flat();
}
