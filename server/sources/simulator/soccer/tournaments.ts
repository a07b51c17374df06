import competitions from '#server/sources/simulator/fixtures/soccer.json' with { type: 'json' };
import type { Tournament } from '#server/sources/simulator/sport-model.ts';
import { fitStrengths } from './strengths.ts';

const CATEGORIES = ['International', 'England', 'Europe', 'Spain', 'Italy', 'Germany', 'France'] as const;

interface Listing {
  readonly source: keyof typeof competitions;
  readonly category: (typeof CATEGORIES)[number];
  readonly name: string;
  readonly isOnNeutralGround?: true;
  readonly isTop?: true;
}

export const EXPRESS_LISTINGS: readonly Listing[] = [
  { source: 'world-cup', category: 'International', name: 'World Cup Express', isOnNeutralGround: true },
];

export const REAL_TIME_LISTINGS: readonly Listing[] = [
  { source: 'premier-league', category: 'England', name: 'Premier League', isTop: true },
  { source: 'champions-league', category: 'Europe', name: 'Champions League', isTop: true },
  { source: 'euro', category: 'Europe', name: 'European Championship', isOnNeutralGround: true },
  { source: 'la-liga', category: 'Spain', name: 'La Liga', isTop: true },
  { source: 'serie-a', category: 'Italy', name: 'Serie A', isTop: true },
  { source: 'bundesliga', category: 'Germany', name: 'Bundesliga' },
  { source: 'ligue-1', category: 'France', name: 'Ligue 1' },
];

export function loadTournament(listing: Listing): Tournament {
  const { teams, results } = competitions[listing.source];
  const expectedGoals = fitStrengths(results, !listing.isOnNeutralGround);
  const category = { name: listing.category, rank: CATEGORIES.indexOf(listing.category) };
  const tournament = {
    name: listing.name,
    rank: [...EXPRESS_LISTINGS, ...REAL_TIME_LISTINGS].indexOf(listing),
    ...(listing.isTop && { isTop: true }),
  };

  return results.map(([home = 0, away = 0]) => ({
    category,
    tournament,
    home: teams[home] ?? '',
    away: teams[away] ?? '',
    expectedScores: expectedGoals(home, away),
  }));
}
