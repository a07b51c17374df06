import { scoreShares } from '#server/sources/simulator/stepped/score-shares.ts';
import { byTwoClear, whenOutOfReach } from './end-chances.ts';
import type { SetSport } from './model.ts';

export const HALL_SPORTS: readonly SetSport[] = [
  {
    sport: 'darts',
    version: 1,
    league: {
      categories: { 'Oche Tour': ['Albany Matchplay', 'Harbour Grand Prix', 'Tavern Series'] },
      topTournaments: 1,
      sides: 'players',
      expectedScore: { mean: 0.6, perRating: 0.018 },
    },
    // A leg is one step, in which throwing first is the serve.
    rules: {
      periodKind: 'leg',
      setsToWin: 6,
      endChance: byTwoClear(1, 1),
      servesInARow: 1,
      stepMs: 135_000,
      breakMs: 0,
    },
    typicalMinutes: 21,
    markets: {},
  },
  {
    sport: 'snooker',
    version: 1,
    league: {
      categories: { 'Baize Tour': ['Albany Championship', 'Hinode Classic'] },
      sides: 'players',
      expectedScore: { mean: 0.5, perRating: 0.014 },
    },
    // A step is a break.
    rules: {
      periodKind: 'frame',
      setsToWin: 4,
      endChance: whenOutOfReach(125),
      scores: scoreShares({ 1: 0.2, 4: 0.2, 9: 0.2, 16: 0.16, 27: 0.14, 50: 0.1 }),
      servesInARow: 1,
      stepMs: 150_000,
      breakMs: 120_000,
    },
    typicalMinutes: 115,
    markets: { unit: 'points', setGap: 10 },
  },
];
