import { ONE_POINT, scoreShares } from '#server/sources/simulator/stepped/score-shares.ts';
import { MINUTE_MS } from '#server/sources/simulator/time.ts';
import type { EndSport } from './model.ts';

export const END_SPORTS: readonly EndSport[] = [
  {
    sport: 'curling',
    version: 1,
    league: {
      categories: { Norvania: ['Granite League', 'Midwinter Bonspiel'] },
      sides: 'clubs',
      expectedScore: { mean: 1, perRating: 0.06 },
    },
    rules: {
      periodKind: 'end',
      ends: 8,
      endMs: 14 * MINUTE_MS,
      scores: scoreShares({ 1: 0.56, 2: 0.32, 3: 0.09, 4: 0.03 }),
      blankShare: 0.13,
      advantage: 3,
      advantagePasses: 'from-scorer',
      hasExtraEnd: true,
    },
  },
  {
    sport: 'bowls',
    version: 1,
    league: {
      categories: { Albany: ['Indoor Singles'], Austrel: ['Greens Open'] },
      sides: 'players',
      expectedScore: { mean: 1, perRating: 0.045 },
    },
    rules: {
      periodKind: 'end',
      ends: 10,
      endMs: 5 * MINUTE_MS,
      scores: scoreShares({ 1: 0.5, 2: 0.3, 3: 0.15, 4: 0.05 }),
      blankShare: 0,
      advantage: 1.15,
      advantagePasses: 'from-scorer',
      hasExtraEnd: true,
    },
  },
  {
    sport: 'chess',
    version: 1,
    league: {
      categories: { International: ['Rapid Masters', 'Candidates Arena'] },
      sides: 'players',
      expectedScore: { mean: 1, perRating: 0.08 },
    },
    // Four rapid games. The score counts wins, so a drawn game is a blank end.
    rules: {
      periodKind: 'round',
      ends: 4,
      endMs: 25 * MINUTE_MS,
      scores: ONE_POINT,
      blankShare: 0.48,
      advantage: 1.4,
      advantagePasses: 'by-turns',
      hasExtraEnd: false,
    },
  },
];
