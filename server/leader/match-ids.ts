import type { IdCounters, MarketIdRecord } from './records.ts';

interface MarketIds {
  readonly id: number;
  readonly odds: Map<string, number>;
}

/** The ids of one match's markets and odds. A key keeps its id for good, on or off the feed. */
export class MatchIds {
  readonly #markets = new Map<string, MarketIds>();
  readonly #counters: IdCounters;
  hasUnsaved = false;

  constructor(counters: IdCounters, stored: readonly MarketIdRecord[] = []) {
    this.#counters = counters;
    for (const [key, id, odds] of stored) this.#markets.set(key, { id, odds: new Map(odds) });
  }

  find(marketKey: string): Readonly<MarketIds> | undefined {
    return this.#markets.get(marketKey);
  }

  marketId(marketKey: string): number {
    return this.#market(marketKey).id;
  }

  oddId(marketKey: string, outcomeKey: string): number {
    const { odds } = this.#market(marketKey);
    const id = odds.get(outcomeKey) ?? this.#nextId();
    odds.set(outcomeKey, id);

    return id;
  }

  allOddIds(): number[] {
    return [...this.#markets.values()].flatMap(({ odds }) => [...odds.values()]);
  }

  toRecords(): MarketIdRecord[] {
    return [...this.#markets].map(([key, { id, odds }]) => [key, id, [...odds]]);
  }

  #market(key: string): MarketIds {
    const market = this.#markets.get(key) ?? { id: this.#nextId(), odds: new Map() };
    this.#markets.set(key, market);

    return market;
  }

  #nextId(): number {
    this.hasUnsaved = true;
    this.#counters.lastItemId += 1;

    return this.#counters.lastItemId;
  }
}
