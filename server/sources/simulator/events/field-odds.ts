// The winner is drawn in proportion to the weights, the second likewise from the rest, and so on. A runner
// of weight 0 takes no part.

import type { Random } from '#server/sources/simulator/random.ts';

/** The runners' numbers, from first to last. */
export function drawOrder(weights: readonly number[], random: Random): number[] {
  // Exponential times, faster by weight, finish in just such an order.
  return weights
    .map((weight, runner) => ({ runner, weight, time: -Math.log(1 - random()) / weight }))
    .filter(({ weight }) => weight > 0)
    .sort((left, right) => left.time - right.time)
    .map(({ runner }) => runner);
}

/** Each runner's chance of finishing among the first `places`. */
export function placeChances(weights: readonly number[], places: number): number[] {
  const chances = weights.map(() => 0);
  const running = [...weights];

  const fillPlace = (placesLeft: number, chanceSoFar: number, weightLeft: number): void => {
    running.forEach((weight, runner) => {
      const chance = (chanceSoFar * weight) / weightLeft;
      chances[runner] = (chances[runner] ?? 0) + chance;
      if (placesLeft === 1 || weight === 0) return;

      running[runner] = 0;
      fillPlace(placesLeft - 1, chance, weightLeft - weight);
      running[runner] = weight;
    });
  };

  fillPlace(
    places,
    1,
    weights.reduce((sum, weight) => sum + weight, 0),
  );
  return chances;
}
