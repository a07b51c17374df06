import type { Random } from '#server/sources/simulator/random.ts';

/** What a score can be worth, and how often. The shares add up to 1. */
export type ScoreShares = readonly (readonly [points: number, share: number])[];

export function scoreShares(byPoints: Readonly<Record<number, number>>): ScoreShares {
  return Object.entries(byPoints).map(([points, share]) => [Number(points), share]);
}

export const ONE_POINT = scoreShares({ 1: 1 });

/** Adds the attempts that bring nothing, so many that an attempt is worth `mean` points on average. */
export function withMisses(scores: ScoreShares, mean: number): ScoreShares {
  const scoringChance = mean / scores.reduce((sum, [points, share]) => sum + points * share, 0);

  return [
    [0, 1 - scoringChance],
    ...scores.map(([points, share]) => [points, share * scoringChance] as const),
  ];
}

export function drawOne<Item>(
  choices: readonly (readonly [item: Item, share: number])[],
  random: Random,
): Item {
  let left = random();
  // Rounding can leave the shares a hair short of 1.
  const drawn =
    choices.find(([, share]) => {
      left -= share;
      return left < 0;
    }) ?? choices[0];
  if (!drawn) throw new Error('There is nothing to draw from.');

  return drawn[0];
}
