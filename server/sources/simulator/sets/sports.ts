import type { SetSport } from './model.ts';

const MINUTE_MS = 60_000;

export const TENNIS: SetSport = {
  sport: 'tennis',
  version: 1,
  league: {
    category: 'Meridian Tour',
    isSingles: true,
    tournaments: ['Larkmere Open', 'Selholt Masters', 'Tarnstad Classic', 'Wynessa Trophy'],
    expectedScore: { mean: 0.77, perRating: 0.018 },
  },
  rules: {
    setsToWin: 2,
    target: 6,
    decidingSetTarget: 6,
    cap: 7,
    servesInARow: 1,
    pointMs: 150_000,
    breakMs: 90_000,
  },
  typicalLengthMs: 60 * MINUTE_MS,
  unit: 'games',
  lineGap: 2,
};

export const VOLLEYBALL: SetSport = {
  sport: 'volleyball',
  version: 1,
  league: {
    category: 'Norvania',
    tournaments: ['Premier Division', 'Island Division', 'Highland Cup'],
    expectedScore: { mean: 0.5, perRating: 0.007 },
  },
  rules: {
    setsToWin: 3,
    target: 25,
    decidingSetTarget: 15,
    cap: 35,
    servesInARow: 1,
    pointMs: 25_000,
    breakMs: 150_000,
  },
  typicalLengthMs: 80 * MINUTE_MS,
  unit: 'points',
  lineGap: 6,
};

export const TABLE_TENNIS: SetSport = {
  sport: 'table-tennis',
  version: 1,
  league: {
    category: 'Meridian Tour',
    isSingles: true,
    tournaments: ['Spin Series', 'Rookvik Cup', 'Pellmund Open'],
    expectedScore: { mean: 0.54, perRating: 0.009 },
  },
  rules: {
    setsToWin: 3,
    target: 11,
    decidingSetTarget: 11,
    cap: 21,
    servesInARow: 2,
    pointMs: 15_000,
    breakMs: 60_000,
  },
  typicalLengthMs: 21 * MINUTE_MS,
  unit: 'points',
  lineGap: 4,
};
