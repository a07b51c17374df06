import { createRandom, deriveSeed } from '#server/sources/simulator/random.ts';
import type { SportModel, Tournament } from '#server/sources/simulator/sport-model.ts';
import { NAME_STYLES } from './invented-names.ts';

const USUAL_SIDES_PER_TOURNAMENT = 12;
/** Attack and defence are whole numbers, at most this far from zero. */
const MAX_RATING = 4;
/** Each sport begins somewhere else in the run of names. */
const NAME_OFFSETS = 1000;

export interface League {
  /** Each category's tournaments, the most important first. */
  readonly categories: Readonly<Record<string, readonly string[]>>;
  /** In so many categories, the site promotes the first tournament. */
  readonly topTournaments?: number;
  /** It belongs to the first category. */
  readonly expressTournament?: string;
  /** Only clubs have a home ground. */
  readonly sides: keyof typeof NAME_STYLES;
  readonly sidesPerTournament?: number;
  /** A plan's `expectedScores` between average sides, and what a point of rating adds. */
  readonly expectedScore: { readonly mean: number; readonly perRating: number };
}

/** All play all, and no side is in two tournaments. */
export function inventTournaments(
  sport: string,
  league: League,
): Pick<SportModel, 'tournaments' | 'expressTournaments'> {
  const { expectedScore, expressTournament, topTournaments = 0 } = league;
  const categories = Object.entries(league.categories);
  const homeAdvantage = league.sides.endsWith('clubs') ? 1 : 0;
  const random = createRandom(deriveSeed(sport, 'sides'));
  const rating = () => Math.floor(random() * (2 * MAX_RATING + 1)) - MAX_RATING;
  const expected = (advantage: number) => expectedScore.mean + expectedScore.perRating * advantage;
  let named = Math.floor(random() * NAME_OFFSETS);

  const inventSide = () => {
    named += 1;
    return { name: NAME_STYLES[league.sides](named), attack: rating(), defence: rating() };
  };

  const invent = (categoryRank: number, name: string, rank: number): Tournament => {
    const sides = Array.from({ length: league.sidesPerTournament ?? USUAL_SIDES_PER_TOURNAMENT }, inventSide);
    const category = { name: categories[categoryRank]?.[0] ?? '', rank: categoryRank };
    const tournament = { name, rank, ...(rank === 1 && categoryRank < topTournaments && { isTop: true }) };

    return sides.flatMap((home) =>
      sides
        .filter((away) => away !== home)
        .map((away) => ({
          category,
          tournament,
          home: home.name,
          away: away.name,
          expectedScores: [
            expected(home.attack - away.defence + homeAdvantage),
            expected(away.attack - home.defence),
          ],
        })),
    );
  };

  return {
    tournaments: categories.flatMap(([, names], categoryRank) =>
      names.map((name, index) => invent(categoryRank, name, index + 1)),
    ),
    expressTournaments: expressTournament ? [invent(0, expressTournament, 0)] : [],
  };
}
