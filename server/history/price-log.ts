import { NO_PRICE, type Thousandths } from '#core/price.ts';

export type PricePoint = readonly [timeMs: number, price: Thousandths];

/** Odd id, price and time, as 32 bits each. An id loses its higher bits, which the odds of one book share. */
const CELLS_PER_POINT = 3;
const TICK_MS = 100;
/** Besides one for each span of time, thinning keeps a price's first, lowest and highest, and the last too old for a span. */
const LANDMARKS = 4;

/** Where one odd's landmarks are in the log. */
interface Survey {
  readonly first: number;
  lowest: number;
  highest: number;
  lastSpan: number;
}

/** The changes of all the prices of one book, in order. Adding one is three writes, with no look-up. */
export class PriceLog {
  readonly #startMs: number;
  #cells = new Uint32Array(0);
  #end = 0;

  constructor(startMs: number) {
    this.#startMs = startMs;
  }

  get size(): number {
    return this.#end / CELLS_PER_POINT;
  }

  get capacity(): number {
    return this.#cells.length / CELLS_PER_POINT;
  }

  /** `changes` is flat (odd id, price, ...), and the caller has made room for it. */
  add(changes: readonly number[], nowMs: number): void {
    const cells = this.#cells;
    let end = this.#end;
    // The clock may be set back.
    const tick = Math.max(this.#tickOf(nowMs), cells[end - 1] ?? 0);

    for (let index = 1; index < changes.length; index += 2) {
      cells[end++] = changes[index - 1] as number;
      cells[end++] = changes[index] as Thousandths;
      cells[end++] = tick;
    }
    this.#end = end;
  }

  /** Oldest first. Each point's price differs from the one before. */
  read(oddId: number): PricePoint[] {
    const points: PricePoint[] = [];

    for (let at = 0; at < this.#end; at += CELLS_PER_POINT) {
      const isChange =
        this.#cells[at] === oddId >>> 0 && this.#priceAt(at) !== (points.at(-1)?.[1] ?? NO_PRICE);
      if (isChange) points.push([this.#startMs + this.#tickAt(at) * TICK_MS, this.#priceAt(at)]);
    }
    return points;
  }

  resize(capacity: number): void {
    if (capacity === this.capacity) return;

    const cells = new Uint32Array(capacity * CELLS_PER_POINT);
    cells.set(this.#cells.subarray(0, this.#end));
    this.#cells = cells;
  }

  /**
   * Leaves at most `pointsEach` for each of `oddIds`, and none for any other. The last `horizonMs` are cut into
   * spans that lengthen with age, and each span keeps its last change.
   */
  thin(oddIds: readonly number[], pointsEach: number, nowMs: number, horizonMs: number): void {
    const cells = this.#cells;
    const surveys = this.#survey(new Set(oddIds.map((id) => id >>> 0)));
    const spans = pointsEach - LANDMARKS;
    const now = Math.max(this.#tickOf(nowMs), cells[this.#end - 1] ?? 0);
    const reach = Math.min(now, horizonMs / TICK_MS) + 1;
    let start = this.#end;

    for (let at = this.#end - CELLS_PER_POINT; at >= 0; at -= CELLS_PER_POINT) {
      const survey = surveys.get(cells[at] as number);
      if (!survey) continue;

      const span = Math.min(spans, Math.floor(spans * Math.sqrt((now - this.#tickAt(at)) / reach)));
      const isLandmark = at === survey.first || at === survey.lowest || at === survey.highest;
      if (span === survey.lastSpan && !isLandmark) continue;

      survey.lastSpan = span;
      start -= CELLS_PER_POINT;
      for (let cell = 0; cell < CELLS_PER_POINT; cell += 1) cells[start + cell] = cells[at + cell] as number;
    }

    cells.copyWithin(0, start, this.#end);
    this.#end -= start;
  }

  #survey(oddIds: ReadonlySet<number>): Map<number, Survey> {
    const surveys = new Map<number, Survey>();

    for (let at = 0; at < this.#end; at += CELLS_PER_POINT) {
      const oddId = this.#cells[at] as number;
      const price = this.#priceAt(at);
      if (price === NO_PRICE) continue;

      const survey = surveys.get(oddId);
      if (!survey) {
        if (oddIds.has(oddId)) surveys.set(oddId, { first: at, lowest: at, highest: at, lastSpan: -1 });
      } else if (price < this.#priceAt(survey.lowest)) survey.lowest = at;
      else if (price > this.#priceAt(survey.highest)) survey.highest = at;
    }
    return surveys;
  }

  #priceAt(at: number): Thousandths {
    return this.#cells[at + 1] as Thousandths;
  }

  #tickAt(at: number): number {
    return this.#cells[at + 2] as number;
  }

  #tickOf(timeMs: number): number {
    return Math.floor((timeMs - this.#startMs) / TICK_MS);
  }
}
