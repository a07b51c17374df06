import { MarketPrices } from './market-prices.ts';
import type { Definition, MarketChange, MarketMessage } from './message.ts';

/** How many markets may hold prices while they wait for their first definition. */
export const MAX_HELD_MARKETS = 1000;

const STALE_STATUS = 503;

export interface StreamMarket {
  readonly id: string;
  readonly prices: MarketPrices;
  definition: Definition;
  /** False once an image of the whole stream has left it out. */
  isListed: boolean;
}

export interface StreamListener {
  /** The market has a new definition, or is no longer listed. */
  onDefinition(market: StreamMarket): void;
  onPrices(market: StreamMarket): void;
  warn(message: string): void;
}

/** What the messages so far add up to, in Betfair's own terms. */
export class StreamState {
  readonly #listener: StreamListener;
  readonly #markets = new Map<string, StreamMarket>();
  readonly #held = new Map<string, MarketPrices>();
  #isInsideImage = false;
  #hasDroppedHeld = false;
  isStale = false;

  constructor(listener: StreamListener) {
    this.#listener = listener;
  }

  apply({ ct, segmentType, status, mc }: MarketMessage): void {
    this.isStale = status === STALE_STATUS;

    if (ct === 'SUB_IMAGE') {
      // Only the first and last segments are marked: one between them looks like a whole image.
      if (segmentType === 'SEG_START' || (!segmentType && !this.#isInsideImage)) this.#clear();
      if (segmentType) this.#isInsideImage = segmentType !== 'SEG_END';
    } else if (mc?.length) {
      // A delta also ends an image whose last segment was damaged.
      this.#isInsideImage = false;
    }

    for (const change of mc ?? []) this.#change(change);
  }

  #clear(): void {
    this.#held.clear();

    for (const market of this.#markets.values()) {
      market.prices.clear();
      market.isListed = false;
      this.#listener.onDefinition(market);
    }
  }

  #change({ id, img, marketDefinition, rc }: MarketChange): void {
    if (marketDefinition) this.#define(id, marketDefinition);

    const market = this.#markets.get(id);
    const prices = market?.prices ?? this.#hold(id);
    if (img) prices.clear();
    for (const change of rc ?? []) prices.apply(change);

    if (market) this.#listener.onPrices(market);
  }

  #define(id: string, definition: Definition): void {
    const known = this.#markets.get(id);
    const isOutdated = (definition.version ?? Number.POSITIVE_INFINITY) < (known?.definition.version ?? 0);
    if (known?.isListed && isOutdated) return;

    const market = known ?? {
      id,
      prices: this.#held.get(id) ?? new MarketPrices(),
      definition,
      isListed: true,
    };
    market.definition = definition;
    market.isListed = true;

    this.#held.delete(id);
    this.#markets.set(id, market);
    this.#listener.onDefinition(market);
  }

  #hold(id: string): MarketPrices {
    const prices = this.#held.get(id) ?? new MarketPrices();
    this.#held.set(id, prices);

    const [oldestId] = this.#held.keys();
    if (oldestId !== undefined && this.#held.size > MAX_HELD_MARKETS) {
      this.#held.delete(oldestId);
      if (!this.#hasDroppedHeld) {
        this.#listener.warn(
          `over ${MAX_HELD_MARKETS} markets have no definition; the oldest prices are dropped.`,
        );
      }
      this.#hasDroppedHeld = true;
    }
    return prices;
  }
}
