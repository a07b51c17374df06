import { quantisePrice, type Thousandths } from '#core/price.ts';
import { type RunnerChange, runnerKey } from './message.ts';

interface Offers {
  /** The prices of the full ladder that have money on them. */
  readonly atb: Set<number>;
  // Each is 0 while there is none.
  batb: number;
  bdatb: number;
  ltp: number;
}

/** The best back offer of each runner of one market. */
export class MarketPrices {
  readonly #offers = new Map<string, Offers>();
  #hasHadLadder = false;

  /** An image replaces the offers, but a last traded price still cannot stand in for a ladder. */
  clear(): void {
    this.#offers.clear();
  }

  apply(change: RunnerChange): void {
    const key = runnerKey(change);
    const offers = this.#offers.get(key) ?? { atb: new Set(), batb: 0, bdatb: 0, ltp: 0 };
    this.#offers.set(key, offers);

    for (const [price, size] of change.atb ?? []) {
      if (size > 0) offers.atb.add(price);
      else offers.atb.delete(price);
    }
    for (const ladder of ['batb', 'bdatb'] as const) {
      for (const [level, price, size] of change[ladder] ?? []) {
        if (level === 0) offers[ladder] = size > 0 ? price : 0;
      }
    }
    offers.ltp = change.ltp ?? offers.ltp;
    this.#hasHadLadder ||= !!(change.atb ?? change.batb ?? change.bdatb);
  }

  priceOf(key: string): Thousandths {
    const offers = this.#offers.get(key);
    if (!offers || !this.#hasHadLadder) return quantisePrice(offers?.ltp ?? 0);

    let highest = 0;
    for (const price of offers.atb) highest = Math.max(highest, price);

    return quantisePrice(highest || offers.batb || offers.bdatb);
  }
}
