import { ONE_POINT } from '#server/sources/simulator/stepped/score-shares.ts';
import type { TurnSport } from './model.ts';
import { FIRST_HALF_OFFERS, fieldOffers, THREE_PERIOD_OFFERS } from './offers.ts';
import { breaksOf, type TurnRules } from './rules.ts';

const ATTACKS = { turnMs: 30_000, scores: ONE_POINT };
const RINK: TurnRules = {
  ...ATTACKS,
  periodKind: 'period',
  breaksMs: breaksOf(15, 15, 2),
  turnsPerPeriod: 40,
  overtime: { status: 'overtime', turnsPerRound: 1, rounds: 10, decidingPoints: 1 },
};
const HALVES = { ...ATTACKS, periodKind: 'half', breaksMs: breaksOf(15, 0) } as const;
const QUARTERS = { ...ATTACKS, periodKind: 'quarter', breaksMs: breaksOf(2, 5, 2, 0) } as const;
const CLOSE_GAME_OFFERS = fieldOffers(1, [1, 2, 3]);

/** A turn is an attack, and a toss is the shoot-out. */
export const GOAL_SPORTS: readonly TurnSport[] = [
  {
    sport: 'ice-hockey',
    version: 2,
    league: {
      categories: {
        Norvania: ['Glacier League', 'Fjord League', 'Tundra Cup'],
        Meridia: ['Great Lakes Hockey'],
      },
      topTournaments: 2,
      sides: 'clubs',
      sidesPerTournament: 20,
      expectedScore: { mean: 2.9, perRating: 0.12 },
    },
    rules: RINK,
    offers: THREE_PERIOD_OFFERS,
  },
  {
    sport: 'floorball',
    version: 1,
    league: {
      categories: { Norvania: ['Hall League', 'Birch Cup'] },
      sides: 'clubs',
      expectedScore: { mean: 5.5, perRating: 0.22 },
    },
    rules: { ...RINK, breaksMs: breaksOf(10, 10, 2) },
    offers: THREE_PERIOD_OFFERS,
  },
  {
    sport: 'beach-soccer',
    version: 1,
    league: {
      categories: { 'São Telmo': ['Liga da Praia', 'Dunes Cup'] },
      sides: 'clubs',
      expectedScore: { mean: 4.2, perRating: 0.18 },
    },
    rules: {
      ...RINK,
      breaksMs: breaksOf(3, 3, 3),
      turnsPerPeriod: 24,
      overtime: { status: 'overtime', turnsPerRound: 6, rounds: 1, decidingPoints: 1 },
    },
    offers: THREE_PERIOD_OFFERS,
  },
  {
    sport: 'handball',
    version: 1,
    league: {
      categories: { Norvania: ['Håndball Liga', 'Crown Cup'], 'Côte Verte': ['Division d’Honneur'] },
      topTournaments: 1,
      sides: 'clubs',
      expectedScore: { mean: 28.5, perRating: 0.6 },
    },
    rules: { ...HALVES, turnsPerPeriod: 50, turnMs: 36_000, countsUp: true },
    offers: fieldOffers(2, [1, 4, 7]),
  },
  {
    sport: 'futsal',
    version: 1,
    league: {
      categories: { 'São Telmo': ['Liga de Salão', 'Taça das Ilhas'] },
      sides: 'clubs',
      expectedScore: { mean: 3.1, perRating: 0.15 },
    },
    rules: { ...HALVES, turnsPerPeriod: 40 },
    offers: CLOSE_GAME_OFFERS,
  },
  {
    sport: 'bandy',
    version: 1,
    league: {
      categories: { Norvania: ['Frost Series', 'Lake Cup'] },
      sides: 'clubs',
      expectedScore: { mean: 4.4, perRating: 0.22 },
    },
    rules: { ...HALVES, turnsPerPeriod: 60, turnMs: 45_000, countsUp: true },
    offers: CLOSE_GAME_OFFERS,
  },
  {
    sport: 'field-hockey',
    version: 1,
    league: {
      categories: { Albany: ['Turf League'], Austrel: ['Hockey Shield'] },
      sides: 'clubs',
      expectedScore: { mean: 2.3, perRating: 0.12 },
    },
    rules: { ...QUARTERS, turnsPerPeriod: 30 },
    offers: [...CLOSE_GAME_OFFERS, ...FIRST_HALF_OFFERS],
  },
  {
    sport: 'waterpolo',
    version: 1,
    league: {
      categories: { 'Côte Verte': ['Riviera League', 'Lagoon Cup'] },
      sides: 'clubs',
      expectedScore: { mean: 11, perRating: 0.4 },
    },
    rules: { ...QUARTERS, turnsPerPeriod: 20, turnMs: 24_000 },
    offers: [...fieldOffers(2, [1, 3, 6]), ...FIRST_HALF_OFFERS],
  },
];
