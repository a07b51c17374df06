import type { Match, Score } from '#contract/match.ts';

export interface Side {
  readonly key: keyof Score;
  readonly name: string;
  readonly score: number | undefined;
  readonly hasLost: boolean;
}

/** Home and away, or nobody for an event without teams. */
export function sidesOf({ HomeTeamName, AwayTeamName, Info }: Match): Side[] {
  if (HomeTeamName === null || AwayTeamName === null) return [];

  const lead = Info.Status === 'finished' ? (Info.HomeScore ?? 0) - (Info.AwayScore ?? 0) : 0;
  return [
    { key: 'HomeScore', name: HomeTeamName, score: Info.HomeScore, hasLost: lead < 0 },
    { key: 'AwayScore', name: AwayTeamName, score: Info.AwayScore, hasLost: lead > 0 },
  ];
}

/** None where the only period repeats the final score. */
export function periodsOf({ Info }: Match): (Score & { readonly number: number })[] {
  const { PeriodScores = [], HomeScore, AwayScore } = Info;
  const [first, second] = PeriodScores;
  if (!second && first?.HomeScore === HomeScore && first?.AwayScore === AwayScore) return [];

  return PeriodScores.map((score, index) => ({ ...score, number: index + 1 }));
}
