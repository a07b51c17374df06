import { createRandom, deriveSeed } from '#server/sources/simulator/random.ts';
import type { SportModel, Tournament } from '#server/sources/simulator/sport-model.ts';

// Names are short, so that a handicap's line fits beside them on a phone. The two counts share no factor, so
// stepping through both lists makes every pair once.
const NAME_STARTS =
  'Ald Bram Cor Dun Eld Fal Gor Harl Isen Jun Kest Lark Marn Nol Osk Pell Quar Rook Sel Tarn Ulv Vesp Wyn Yar Zel'.split(
    ' ',
  );
const NAME_ENDS = ['vik', 'mere', 'holt', 'stad', 'ova', 'mund', 'essa'];
const INITIALS = 'ABCDEFGHIJKLMNOPRST';

const SIDES_PER_TOURNAMENT = 20;
/** Attack and defence are whole numbers, at most this far from zero. */
const MAX_RATING = 4;

export interface League {
  readonly category: string;
  readonly tournaments: readonly string[];
  readonly expressTournament?: string;
  /** The sides are players, and neither is at home. */
  readonly isSingles?: true;
  /** A plan's `expectedScores` between average sides, and what a point of rating adds. */
  readonly expectedScore: { readonly mean: number; readonly perRating: number };
}

/** All play all, and no side is in two tournaments. */
export function inventTournaments(
  sport: string,
  league: League,
): Pick<SportModel, 'tournaments' | 'expressTournaments'> {
  const { isSingles, expectedScore, expressTournament } = league;
  const random = createRandom(deriveSeed(sport, 'sides'));
  const rating = () => Math.floor(random() * (2 * MAX_RATING + 1)) - MAX_RATING;
  const expected = (advantage: number) => expectedScore.mean + expectedScore.perRating * advantage;
  let named = Math.floor(random() * NAME_STARTS.length * NAME_ENDS.length);

  const inventSide = () => {
    named += 1;
    const word = `${cycled(NAME_STARTS, named)}${cycled(NAME_ENDS, named)}`;
    const name = isSingles ? `${cycled(INITIALS, named)}. ${word}` : word;

    return { name, attack: rating(), defence: rating() };
  };

  const invent = (name: string, rank: number): Tournament => {
    const sides = Array.from({ length: SIDES_PER_TOURNAMENT }, inventSide);
    const groupings = { category: { name: league.category, rank: 0 }, tournament: { name, rank } };

    return sides.flatMap((home) =>
      sides
        .filter((away) => away !== home)
        .map((away) => ({
          ...groupings,
          home: home.name,
          away: away.name,
          expectedScores: [
            expected(home.attack - away.defence + (isSingles ? 0 : 1)),
            expected(away.attack - home.defence),
          ],
        })),
    );
  };

  return {
    tournaments: league.tournaments.map((name, index) => invent(name, index + 1)),
    expressTournaments: expressTournament ? [invent(expressTournament, 0)] : [],
  };
}

function cycled(items: ArrayLike<string>, index: number): string {
  return items[index % items.length] ?? '';
}
