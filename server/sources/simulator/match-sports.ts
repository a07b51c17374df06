import { setModel } from './sets/model.ts';
import { TABLE_TENNIS, TENNIS, VOLLEYBALL } from './sets/sports.ts';
import { createSoccer } from './soccer/model.ts';
import type { SportModel } from './sport-model.ts';
import { turnModel } from './turns/model.ts';
import { AMERICAN_FOOTBALL, BASEBALL, BASKETBALL, ICE_HOCKEY } from './turns/sports.ts';

export interface MatchSport {
  readonly model: SportModel;
  /** Its weight in the programme. */
  readonly share: number;
}

/** Every sport in which two sides play each other, the most popular first. */
export function matchSports(): MatchSport[] {
  return [
    { model: createSoccer(), share: 33 },
    { model: turnModel(BASKETBALL), share: 13 },
    { model: turnModel(AMERICAN_FOOTBALL), share: 9 },
    { model: setModel(TENNIS), share: 14 },
    { model: turnModel(ICE_HOCKEY), share: 8 },
    { model: setModel(VOLLEYBALL), share: 5 },
    { model: setModel(TABLE_TENNIS), share: 6 },
    { model: turnModel(BASEBALL), share: 5 },
  ];
}
