import { createRandom, deriveSeed, type Random } from '#server/sources/simulator/random.ts';

/** Seeded choices. Each part of the world has its own, so that a change to one leaves the others' alone. */
export class Chance {
  readonly next: Random;

  constructor(...seed: (string | number)[]) {
    this.next = createRandom(deriveSeed(...seed));
  }

  /** Both ends included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  oneIn(count: number): boolean {
    return this.next() * count < 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  /** Gives one field, however deep, a value of the wrong type. */
  damage(data: object, sparedKey?: string): void {
    const placesIn = (holder: object): [object, string][] =>
      Object.entries(holder).flatMap(([key, value]): [object, string][] =>
        value && typeof value === 'object' ? [[holder, key], ...placesIn(value)] : [[holder, key]],
      );
    const [holder, key] = this.pick(placesIn(data).filter(([at, name]) => at !== data || name !== sparedKey));
    const value = Reflect.get(holder, key);
    const wrong = value === null ? [{}] : [{}, 7, 'x', []].filter((other) => typeof other !== typeof value);

    Reflect.set(holder, key, this.pick(wrong));
  }
}
