/** Less likely values are cut from both ends, which is far below what the price ladder can show. */
const NEGLIGIBLE = 1e-8;
const SAME_BALANCE = 1e-5;
/** Growing downwards copies a tally, so it takes more than it needs. */
const SPARE_ROOM = 16;

/** The probabilities of the whole numbers from `least` up. */
export interface Distribution {
  readonly least: number;
  readonly probabilities: readonly number[];
}

export function certain(value: number): Distribution {
  return { least: value, probabilities: [1] };
}

export function shifted({ least, probabilities }: Distribution, by: number): Distribution {
  return { least: least + by, probabilities };
}

export function negated({ least, probabilities }: Distribution): Distribution {
  return { least: 1 - least - probabilities.length, probabilities: [...probabilities].reverse() };
}

export function probabilityAt({ least, probabilities }: Distribution, value: number): number {
  return value < least ? 0 : (probabilities[value - least] ?? 0);
}

export function probabilityOf(distribution: Distribution, holds: (value: number) => boolean): number {
  let share = 0;
  forEachValue(distribution, (value, probability) => {
    if (holds(value)) share += probability;
  });
  return share;
}

export function forEachValue(
  { least, probabilities }: Distribution,
  visit: (value: number, probability: number) => void,
): void {
  for (let index = 0; index < probabilities.length; index += 1) {
    const probability = probabilities[index] ?? 0;
    if (probability > 0) visit(least + index, probability);
  }
}

/** Of two independent numbers. */
export function sumOf(first: Distribution, second: Distribution): Distribution {
  const tally = new Tally();
  forEachValue(first, (value, probability) => tally.addAll(shifted(second, value), probability));

  return tally.distribution();
}

/** The line, a multiple of a half, that is most nearly as often passed as missed. */
export function evenLine(distribution: Distribution, allowsWhole: boolean): number {
  let best = { line: 0.5, imbalance: Number.POSITIVE_INFINITY };
  let below = 0;
  const consider = (line: number, imbalance: number) => {
    // Rounding must not choose between lines that are equally even: stored bets depend on the choice.
    if (imbalance < best.imbalance - SAME_BALANCE) best = { line, imbalance };
  };

  forEachValue(distribution, (value, probability) => {
    if (allowsWhole) consider(value, Math.abs(1 - 2 * below - probability));
    below += probability;
    consider(value + 0.5, Math.abs(1 - 2 * below));
  });
  return best.line;
}

/** Collects probabilities in any order. */
export class Tally {
  #least = 0;
  #probabilities: number[] = [];

  add(value: number, probability: number): void {
    const index = this.#reserve(value, 1);
    this.#probabilities[index] = (this.#probabilities[index] ?? 0) + probability;
  }

  addAll({ least, probabilities }: Distribution, weight: number): void {
    const start = this.#reserve(least, probabilities.length);
    const own = this.#probabilities;

    for (let index = 0; index < probabilities.length; index += 1) {
      own[start + index] = (own[start + index] ?? 0) + weight * (probabilities[index] ?? 0);
    }
  }

  distribution(): Distribution {
    const probabilities = this.#probabilities;
    let [from, to] = [0, probabilities.length];
    while (from < to && (probabilities[from] ?? 0) < NEGLIGIBLE) from += 1;
    while (from < to && (probabilities[to - 1] ?? 0) < NEGLIGIBLE) to -= 1;

    return { least: this.#least + from, probabilities: probabilities.slice(from, to) };
  }

  /** Makes room for `count` values from `least` up, and says where they begin. */
  #reserve(least: number, count: number): number {
    if (this.#probabilities.length === 0) this.#least = least;

    if (least < this.#least) {
      const room = this.#least - least + SPARE_ROOM;
      this.#probabilities = new Array<number>(room).fill(0).concat(this.#probabilities);
      this.#least -= room;
    }
    while (this.#probabilities.length < least - this.#least + count) this.#probabilities.push(0);

    return least - this.#least;
  }
}
