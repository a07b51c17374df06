import { type FeedStatus, type OddView, type Patch, type QueryKey, queryKey } from '#contract/worker.ts';

const TREND_MS = 3000;
const TREND_SWEEP_MS = 500;
/** A first answer mounts a row or its prices, and a whole screen of those in one task would be a long one. */
const FIRST_ANSWERS_PER_TASK = 6;
const STATUS = queryKey('status');

export interface PriceView extends OddView {
  /** Set for a few seconds after the price moved. */
  readonly trend?: 'rise' | 'fall' | undefined;
}

interface Entry {
  value: unknown;
  readonly listeners: Set<() => void>;
  isWatched: boolean;
}

/** The page's copy of the answers that it watches in the worker. */
export class Mirror {
  readonly #watch: (added: QueryKey[], removed: QueryKey[]) => void;
  readonly #entries = new Map<QueryKey, Entry>();
  readonly #changedKeys = new Set<QueryKey>();
  readonly #firstAnswers = new Map<Entry, unknown>();
  readonly #trendEndsAtMs = new Map<Entry, number>();
  /** While prices are locked, the worker's answers that are shown as stale instead. */
  #withheld: Map<Entry, unknown> | null = null;

  constructor(watch: (added: QueryKey[], removed: QueryKey[]) => void) {
    this.#watch = watch;
    setInterval(() => this.#clearTrends(), TREND_SWEEP_MS);
  }

  get keys(): QueryKey[] {
    return [...this.#entries.keys()];
  }

  /** Whether a row or a price has yet to get its first answer. */
  get isFilling(): boolean {
    return [...this.#entries].some(
      ([key, { value }]) => value === undefined && (isOddKey(key) || isRowKey(key)),
    );
  }

  read(key: QueryKey): unknown {
    return this.#entries.get(key)?.value;
  }

  subscribe(key: QueryKey, listener: () => void): () => void {
    const entry = this.#entries.get(key) ?? { value: undefined, listeners: new Set(), isWatched: false };
    this.#entries.set(key, entry);
    entry.listeners.add(listener);
    this.#noteChange(key);

    return () => {
      entry.listeners.delete(listener);
      this.#noteChange(key);
    };
  }

  apply(values: Patch['values']): void {
    const isReleasing = this.#firstAnswers.size > 0;

    for (const [key, value] of values) {
      const entry = this.#entries.get(key);
      if (!entry) continue;

      if (this.#withheld && isLeasedKey(key)) this.#withhold(key, entry, value);
      else if (isOddKey(key)) this.#set(entry, this.#withTrend(entry, value as OddView | undefined));
      else if (entry.value === undefined && isRowKey(key)) this.#firstAnswers.set(entry, value);
      else this.#set(entry, value);
    }
    if (!isReleasing) this.#releaseFirstAnswers();
  }

  /** For when the worker's word is too old. It holds for later answers too, until `unlockPrices`. */
  lockPrices(): void {
    if (this.#withheld) return;
    this.#withheld = new Map();

    for (const [key, entry] of this.#entries) {
      if (isLeasedKey(key)) this.#withhold(key, entry, entry.value);
    }
  }

  unlockPrices(): void {
    const withheld = this.#withheld ?? [];
    this.#withheld = null;
    for (const [entry, value] of withheld) this.#set(entry, value);
  }

  #withhold(key: QueryKey, entry: Entry, value: unknown): void {
    const view = value as PriceView | undefined;
    const isOpen = view?.availability === 'open';
    this.#withheld?.set(entry, isOpen ? { ...view, trend: undefined } : value);

    if (key === STATUS && value) this.#set(entry, { ...(value as FeedStatus), state: 'stale' });
    else if (isBoardKey(key)) this.#set(entry, null);
    else this.#set(entry, isOpen ? { ...view, availability: 'stale' } : value);
  }

  #releaseFirstAnswers(): void {
    for (const [entry, value] of [...this.#firstAnswers].slice(0, FIRST_ANSWERS_PER_TASK)) {
      this.#firstAnswers.delete(entry);
      this.#set(entry, value);
    }
    if (this.#firstAnswers.size > 0) setTimeout(() => this.#releaseFirstAnswers());
  }

  #withTrend(entry: Entry, next: OddView | undefined): PriceView | undefined {
    const last = entry.value as PriceView | undefined;
    if (!next?.price || !last?.price || last.availability === 'stale') return next;
    if (next.price === last.price) return { ...next, trend: last.trend };

    this.#trendEndsAtMs.set(entry, performance.now() + TREND_MS);
    return { ...next, trend: next.price > last.price ? 'rise' : 'fall' };
  }

  #clearTrends(): void {
    const nowMs = performance.now();

    for (const [entry, endsAtMs] of this.#trendEndsAtMs) {
      if (endsAtMs > nowMs) continue;
      this.#trendEndsAtMs.delete(entry);

      const view = entry.value as PriceView | undefined;
      if (view?.trend) this.#set(entry, { ...view, trend: undefined });
    }
  }

  #set(entry: Entry, value: unknown): void {
    entry.value = value;
    for (const listener of entry.listeners) listener();
  }

  /** One render's subscriptions become one message, in which a leave and a return cancel out. */
  #noteChange(key: QueryKey): void {
    if (this.#changedKeys.size === 0) queueMicrotask(() => this.#sendChanges());
    this.#changedKeys.add(key);
  }

  #sendChanges(): void {
    const added: QueryKey[] = [];
    const removed: QueryKey[] = [];

    for (const key of this.#changedKeys) {
      const entry = this.#entries.get(key);
      if (entry?.listeners.size === 0) {
        this.#entries.delete(key);
        removed.push(key);
      } else if (entry && !entry.isWatched) {
        entry.isWatched = true;
        added.push(key);
      }
    }

    this.#changedKeys.clear();
    if (added.length + removed.length > 0) this.#watch(added, removed);
  }
}

function isOddKey(key: QueryKey): boolean {
  return key.startsWith('["odd"');
}

function isBoardKey(key: QueryKey): boolean {
  return key.startsWith('["board"');
}

/** Whether the answer holds only while the worker vouches for it. */
function isLeasedKey(key: QueryKey): boolean {
  return isOddKey(key) || key === STATUS || isBoardKey(key);
}

function isRowKey(key: QueryKey): boolean {
  return key.startsWith('["match"') || key.startsWith('["markets"');
}
