import { MINUTE_MS } from '#server/sources/simulator/time.ts';
import type { BoutSport } from './model.ts';

const FIGHT = { stepMs: MINUTE_MS / 2, breakMs: MINUTE_MS };

export const BOUT_SPORTS: readonly BoutSport[] = [
  {
    sport: 'boxing',
    version: 1,
    league: {
      categories: { International: ['Heavyweight', 'Middleweight', 'Lightweight'] },
      sides: 'players',
      expectedScore: { mean: 1, perRating: 0.06 },
    },
    rules: { ...FIGHT, rounds: 10, stepsPerRound: 6, stoppageChance: 0.011, drawShare: 0.35 },
    typicalMinutes: 27,
  },
  {
    sport: 'mma',
    version: 1,
    league: {
      categories: { International: ['Cage Night', 'Contender Series'] },
      topTournaments: 1,
      sides: 'players',
      expectedScore: { mean: 1, perRating: 0.08 },
    },
    rules: { ...FIGHT, rounds: 3, stepsPerRound: 10, stoppageChance: 0.024, drawShare: 0 },
    typicalMinutes: 12,
  },
  {
    sport: 'sumo',
    version: 1,
    league: {
      categories: { Hinode: ['Spring Basho', 'Autumn Basho'] },
      sides: 'wrestlers',
      expectedScore: { mean: 1, perRating: 0.09 },
    },
    // The one step is mostly ceremony.
    rules: {
      rounds: 1,
      stepsPerRound: 1,
      stepMs: 5 * MINUTE_MS,
      breakMs: 0,
      stoppageChance: 0,
      drawShare: 0,
    },
    typicalMinutes: 5,
  },
];
