import type { FeedEvent } from '#contract/feed-events.ts';
import { type Check, flag, listOf, number, optional, shape, text, whole } from './shape.ts';
import { marketTerms, matchHeading, oddTerms, score } from './term-shapes.ts';

const info = shape({
  Status: text,
  HomeScore: optional(number),
  AwayScore: optional(number),
  PeriodScores: optional(listOf(score)),
  IsClockStarted: optional(flag),
  ClockStartTime: optional(number),
  ClockCorrection: optional(number),
  ClockRate: optional(number),
  IsCountDown: optional(flag),
  StreamUrl: optional(text),
  StreamType: optional(text),
});

const match = shape({ ...matchHeading, Version: whole, IsFinished: flag, MarketsCount: whole, Info: info });

const marketState = { Status: text, Lock: optional(text), BetDelayMs: number };
const odd = shape({ ...oddTerms, Value: whole, Result: whole });
const market = shape({ ...marketTerms, ...marketState, Odds: listOf(odd) });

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

/** An unknown kind passes, and the fold ignores it. */
export const areEvents: Check = listOf((event) => {
  const kind = (event as FeedEvent | null)?.Kind;

  return typeof kind === 'string' && (!Object.hasOwn(EVENTS, kind) || EVENTS[kind](event));
});
