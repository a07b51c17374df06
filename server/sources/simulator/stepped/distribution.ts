/** Less likely values are cut from both ends, which is far below what the price ladder can show. */
const NEGLIGIBLE = 1e-8;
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

/** The part up to and including `value`, and the rest. */
export function splitAfter(
  { least, probabilities }: Distribution,
  value: number,
): [Distribution, Distribution] {
  const count = Math.max(0, value + 1 - least);

  return [
    { least, probabilities: probabilities.slice(0, count) },
    { least: least + count, probabilities: probabilities.slice(count) },
  ];
}

export function massOf({ probabilities }: Distribution): number {
  return probabilities.reduce((sum, probability) => sum + probability, 0);
}

/** Of two independent numbers. */
export function sumOf(first: Distribution, second: Distribution): Distribution {
  const [left, right] = [first.probabilities, second.probabilities];
  const sums = new Float64Array(left.length + right.length);

  for (let one = 0; one < left.length; one += 1) {
    const weight = left[one] ?? 0;
    for (let other = 0; other < right.length; other += 1) {
      sums[one + other] = (sums[one + other] ?? 0) + weight * (right[other] ?? 0);
    }
  }
  return trimmed(first.least + second.least, sums);
}

function trimmed(least: number, probabilities: ArrayLike<number>): Distribution {
  let [from, to] = [0, probabilities.length];
  while (from < to && (probabilities[from] ?? 0) < NEGLIGIBLE) from += 1;
  while (from < to && (probabilities[to - 1] ?? 0) < NEGLIGIBLE) to -= 1;

  const kept: number[] = [];
  for (let index = from; index < to; index += 1) kept.push(probabilities[index] ?? 0);
  return { least: least + from, probabilities: kept };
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
    if (probabilities.length === 0) return;

    const start = this.#reserve(least, probabilities.length);
    const own = this.#probabilities;

    for (let index = 0; index < probabilities.length; index += 1) {
      own[start + index] = (own[start + index] ?? 0) + weight * (probabilities[index] ?? 0);
    }
  }

  distribution(): Distribution {
    return trimmed(this.#least, this.#probabilities);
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
