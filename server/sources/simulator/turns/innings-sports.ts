import { scoreShares } from '#server/sources/simulator/stepped/score-shares.ts';
import type { TurnSport } from './model.ts';
import { inningsOffers, JAPANESE_HANDICAPS } from './offers.ts';
import type { TurnRules } from './rules.ts';

/** A turn lasts until the next out. */
export const INNINGS_SPORTS: readonly TurnSport[] = [
  {
    sport: 'baseball',
    version: 2,
    league: {
      categories: {
        Meridia: ['Prairie League', 'Harbour League', 'Orchard League'],
        'São Telmo': ['Liga de Béisbol'],
      },
      topTournaments: 2,
      sides: 'clubs',
      sidesPerTournament: 16,
      expectedScore: { mean: 4.4, perRating: 0.15 },
    },
    rules: inningsOf(9),
    offers: inningsOffers(9),
  },
  {
    sport: 'softball',
    version: 1,
    league: {
      categories: { Meridia: ['Fastpitch League', 'College Series'] },
      sides: 'clubs',
      expectedScore: { mean: 3.8, perRating: 0.16 },
    },
    rules: inningsOf(7),
    offers: inningsOffers(7),
  },
  {
    sport: 'japanese-handicap',
    version: 1,
    league: {
      categories: { Hinode: ['Sunrise League', 'Inland Sea League'] },
      sides: 'japanese-clubs',
      expectedScore: { mean: 3.7, perRating: 0.15 },
    },
    rules: inningsOf(9),
    offers: inningsOffers(9, JAPANESE_HANDICAPS),
  },
];

function inningsOf(innings: number): TurnRules {
  return {
    periodKind: 'inning',
    breaksMs: Array.from({ length: innings }, () => 0),
    turnsPerPeriod: 6,
    turnMs: 150_000,
    scores: scoreShares({ 1: 0.6, 2: 0.25, 3: 0.1, 4: 0.05 }),
    hasInnings: true,
    overtime: { status: 'extra-innings', turnsPerRound: 6, rounds: 6, decidingPoints: 1 },
  };
}
