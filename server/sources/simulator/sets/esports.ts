import { byTwoClear, whenBaseFalls, withOvertimeBlocks } from './end-chances.ts';
import type { SetSport } from './model.ts';

const BEST_OF_THREE = { periodKind: 'map', setsToWin: 2, breakMs: 480_000 } as const;
/** Defending is the serve, and the sides swap after twelve rounds. Money won in a round helps in the next. */
const SHOOTER = { ...BEST_OF_THREE, servesInARow: 12, momentum: 0.008, stepMs: 105_000 };

export const ESPORTS: readonly SetSport[] = [
  {
    sport: 'counter-strike',
    version: 1,
    league: {
      categories: {
        International: ['Flashpoint Major', 'Defuse Masters'],
        Europe: ['Crosshair League', 'Eco Round Cup'],
        Americas: ['Clutch Series'],
      },
      topTournaments: 2,
      sides: 'clans',
      expectedScore: { mean: 0.53, perRating: 0.011 },
    },
    rules: { ...SHOOTER, endChance: withOvertimeBlocks(13, 3, 22) },
    typicalMinutes: 106,
    markets: { unit: 'rounds', setGap: 2, matchGap: 4 },
  },
  {
    sport: 'valorant',
    version: 1,
    league: {
      categories: {
        International: ['Spike Masters'],
        Europe: ['Vanguard League', 'Sentinel Cup'],
        Pacific: ['Horizon Series'],
      },
      topTournaments: 2,
      sides: 'clans',
      expectedScore: { mean: 0.51, perRating: 0.011 },
    },
    rules: { ...SHOOTER, endChance: byTwoClear(13, 20) },
    typicalMinutes: 103,
    markets: { unit: 'rounds', setGap: 2, matchGap: 4 },
  },
  {
    sport: 'dota-2',
    version: 1,
    league: {
      categories: {
        International: ['Ancients Major', 'Riverside Invitational'],
        Europe: ['High Ground League'],
        Asia: ['Lantern Cup'],
      },
      topTournaments: 2,
      sides: 'clans',
      expectedScore: { mean: 0.5, perRating: 0.008 },
    },
    rules: {
      ...BEST_OF_THREE,
      endChance: whenBaseFalls(20, 80, 14),
      servesInARow: 1,
      momentum: 0.01,
      stepMs: 45_000,
    },
    typicalMinutes: 105,
    markets: { unit: 'kills', setGap: 4 },
  },
  {
    sport: 'league-of-legends',
    version: 1,
    league: {
      categories: {
        International: ['Crown Invitational'],
        Asia: ['Jade League', 'Dragon Cup'],
        Europe: ['Three Lanes League'],
      },
      topTournaments: 2,
      sides: 'clans',
      expectedScore: { mean: 0.5, perRating: 0.011 },
    },
    rules: {
      ...BEST_OF_THREE,
      endChance: whenBaseFalls(9, 46, 8),
      servesInARow: 1,
      momentum: 0.02,
      stepMs: 65_000,
    },
    typicalMinutes: 88,
    markets: { unit: 'kills', setGap: 3 },
  },
  {
    sport: 'esports',
    version: 1,
    league: {
      categories: {
        'Breach Line': ['Breach Pro League', 'Rappel Cup'],
        'Orbit Arena': ['Orbit Open'],
        'Steel Rally': ['Garage Series'],
      },
      topTournaments: 1,
      sides: 'clans',
      expectedScore: { mean: 0.52, perRating: 0.013 },
    },
    rules: {
      ...SHOOTER,
      setsToWin: 3,
      endChance: byTwoClear(7, 8),
      servesInARow: 6,
      stepMs: 75_000,
      breakMs: 180_000,
    },
    typicalMinutes: 66,
    markets: { unit: 'rounds', matchGap: 4 },
  },
];
