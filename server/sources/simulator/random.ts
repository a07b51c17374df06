import { createHash } from 'node:crypto';

/** Uniform from 0 up to, but not including, 1. */
export type Random = () => number;

/** Different parts give unrelated seeds, however alike they are. */
export function deriveSeed(...parts: readonly (string | number)[]): number {
  return createHash('sha256').update(JSON.stringify(parts)).digest().readUInt32BE(0);
}

/** A counter through an integer hash. Stored matches depend on this exact sequence. */
export function createRandom(seed: number): Random {
  let counter = seed;

  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);

    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Every item once, in order, from a random one on. */
export function rotated<Item>(items: readonly Item[], random: Random): Item[] {
  const start = Math.floor(random() * items.length);

  return [...items.slice(start), ...items.slice(0, start)];
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((left, right) => left.place - right.place)
    .map(({ item }) => item);
}

/** A fixed number from 0 up to 1, which keeps things that repeat out of step with each other. */
export function offsetOf(name: string): number {
  return deriveSeed(name) / 2 ** 32;
}
