import type { SportAlias } from '#contract/sports.ts';
import { boutModel } from './bouts/model.ts';
import { BOUT_SPORTS } from './bouts/sports.ts';
import { createCricket } from './cricket/model.ts';
import { endModel } from './ends/model.ts';
import { END_SPORTS } from './ends/sports.ts';
import { ESPORTS } from './sets/esports.ts';
import { HALL_SPORTS } from './sets/hall-sports.ts';
import { setModel } from './sets/model.ts';
import { NET_SPORTS } from './sets/net-sports.ts';
import { createSoccer } from './soccer/model.ts';
import type { SportModel } from './sport-model.ts';
import { GOAL_SPORTS } from './turns/goal-sports.ts';
import { INNINGS_SPORTS } from './turns/innings-sports.ts';
import { turnModel } from './turns/model.ts';
import { POINT_SPORTS } from './turns/point-sports.ts';

/** Every other sport has a share of 1, which at the default size is about one live match. */
const SHARES: Partial<Record<SportAlias, number>> = {
  soccer: 33,
  tennis: 14,
  basketball: 13,
  'american-football': 9,
  'ice-hockey': 8,
  'table-tennis': 6,
  baseball: 5,
  volleyball: 5,
  'counter-strike': 5,
  'dota-2': 4,
  'league-of-legends': 4,
  valorant: 3,
  esports: 2,
  cricket: 2,
  handball: 2,
  darts: 2,
};

export interface MatchSport {
  readonly model: SportModel;
  /** Its weight in the programme. */
  readonly share: number;
}

/** Every sport in which two sides play each other, the most popular first. */
export function matchSports(): MatchSport[] {
  const models = [
    createSoccer(),
    ...[...POINT_SPORTS, ...GOAL_SPORTS, ...INNINGS_SPORTS].map(turnModel),
    ...[...NET_SPORTS, ...ESPORTS, ...HALL_SPORTS].map(setModel),
    createCricket(),
    ...END_SPORTS.map(endModel),
    ...BOUT_SPORTS.map(boutModel),
  ];

  return models
    .map((model) => ({ model, share: SHARES[model.sport] ?? 1 }))
    .sort((left, right) => right.share - left.share);
}
