import type { MarketStatus } from '#contract/market.ts';
import type { Grouping, Match, MatchInfo } from '#contract/match.ts';
import { isSportAlias } from '#contract/sports.ts';
import type { HeldMarket } from '#feed/model.ts';
import type { SourceGrouping, SourceMatch, SourceUpdate } from '#server/sources/source.ts';

/** How the log's times become the replay's. */
export interface Pace {
  readonly speed: number;
  clockTimeOf(loggedMs: number): number;
}

export function describeMatch(key: string, match: Match, pace: Pace): SourceMatch {
  const { HomeTeamName: home, AwayTeamName: away, SportType } = match;

  return {
    key,
    name: match.Name,
    teams: typeof home === 'string' && typeof away === 'string' ? { home, away } : null,
    logos: { home: match.HomeTeamLogo, away: match.AwayTeamLogo },
    sport: isSportAlias(SportType.Alias) ? SportType.Alias : 'specials',
    category: describeGrouping(match.Category),
    tournament: describeGrouping(match.Tournament),
    startsAtMs: pace.clockTimeOf(Date.parse(match.DateOfMatch)),
    isOutright: match.IsOutright,
    info: pacedInfo(match.Info, pace),
  };
}

/** A market whole, under the logged ids as keys. */
export function describeMarket(matchKey: string, market: HeldMarket, status: MarketStatus): SourceUpdate[] {
  const marketKey = String(market.ID);
  const outcomes = market.odds.map((odd) => ({
    key: String(odd.ID),
    title: odd.Title,
    outcome: odd.Outcome ?? undefined,
    line: odd.SpecialBetValue ?? undefined,
    oldPrice: odd.OldValue,
  }));
  const verdicts = market.odds.map(({ ID, Result }) => [String(ID), { result: Result }] as const);

  return [
    {
      kind: 'market',
      matchKey,
      market: {
        key: marketKey,
        name: market.Name,
        specifications: market.MarketSpecifications,
        rank: market.Rank,
        isPreview: market.book.kind === 'preview',
        isDisplayOnly: market.Lock === 'display-only',
        winners: market.Winners,
        status,
        betDelayMs: market.BetDelayMs,
        outcomes,
      },
    },
    describePrices(matchKey, market),
    { kind: 'settlement', matchKey, marketKey, verdicts },
  ];
}

export function describePrices(matchKey: string, { ID, odds }: HeldMarket): SourceUpdate {
  return {
    kind: 'prices',
    matchKey,
    marketKey: String(ID),
    prices: odds.map((odd) => [String(odd.ID), odd.Value]),
  };
}

/** Without this a clock would run on for ever after the log's end. */
export function withClockStopped(info: MatchInfo, loggedMs: number): MatchInfo {
  const { IsClockStarted, ClockStartTime, ClockCorrection, ClockRate, IsCountDown } = info;
  if (!IsClockStarted || !ClockStartTime) return info;

  const runMs = (loggedMs - ClockStartTime) * (ClockRate ?? 1) * (IsCountDown ? -1 : 1);
  return {
    ...info,
    IsClockStarted: false,
    ClockCorrection: Math.max(0, Math.round((ClockCorrection ?? 0) + runMs)),
  };
}

function describeGrouping({ Name, Rank, TopTournaments }: Grouping): SourceGrouping {
  return { name: Name, rank: Rank, isTop: TopTournaments };
}

function pacedInfo(info: MatchInfo, pace: Pace): MatchInfo {
  const { IsClockStarted, ClockStartTime, ClockRate } = info;
  if (!IsClockStarted || !ClockStartTime) return info;

  return {
    ...info,
    ClockStartTime: pace.clockTimeOf(ClockStartTime),
    ClockRate: (ClockRate ?? 1) * pace.speed,
  };
}
