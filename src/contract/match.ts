import type { ListKind } from './channels.ts';
import type { NumberedPeriod } from './market.ts';
import type { SportType } from './sport-type.ts';

export const MatchType = { PREMATCH: 1, LIVE: 2 } as const;
export type MatchType = (typeof MatchType)[keyof typeof MatchType];

/** `in-play` is for sources that know no periods. */
export type MatchStatus =
  | 'not-started'
  | 'in-play'
  | 'first-half'
  | 'half-time'
  | 'second-half'
  | NumberedPeriod
  | 'break'
  | 'overtime'
  | 'extra-innings'
  | 'finished'
  | 'abandoned'
  /** Called off before its start. */
  | 'postponed';

export function isOver(status: MatchStatus): boolean {
  return status === 'finished' || status === 'abandoned' || status === 'postponed';
}

/** A running clock reads `ClockCorrection + (now - ClockStartTime) * ClockRate`; a stopped one, the correction. */
export interface MatchClock {
  readonly IsClockStarted: boolean;
  /** Server time, in ms since 1970. */
  readonly ClockStartTime: number;
  /** Match time in ms. */
  readonly ClockCorrection: number;
  readonly ClockRate: number;
  /** The time that has run is taken from the correction, and the clock shows what is left of the period. */
  readonly IsCountDown?: boolean;
}

export interface Score {
  readonly HomeScore: number;
  readonly AwayScore: number;
}

/** Score and clock are absent where the source has none. */
export interface MatchInfo extends Partial<Score>, Partial<MatchClock> {
  readonly Status: MatchStatus;
  readonly PeriodScores?: readonly Score[];
  readonly StreamUrl?: string;
  /** `video` is an address that a video element can play, and `iframe` is a player's page. */
  readonly StreamType?: 'video' | 'iframe';
}

/** Something that happened in play. */
export interface Incident {
  /** A `score` is whatever the sport counts: goals, runs, a game of tennis, a round. */
  readonly Kind: 'score' | 'shot' | 'corner' | 'card' | 'out';
  /** Who did it. For an `out`, the side at bat. */
  readonly Side: 'home' | 'away';
  readonly Period: MatchStatus;
  /** What a `score` was worth, if not 1. */
  readonly Points?: number;
  /** Of the match, counted from 1, in a sport that is played by the clock. */
  readonly Minute?: number;
}

/** A category (a country, mostly) or a tournament. */
export interface Grouping {
  readonly ID: number;
  readonly Name: string;
  readonly Alias: string;
  readonly Rank: number;
  /** Whether the site promotes the tournament. */
  readonly TopTournaments?: boolean;
}

export interface Match {
  readonly ID: number;
  /** Rises with each change, across epochs too. Two lists may hold a match at once, and the higher one counts. */
  readonly Version: number;
  readonly SourceID: string;
  readonly Type: MatchType;
  readonly Name: string;
  /** Both are null for a race or an outright. */
  readonly HomeTeamName: string | null;
  readonly AwayTeamName: string | null;
  /** The addresses of pictures. Without one the page draws a crest from the name. */
  readonly HomeTeamLogo?: string;
  readonly AwayTeamLogo?: string;
  /** ISO 8601, in UTC. */
  readonly DateOfMatch: string;
  readonly SportType: SportType;
  readonly Category: Grouping;
  readonly Tournament: Grouping;
  readonly IsOutright: boolean;
  readonly IsFinished: boolean;
  /** Markets that are not closed. */
  readonly MarketsCount: number;
  readonly Info: MatchInfo;
}

export function listKindOf({ Type, IsOutright }: Match): ListKind {
  if (Type === MatchType.LIVE) return 'live';

  return IsOutright ? 'outrights' : 'prematch';
}
