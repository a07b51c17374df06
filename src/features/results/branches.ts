import type { ResultTournament } from '#contract/routes/results.ts';

export interface Branch extends Pick<ResultTournament, 'SportType' | 'Category'> {
  readonly tournaments: readonly ResultTournament[];
  readonly count: number;
}

/** Groups tournaments by their sport or their category, keeping the order. */
export function branchesOf(
  tournaments: readonly ResultTournament[],
  level: 'SportType' | 'Category',
): Branch[] {
  const branches = new Map<number, Branch>();

  for (const tournament of tournaments) {
    const { SportType, Category, MatchesCount } = tournament;
    const { tournaments: earlier = [], count = 0 } = branches.get(tournament[level].ID) ?? {};
    const branch = {
      SportType,
      Category,
      tournaments: [...earlier, tournament],
      count: count + MatchesCount,
    };
    branches.set(tournament[level].ID, branch);
  }
  return [...branches.values()];
}
