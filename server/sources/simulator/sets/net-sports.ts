import { byTwoClear } from './end-chances.ts';
import type { SetSport } from './model.ts';

const RALLIES = { periodKind: 'set', servesInARow: 1, stepMs: 25_000 } as const;

export const NET_SPORTS: readonly SetSport[] = [
  {
    sport: 'tennis',
    version: 2,
    league: {
      categories: {
        'Meridian Tour': ['Larkmere Open', 'Selholt Masters', 'Tarnstad Classic'],
        'Women’s Tour': ['Wynessa Trophy', 'Open de Côte Verte'],
        Challengers: ['São Telmo Challenger'],
      },
      topTournaments: 2,
      sides: 'players',
      sidesPerTournament: 20,
      expectedScore: { mean: 0.77, perRating: 0.018 },
    },
    rules: {
      ...RALLIES,
      setsToWin: 2,
      endChance: byTwoClear(6, 7),
      tieBreakAfter: 12,
      stepMs: 150_000,
      breakMs: 90_000,
    },
    typicalMinutes: 60,
    markets: { unit: 'games', matchGap: 2 },
  },
  {
    sport: 'volleyball',
    version: 2,
    league: {
      categories: {
        Norvania: ['Premier Division', 'Island Division', 'Highland Cup'],
        'São Telmo': ['Superliga de Vôlei'],
      },
      topTournaments: 2,
      sides: 'clubs',
      sidesPerTournament: 16,
      expectedScore: { mean: 0.5, perRating: 0.007 },
    },
    rules: { ...RALLIES, setsToWin: 3, endChance: byTwoClear(25, 35, 15), breakMs: 150_000 },
    typicalMinutes: 80,
    markets: { unit: 'points', matchGap: 6 },
  },
  {
    sport: 'table-tennis',
    version: 2,
    league: {
      categories: {
        'Meridian Tour': ['Spin Series', 'Rookvik Cup', 'Pellmund Open'],
        Hinode: ['Sunrise Masters'],
      },
      topTournaments: 2,
      sides: 'players',
      sidesPerTournament: 20,
      expectedScore: { mean: 0.54, perRating: 0.009 },
    },
    rules: {
      ...RALLIES,
      setsToWin: 3,
      endChance: byTwoClear(11, 21),
      servesInARow: 2,
      stepMs: 15_000,
      breakMs: 60_000,
    },
    typicalMinutes: 21,
    markets: { unit: 'points', matchGap: 4 },
  },
  {
    sport: 'badminton',
    version: 1,
    league: {
      categories: { 'Shuttle Tour': ['Hinode Open', 'Albany Masters'] },
      sides: 'players',
      expectedScore: { mean: 0.5, perRating: 0.01 },
    },
    rules: { ...RALLIES, setsToWin: 2, endChance: byTwoClear(21, 30), breakMs: 120_000 },
    typicalMinutes: 41,
    markets: { unit: 'points', matchGap: 4 },
  },
  {
    sport: 'beach-volley',
    version: 1,
    league: {
      categories: { 'Sand Tour': ['São Telmo Open', 'Austrel Slam'] },
      sides: 'pairs',
      expectedScore: { mean: 0.35, perRating: 0.009 },
    },
    rules: { ...RALLIES, setsToWin: 2, endChance: byTwoClear(21, 31, 15), breakMs: 60_000 },
    typicalMinutes: 37,
    markets: { unit: 'points', matchGap: 4 },
  },
];
