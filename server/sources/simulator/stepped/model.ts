import type { Period, PeriodKind } from '#contract/market.ts';
import type { MatchStatus } from '#contract/match.ts';
import type { SportAlias } from '#contract/sports.ts';
import type { SportModel } from '#server/sources/simulator/sport-model.ts';
import { playedLength, SteppedGame, type SteppedSport } from './game.ts';
import { inventTournaments, type League } from './invented-tournaments.ts';
import type { Scope } from './position.ts';

export interface SportHeading {
  readonly sport: SportAlias;
  readonly version: number;
  readonly league: League;
}

export function steppedModel({ sport, version, league }: SportHeading, stepped: SteppedSport): SportModel {
  return {
    sport,
    version,
    lengthMs: stepped.lengthMs,
    pauseAfterScoreMs: 0,
    ...inventTournaments(sport, league),
    playedLength: (plan) => playedLength(stepped, plan),
    play: (plan) => new SteppedGame(stepped, plan),
  };
}

/** `index` counts from 0. */
export function periodAt(kind: PeriodKind | 'half', index: number): Period & MatchStatus {
  if (kind === 'half') return index === 0 ? 'first-half' : 'second-half';

  return `${kind}-${index + 1}`;
}

export function numberedPeriods(kind: PeriodKind | 'half', count: number): Scope[] {
  return Array.from({ length: count }, (_, index) => ({
    period: periodAt(kind, index),
    range: [index, index + 1],
  }));
}
