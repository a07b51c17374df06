import type { Incident } from '#contract/match.ts';
import type { Goals } from './goals.ts';

/** What a spectator knows. */
export interface Situation {
  readonly status: 'not-started' | 'first-half' | 'half-time' | 'second-half' | 'finished';
  readonly firstHalf: Goals;
  readonly secondHalf: Goals;
  readonly match: Goals;
  readonly incidents: readonly Incident[];
}

export function isFirstHalfOver({ status }: Situation): boolean {
  return status !== 'not-started' && status !== 'first-half';
}

export function countOf(kind: Incident['Kind'], { incidents }: Situation): number {
  return incidents.reduce((count, { Kind }) => count + Number(Kind === kind), 0);
}
