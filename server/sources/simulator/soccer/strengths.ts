/** Home team, away team, home goals, away goals. Teams are numbered from 0. */
export type Result = readonly number[];

/** Every team is credited with this many average matches, so that three lucky ones do not make a giant. */
const PRIOR_MATCHES = 4;
const ROUNDS = 30;

/**
 * Fits an attack and a defence factor for each team to a Poisson model of the scores, and returns the
 * goals that the home and the away side can expect from any pairing.
 */
export function fitStrengths(
  results: readonly Result[],
  hasHomeAdvantage: boolean,
): (home: number, away: number) => [number, number] {
  const meanOf = (column: number) =>
    results.reduce((sum, result) => sum + (result[column] ?? 0), 0) / results.length;
  const mean = (meanOf(2) + meanOf(3)) / 2;
  const [homeMean, awayMean] = hasHomeAdvantage ? [meanOf(2), meanOf(3)] : [mean, mean];

  const showings = results.flatMap(([home = 0, away = 0, homeGoals = 0, awayGoals = 0]) => [
    { attacker: home, defender: away, goals: homeGoals, usual: homeMean },
    { attacker: away, defender: home, goals: awayGoals, usual: awayMean },
  ]);

  // A factor is the goals there were, over those that an average team would have had against the same opponents.
  const refit = (role: 'attacker' | 'defender', opponents: readonly number[]): number[] => {
    const actual: number[] = [];
    const expected: number[] = [];

    for (const showing of showings) {
      const team = showing[role];
      const opponent = opponents[role === 'attacker' ? showing.defender : showing.attacker] ?? 1;
      actual[team] = (actual[team] ?? PRIOR_MATCHES * mean) + showing.goals;
      expected[team] = (expected[team] ?? PRIOR_MATCHES * mean) + showing.usual * opponent;
    }
    return actual.map((goals, team) => goals / (expected[team] ?? goals));
  };

  let attack: number[] = [];
  let defence: number[] = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    attack = refit('attacker', defence);
    defence = refit('defender', attack);
  }

  return (home, away) => [
    homeMean * (attack[home] ?? 1) * (defence[away] ?? 1),
    awayMean * (attack[away] ?? 1) * (defence[home] ?? 1),
  ];
}
