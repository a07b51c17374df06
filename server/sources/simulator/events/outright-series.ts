import { isEsport } from '#contract/sport-type.ts';
import { type SportAlias, sportType } from '#contract/sports.ts';
import type { SportModel, Tournament } from '#server/sources/simulator/sport-model.ts';
import type { Entries } from './event-plan.ts';
import { type Series, weekly, weightOf } from './series.ts';

/** How many of a sport's tournaments have an outright. */
const TOURNAMENTS: Partial<Record<SportAlias, number>> = {
  soccer: 7,
  tennis: 2,
  basketball: 2,
  'american-football': 2,
  'ice-hockey': 2,
  baseball: 2,
  cricket: 1,
  volleyball: 1,
  handball: 1,
  'rugby-union': 1,
  darts: 1,
  snooker: 1,
};
const TOURNAMENTS_OF_AN_ESPORT = 2;
const FEWEST_SIDES = 6;
/** A side that is one standard deviation better is `exp` of this times as likely to win. */
const STRENGTH_PER_DEVIATION = 0.85;

/** The winners of tournaments that have matches, under the same category and tournament as those. */
export function outrightSeries(models: readonly SportModel[]): Series[] {
  return models.flatMap(({ sport, tournaments }) => {
    const count = isEsport(sportType(sport)) ? TOURNAMENTS_OF_AN_ESPORT : (TOURNAMENTS[sport] ?? 0);

    return tournaments.slice(0, count).flatMap((fixtures) => {
      const runners = contendersOf(fixtures);
      if (!fixtures[0] || runners.length < FEWEST_SIDES) return [];

      const { category, tournament } = fixtures[0];
      const event = { name: `${tournament.name}: Winner`, format: { kind: 'outright', runners } } as const;
      return { sport, category, tournament, ...weekly(tournament.name), lengthMs: 0, draw: () => event };
    });
  });
}

/** Rates each side by how far it is expected to outscore its opponents. The favourite comes first. */
function contendersOf(fixtures: Tournament): Entries {
  const leads = new Map<string, number[]>();
  const note = (side: string, lead: number) => leads.set(side, [...(leads.get(side) ?? []), lead]);

  for (const { home, away, expectedScores } of fixtures) {
    note(home, expectedScores[0] - expectedScores[1]);
    note(away, expectedScores[1] - expectedScores[0]);
  }

  const ratings = [...leads].map(([side, own]) => ({ side, rating: meanOf(own) }));
  const deviation = Math.sqrt(meanOf(ratings.map(({ rating }) => rating ** 2))) || 1;

  return ratings
    .sort((left, right) => right.rating - left.rating)
    .map(({ side, rating }) => [side, weightOf((STRENGTH_PER_DEVIATION * rating) / deviation)]);
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
