// The type of every field of every event. Fields that are not named here pass, so that a newer hub can add some.

import type { FeedEvent } from '#contract/feed-events.ts';

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === 'string';
const flag: Check = (value) => typeof value === 'boolean';
const whole: Check = Number.isInteger;
const number: Check = Number.isFinite;

const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || value === null || check(value);

const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every((item) => check(item));

function shape(fields: Readonly<Record<string, Check>>): Check {
  const checks = Object.entries(fields);

  return (value) =>
    typeof value === 'object' &&
    value !== null &&
    checks.every(([name, check]) => check((value as Record<string, unknown>)[name]));
}

const grouping = shape({ ID: number, Name: text, Alias: text, Rank: number, TopTournaments: optional(flag) });

const info = shape({
  Status: text,
  HomeScore: optional(number),
  AwayScore: optional(number),
  PeriodScores: optional(listOf(shape({ HomeScore: number, AwayScore: number }))),
  IsClockStarted: optional(flag),
  ClockStartTime: optional(number),
  ClockCorrection: optional(number),
  ClockRate: optional(number),
  IsCountDown: optional(flag),
  StreamUrl: optional(text),
  StreamType: optional(text),
});

const match = shape({
  ID: whole,
  Version: whole,
  SourceID: text,
  Type: whole,
  Name: text,
  HomeTeamName: optional(text),
  AwayTeamName: optional(text),
  DateOfMatch: text,
  SportType: shape({ ID: number, Alias: text, OriginalName: text, Rank: number, SportSystemID: number }),
  Category: grouping,
  Tournament: grouping,
  IsOutright: flag,
  IsFinished: flag,
  MarketsCount: whole,
  Info: info,
});

const marketState = { Status: text, Lock: optional(text), BetDelayMs: number };

const odd = shape({
  ID: whole,
  Outcome: optional(text),
  Title: text,
  SpecialBetValue: optional(number),
  OldValue: optional(whole),
  Value: whole,
  Result: whole,
});

const market = shape({
  ID: whole,
  Name: text,
  MarketSpecifications: shape({
    Type: whole,
    Period: text,
    Competitor: optional(text),
    Line: optional(number),
    IsMainLine: optional(flag),
    Number: optional(whole),
  }),
  Rank: number,
  Winners: number,
  ...marketState,
  Odds: listOf(odd),
});

const incidents = listOf(
  shape({ Kind: text, Side: text, Period: text, Points: optional(number), Minute: optional(number) }),
);

const entry = shape({ Match: match });
const book = shape({ IsSuspended: flag, Markets: listOf(market), Incidents: optional(incidents) });

const EVENTS: Readonly<Record<FeedEvent['Kind'], Check>> = {
  DirectoryUpdate: shape({
    Sources: listOf(shape({ ID: text, Kind: text, IsAlive: flag })),
    Lists: listOf(text),
  }),
  MatchInsert: entry,
  MatchUpdate: entry,
  OutrightInsert: entry,
  OutrightUpdate: entry,
  MatchInfoUpdate: shape({ MatchID: whole, Version: whole, Info: info }),
  MatchRemove: shape({ MatchID: whole }),
  InitPreviewMarkets: book,
  InitAlternativeMarkets: book,
  IncidentUpdate: shape({ From: whole, Incidents: incidents }),
  Suspension: shape({ IsSuspended: flag }),
  MarketUpdate: shape({ Market: market }),
  MarketState: shape({ MarketID: whole, ...marketState }),
  MarketRemove: shape({ MarketID: whole }),
  Settlement: shape({ MarketID: whole, Results: listOf(listOf(whole)) }),
  SettlementRollback: shape({ MarketID: whole }),
};

export const areEvents: Check = listOf((event) => {
  const kind = (event as FeedEvent | null)?.Kind;

  return typeof kind === 'string' && (!Object.hasOwn(EVENTS, kind) || EVENTS[kind](event));
});
