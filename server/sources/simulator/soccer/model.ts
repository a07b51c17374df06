import type { SportModel } from '#server/sources/simulator/sport-model.ts';
import { playSoccer } from './game.ts';
import { MATCH_LENGTH_MS } from './timeline.ts';
import { EXPRESS_LISTINGS, loadTournament, REAL_TIME_LISTINGS } from './tournaments.ts';

export function createSoccer(): SportModel {
  return {
    sport: 'soccer',
    version: 4,
    lengthMs: MATCH_LENGTH_MS,
    pauseAfterScoreMs: 3000,
    tournaments: REAL_TIME_LISTINGS.map(loadTournament),
    expressTournaments: EXPRESS_LISTINGS.map(loadTournament),
    play: playSoccer,
  };
}
