import { createRandom, deriveSeed } from './random.ts';

const MEMORY = 0.4;
const STEP = 1.5;

/**
 * Two numbers that wander about zero, by at most `most`. They are opinion and move no score, so they must
 * stay too small to beat the margin.
 */
export function createDrift(seed: number, most: number): () => readonly [number, number] {
  const random = createRandom(deriveSeed(seed, 'drift'));
  const wander = (from: number) => most * Math.tanh((from * MEMORY) / most + STEP * (2 * random() - 1));
  let drift: readonly [number, number] = [0, 0];

  return () => {
    drift = [wander(drift[0]), wander(drift[1])];
    return drift;
  };
}
