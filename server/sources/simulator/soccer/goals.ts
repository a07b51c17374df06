import type { Side } from '#contract/market.ts';

export type Goals = readonly [home: number, away: number];
export type Competitor = 'home' | 'away';

/** No side scores more, which gives the tables of scores an end. */
export const MAX_GOALS = 15;

export function leaderOf([home, away]: Goals): Side {
  if (home === away) return 'draw';

  return home > away ? 'home' : 'away';
}

/** With that side's own goals first. */
export function seenBy(side: Competitor, [home, away]: Goals): Goals {
  return side === 'home' ? [home, away] : [away, home];
}
