import { scoreShares } from '#server/sources/simulator/stepped/score-shares.ts';
import type { TurnSport } from './model.ts';
import { FIRST_HALF_OFFERS, fieldOffers, TEASER_OFFERS } from './offers.ts';
import { breaksOf } from './rules.ts';

const RUGBY_HALVES = {
  periodKind: 'half',
  breaksMs: breaksOf(12, 0),
  turnsPerPeriod: 40,
  turnMs: 60_000,
  countsUp: true,
} as const;

/** A turn is a possession, a drive or an attack. */
export const POINT_SPORTS: readonly TurnSport[] = [
  {
    sport: 'basketball',
    version: 2,
    league: {
      categories: {
        Meridia: ['Coast League', 'Inland League', 'Metro League'],
        Norvania: ['Basket Liga'],
        'Côte Verte': ['Ligue Élite'],
      },
      topTournaments: 2,
      expressTournament: 'Hoops Express',
      sides: 'clubs',
      sidesPerTournament: 20,
      expectedScore: { mean: 110, perRating: 1.2 },
    },
    rules: {
      periodKind: 'quarter',
      breaksMs: breaksOf(2, 10, 2, 2),
      turnsPerPeriod: 48,
      turnMs: 15_000,
      scores: scoreShares({ 1: 0.08, 2: 0.64, 3: 0.28 }),
      overtime: { status: 'overtime', turnsPerRound: 20, rounds: 3, decidingPoints: 1 },
    },
    offers: TEASER_OFFERS,
  },
  {
    sport: 'american-football',
    version: 2,
    league: {
      categories: {
        Meridia: ['Frontier Conference', 'Lakes Conference', 'Canyon Conference'],
        Norvania: ['Northern Bowl'],
      },
      topTournaments: 2,
      expressTournament: 'Gridiron Express',
      sides: 'clubs',
      sidesPerTournament: 20,
      expectedScore: { mean: 22, perRating: 0.8 },
    },
    rules: {
      periodKind: 'quarter',
      breaksMs: breaksOf(2, 10, 2, 2),
      turnsPerPeriod: 6,
      turnMs: 150_000,
      scores: scoreShares({ 3: 0.4, 6: 0.04, 7: 0.53, 8: 0.03 }),
      overtime: { status: 'overtime', turnsPerRound: 2, rounds: 3, decidingPoints: 3 },
    },
    offers: TEASER_OFFERS,
  },
  {
    sport: 'rugby-union',
    version: 1,
    league: {
      categories: { Albany: ['Union Premiership', 'County Shield'], 'Côte Verte': ['Ligue Ovale'] },
      topTournaments: 1,
      sides: 'clubs',
      expectedScore: { mean: 24, perRating: 1.1 },
    },
    rules: { ...RUGBY_HALVES, scores: scoreShares({ 3: 0.38, 5: 0.17, 7: 0.45 }) },
    offers: fieldOffers(4, [1, 8, 15]),
  },
  {
    sport: 'rugby-league',
    version: 1,
    league: {
      categories: { Austrel: ['Southern Premiership'], Albany: ['Mill Towns League'] },
      sides: 'clubs',
      expectedScore: { mean: 22, perRating: 1 },
    },
    rules: { ...RUGBY_HALVES, scores: scoreShares({ 1: 0.02, 2: 0.13, 4: 0.2, 6: 0.65 }) },
    offers: fieldOffers(4, [1, 7, 13]),
  },
  {
    sport: 'rugby',
    version: 1,
    league: {
      categories: { International: ['Sevens Series', 'Island Sevens'] },
      sides: 'clubs',
      expectedScore: { mean: 19, perRating: 0.9 },
    },
    rules: {
      ...RUGBY_HALVES,
      breaksMs: breaksOf(2, 0),
      turnsPerPeriod: 14,
      turnMs: 30_000,
      scores: scoreShares({ 5: 0.37, 7: 0.63 }),
    },
    offers: fieldOffers(5, [1, 8, 15]),
  },
  {
    sport: 'aussie-rules',
    version: 1,
    league: {
      categories: { Austrel: ['Oval League', 'Outback League'] },
      sides: 'clubs',
      expectedScore: { mean: 83, perRating: 2.8 },
    },
    rules: {
      periodKind: 'quarter',
      breaksMs: breaksOf(6, 20, 6, 6),
      turnsPerPeriod: 40,
      turnMs: 30_000,
      scores: scoreShares({ 1: 0.47, 6: 0.53 }),
      overtime: { status: 'overtime', turnsPerRound: 12, rounds: 2, decidingPoints: 1 },
    },
    offers: [...fieldOffers(6, [1, 20, 40], { canDraw: false }), ...FIRST_HALF_OFFERS],
  },
];
