import { MarketType } from '#contract/market.ts';
import {
  HANDICAP,
  ODD_EVEN,
  RESULT,
  TEAM_TOTALS,
  TOTAL,
  WINNER,
} from '#server/sources/simulator/stepped/common-offers.ts';
import type { Offer } from '#server/sources/simulator/stepped/offers.ts';
import type { Scope } from '#server/sources/simulator/stepped/position.ts';
import type { TurnSport } from './model.ts';

const MINUTE_MS = 60_000;

const FIRST_HALF: Scope = { period: 'first-half', range: [0, 2] };
const FIRST_FIVE_INNINGS: Scope = { period: 'first-five-innings', range: [0, 5] };

const POINTS_OFFERS: readonly Offer[] = [
  { ...WINNER, isPreview: true },
  // Teasers take this type. In play it would count only the points after the bet, so a handicap replaces it.
  {
    ...HANDICAP,
    name: 'Spread',
    type: MarketType.ASIAN_HANDICAP,
    lines: { around: [-3, -1.5, 0, 1.5, 3] },
    phase: 'prematch',
    hasMainLine: true,
  },
  { ...HANDICAP, lines: { around: [-3, 0, 3] }, phase: 'live', followsPlay: true },
  { ...TOTAL, lines: { around: [-3.5, 0, 3.5] }, followsPlay: true, isPreview: true, hasMainLine: true },
  ...[RESULT, HANDICAP, TOTAL].map((offer): Offer => ({ ...offer, scope: 'next-period' })),
  ...[RESULT, HANDICAP, TOTAL].map((offer) => ({ ...offer, scope: FIRST_HALF })),
  ...TEAM_TOTALS,
  ODD_EVEN,
];

const LOW_SCORE_OFFERS: readonly Offer[] = [
  { ...WINNER, isPreview: true },
  { ...HANDICAP, lines: [-2.5, -1.5, 1.5, 2.5] },
  { ...TOTAL, lines: { around: [-1, 0, 1] }, followsPlay: true, isPreview: true },
  { ...RESULT, scope: 'next-period' },
  { ...TOTAL, scope: 'next-period', lines: [0.5, 1.5] },
  ...TEAM_TOTALS,
  ODD_EVEN,
];

/** A turn is a possession. */
export const BASKETBALL: TurnSport = {
  sport: 'basketball',
  version: 1,
  league: {
    category: 'Meridia',
    tournaments: ['Coast League', 'Inland League', 'Metro League'],
    expressTournament: 'Hoops Express',
    expectedScore: { mean: 110, perRating: 1.2 },
  },
  rules: {
    periodKind: 'quarter',
    breaksMs: [2, 10, 2, 2].map((minutes) => minutes * MINUTE_MS),
    turnsPerPeriod: 48,
    turnMs: 15_000,
    scores: [
      [1, 0.08],
      [2, 0.64],
      [3, 0.28],
    ],
    overtime: { status: 'overtime', turnsPerRound: 20, rounds: 3, decidingPoints: 1 },
  },
  offers: POINTS_OFFERS,
};

/** A turn is a drive. */
export const AMERICAN_FOOTBALL: TurnSport = {
  sport: 'american-football',
  version: 1,
  league: {
    category: 'Meridia',
    tournaments: ['Frontier Conference', 'Lakes Conference', 'Canyon Conference'],
    expressTournament: 'Gridiron Express',
    expectedScore: { mean: 22, perRating: 0.8 },
  },
  rules: {
    periodKind: 'quarter',
    breaksMs: [2, 10, 2, 2].map((minutes) => minutes * MINUTE_MS),
    turnsPerPeriod: 6,
    turnMs: 150_000,
    scores: [
      [3, 0.4],
      [6, 0.04],
      [7, 0.53],
      [8, 0.03],
    ],
    overtime: { status: 'overtime', turnsPerRound: 2, rounds: 3, decidingPoints: 3 },
  },
  offers: POINTS_OFFERS,
};

/** A turn is an attack, and the toss is the shoot-out. */
export const ICE_HOCKEY: TurnSport = {
  sport: 'ice-hockey',
  version: 1,
  league: {
    category: 'Norvania',
    tournaments: ['Glacier League', 'Fjord League', 'Tundra Cup'],
    expectedScore: { mean: 2.9, perRating: 0.12 },
  },
  rules: {
    periodKind: 'period',
    breaksMs: [15, 15, 2].map((minutes) => minutes * MINUTE_MS),
    turnsPerPeriod: 40,
    turnMs: 30_000,
    scores: [[1, 1]],
    overtime: { status: 'overtime', turnsPerRound: 1, rounds: 10, decidingPoints: 1 },
  },
  offers: [...LOW_SCORE_OFFERS, { ...RESULT, scope: { period: 'regular-time', range: [0, 3] } }],
};

/** A turn lasts until the next out. */
export const BASEBALL: TurnSport = {
  sport: 'baseball',
  version: 1,
  league: {
    category: 'Meridia',
    tournaments: ['Prairie League', 'Harbour League', 'Orchard League'],
    expectedScore: { mean: 4.4, perRating: 0.15 },
  },
  rules: {
    periodKind: 'inning',
    breaksMs: Array.from({ length: 9 }, () => 0),
    turnsPerPeriod: 6,
    turnMs: 150_000,
    scores: [
      [1, 0.6],
      [2, 0.25],
      [3, 0.1],
      [4, 0.05],
    ],
    hasInnings: true,
    overtime: { status: 'extra-innings', turnsPerRound: 6, rounds: 6, decidingPoints: 1 },
  },
  offers: [...LOW_SCORE_OFFERS, ...[RESULT, TOTAL].map((offer) => ({ ...offer, scope: FIRST_FIVE_INNINGS }))],
};
