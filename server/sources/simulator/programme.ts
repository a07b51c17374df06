import type { SportAlias } from '#contract/sports.ts';
import { matchSports } from './match-sports.ts';
import type { SportModel } from './sport-model.ts';

/** The first live matches all go to the soccer express, however few there are. */
const SOCCER_EXPRESS_MATCHES = 7;
/** A soccer express match lasts this long for each one that is live, so one ends this often. */
const SOCCER_EXPRESS_INTERVAL_MS = 60_000;
/** An upcoming match is over within two lengths, and so is a teaser on it. */
const TEASER_EXPRESS = { matches: 3, lengthMs: 4.5 * 60_000 };
const NO_EXPRESS = { matches: 0, lengthMs: 0 };

/** A sport's part of the live matches. */
export interface Allotment {
  readonly model: SportModel;
  readonly matches: number;
  /** At most so many of them are played on a fast clock. */
  readonly express: { readonly matches: number; readonly lengthMs: number };
}

/** Every sport, even one that gets no matches, because it may have some to resume. */
export function allotMatches(liveMatches: number): Allotment[] {
  const reserved = Math.min(liveMatches, SOCCER_EXPRESS_MATCHES);
  const soccerExpress = { matches: reserved, lengthMs: reserved * SOCCER_EXPRESS_INTERVAL_MS };
  const expresses: Partial<Record<SportAlias, Allotment['express']>> = {
    soccer: soccerExpress,
    basketball: TEASER_EXPRESS,
    'american-football': TEASER_EXPRESS,
  };
  const sports = matchSports();

  let matchesLeft = liveMatches - reserved;
  let sharesLeft = sports.reduce((sum, { share }) => sum + share, 0);

  return sports.map(({ model, share }) => {
    const matches = Math.round((matchesLeft * share) / sharesLeft);
    matchesLeft -= matches;
    sharesLeft -= share;

    const extra = model.sport === 'soccer' ? reserved : 0;
    return { model, matches: matches + extra, express: expresses[model.sport] ?? NO_EXPRESS };
  });
}
