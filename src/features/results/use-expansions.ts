import { useEffect } from 'react';
import { toggled, useRemembered } from '#client/remembered.ts';
import type { ResultTournament } from '#contract/routes/results.ts';
import { branchesOf } from './branches.ts';
import { MATCHES_PER_PAGE } from './queries.ts';
import type { Expansion } from './toggle.tsx';

/** Up to this many tournaments, as after a search, all start open. Each open one costs a request. */
const FEW_TOURNAMENTS = 6;

type Level = 'SportType' | 'Category' | 'Tournament';
export type ExpansionOf = (level: Level, id: number) => Expansion;

/** What is open in one view of the tree. */
export function useExpansions(view: string, tournaments: readonly ResultTournament[]): ExpansionOf {
  const [remembered, remember] = useRemembered<readonly string[] | null>(`results/tree/${view}`, null);
  const flipped = remembered ?? openAtFirst(tournaments);

  // Remembered at once, or new results could close a group before the player comes back to it.
  useEffect(() => {
    if (!remembered) remember(flipped);
  });

  return (level, id) => ({
    // A category is open unless it was flipped, and the other levels the other way round.
    isOpen: flipped.includes(keyOf(level, id)) !== (level === 'Category'),
    onToggle: () => remember(toggled(flipped, keyOf(level, id))),
  });
}

function openAtFirst(tournaments: readonly ResultTournament[]): string[] {
  const areFew = tournaments.length <= FEW_TOURNAMENTS;
  const sports = branchesOf(tournaments, 'SportType');
  const open = areFew ? tournaments : sports.flatMap((sport) => firstPageOf(sport.tournaments));

  return [
    ...(areFew ? sports : sports.slice(0, 1)).map(({ SportType }) => keyOf('SportType', SportType.ID)),
    ...open.map(({ Tournament }) => keyOf('Tournament', Tournament.ID)),
  ];
}

function keyOf(level: Level, id: number): string {
  return `${level}/${id}`;
}

/** The leading tournaments that fill one page together. A long one would push the others out of sight. */
function firstPageOf(tournaments: readonly ResultTournament[]): ResultTournament[] {
  const fitting: ResultTournament[] = [];
  let rows = 0;

  for (const tournament of tournaments) {
    if (rows + tournament.MatchesCount > MATCHES_PER_PAGE) continue;
    rows += tournament.MatchesCount;
    fitting.push(tournament);
  }
  return fitting.length > 0 ? fitting.slice(0, FEW_TOURNAMENTS) : tournaments.slice(0, 1);
}
