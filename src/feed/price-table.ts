import { NO_PRICE, type Thousandths } from '#core/price.ts';

const EMPTY = 0;
const FIRST_CAPACITY = 16;

/**
 * One channel's prices by odd id, in a flat open-addressed array. A change then touches one cache line,
 * where a `Map` of odd objects waits for memory three or four times, and that wait was most of the fold.
 */
export class PriceTable {
  /** Id, price, id, price, ... and never more than half full. */
  #cells = emptyCells(FIRST_CAPACITY);
  #size = 0;

  get(oddId: number): Thousandths {
    return this.#cells[findCell(this.#cells, oddId) + 1] as Thousandths;
  }

  /** Changes for an odd that was never added are ignored. */
  change(changes: readonly number[]): void {
    const cells = this.#cells;

    for (let index = 1; index < changes.length; index += 2) {
      const cell = findCell(cells, changes[index - 1] as number);
      if (cells[cell] !== EMPTY) cells[cell + 1] = changes[index] as Thousandths;
    }
  }

  /** Nothing is ever taken out: ids are not reused, and a table lasts no longer than its match. */
  add(oddId: number, price: Thousandths): void {
    if (this.#size * 4 >= this.#cells.length) this.#grow();

    const cell = findCell(this.#cells, oddId);
    if (this.#cells[cell] === EMPTY) this.#size += 1;
    this.#cells[cell] = oddId;
    this.#cells[cell + 1] = price;
  }

  #grow(): void {
    const old = this.#cells;
    this.#cells = emptyCells(old.length);
    this.#size = 0;

    for (let cell = 0; cell < old.length; cell += 2) {
      if (old[cell] !== EMPTY) this.add(old[cell] as number, old[cell + 1] as Thousandths);
    }
  }
}

function emptyCells(capacity: number): number[] {
  return Array.from({ length: capacity * 2 }, (_, cell) => (cell % 2 === 0 ? EMPTY : NO_PRICE));
}

/** The cell that holds the id, or the empty one where it would go. */
function findCell(cells: readonly number[], oddId: number): number {
  const mask = cells.length - 2;
  // Multiplying by the golden ratio spreads ids evenly, whatever their stride; its top bits are the good ones.
  let cell = (Math.imul(oddId, 0x9e_37_79_b1) >>> Math.clz32(mask)) & mask;
  while (cells[cell] !== oddId && cells[cell] !== EMPTY) cell = (cell + 2) & mask;

  return cell;
}
