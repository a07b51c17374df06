import type { Incident } from '#contract/match.ts';
import type { Goals } from './goals.ts';

export type SoccerIncident = Exclude<Incident['Kind'], 'out'>;

/** How many of each a side can expect in a match, from its expected goals and its opponent's. */
const RATES: Record<SoccerIncident, (own: number, other: number) => number> = {
  score: (own) => own,
  // Those that do not go in.
  shot: (own) => 3 + 3.5 * own,
  corner: (own) => 2.8 + 1.5 * own,
  card: (_own, other) => 1.4 + 0.45 * other,
};

export const SOCCER_INCIDENTS = [
  'score',
  'shot',
  'corner',
  'card',
] as const satisfies readonly SoccerIncident[];

export function expectedOf(kind: SoccerIncident, [home, away]: Goals): Goals {
  return [RATES[kind](home, away), RATES[kind](away, home)];
}
