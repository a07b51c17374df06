import { setModel } from './sets/model.ts';
import { TABLE_TENNIS, TENNIS, VOLLEYBALL } from './sets/sports.ts';
import { createSoccer } from './soccer/model.ts';
import type { SportModel } from './sport-model.ts';
import { turnModel } from './turns/model.ts';
import { AMERICAN_FOOTBALL, BASEBALL, BASKETBALL, ICE_HOCKEY } from './turns/sports.ts';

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
  const sports = [
    { model: createSoccer(), share: 33, express: soccerExpress, extra: reserved },
    { model: turnModel(BASKETBALL), share: 13, express: TEASER_EXPRESS },
    { model: turnModel(AMERICAN_FOOTBALL), share: 9, express: TEASER_EXPRESS },
    { model: setModel(TENNIS), share: 14 },
    { model: turnModel(ICE_HOCKEY), share: 8 },
    { model: setModel(VOLLEYBALL), share: 5 },
    { model: setModel(TABLE_TENNIS), share: 6 },
    { model: turnModel(BASEBALL), share: 5 },
  ];

  let matchesLeft = liveMatches - reserved;
  let sharesLeft = sports.reduce((sum, { share }) => sum + share, 0);

  return sports.map(({ model, share, express = NO_EXPRESS, extra = 0 }) => {
    const matches = Math.round((matchesLeft * share) / sharesLeft);
    matchesLeft -= matches;
    sharesLeft -= share;

    return { model, matches: matches + extra, express };
  });
}
