import type { FeedEvent } from '#contract/feed-events.ts';
import type { Batch } from '#contract/hub.ts';
import type { Market } from '#contract/market.ts';
import { MatchType } from '#contract/match.ts';
import type { Book, HeldOdd } from '#feed/model.ts';
import type { Clock } from '#server/clock.ts';
import type { Replica } from '#server/replica.ts';
import { PriceLog, type PricePoint } from './price-log.ts';

/** At 12 bytes each. All books share them, by weight. */
const POINT_BUDGET = 6_000_000;
const POINTS_PER_PRICE = { least: 10, most: 600 };
/** A live price, and one that lists show, each count this many times as much as another. */
const FAVOUR = 4;
const HOUR_MS = 3_600_000;
const HORIZON_MS = { live: 3 * HOUR_MS, prematch: 7 * 24 * HOUR_MS };

interface Kept {
  readonly book: Book;
  readonly log: PriceLog;
  /** The most prices that the book has had. A market that is hidden for a while then keeps its room. */
  priceCount: number;
  weight: number;
}

/** The recent changes of every price on the feed, in memory. A book's log grows to its share, and is then thinned. */
export class PriceHistory {
  readonly #replica: Replica;
  readonly #clock: Pick<Clock, 'now'>;
  readonly #pointBudget: number;
  readonly #books = new Map<string, Kept>();
  #patrol = this.#books.values();
  #totalWeight = 0;

  constructor(replica: Replica, clock: Pick<Clock, 'now'>, pointBudget = POINT_BUDGET) {
    this.#replica = replica;
    this.#clock = clock;
    this.#pointBudget = pointBudget;

    replica.listen(({ batches, closedChannels }, startsAfresh) => {
      const nowMs = clock.now();
      for (const name of startsAfresh ? this.#books.keys() : closedChannels) this.#forget(name);
      for (const batch of batches) this.#record(batch, nowMs);
      this.#reviewNext();
    });
  }

  /** How many points there is memory for at present. */
  get capacity(): number {
    return [...this.#books.values()].reduce((sum, { log }) => sum + log.capacity, 0);
  }

  of(odd: HeldOdd): PricePoint[] {
    return this.#books.get(odd.market.book.name)?.log.read(odd.ID) ?? [];
  }

  #record([name, , , prices, events]: Batch, nowMs: number): void {
    const kept = this.#books.get(name) ?? this.#begin(name, nowMs);
    if (!kept) return;

    const changes = events ? [...events.flatMap(openingPrices), ...prices] : prices;
    if (kept.log.size + changes.length / 2 > kept.log.capacity) this.#fit(kept, changes.length / 2);
    kept.log.add(changes, nowMs);
  }

  #begin(name: string, nowMs: number): Kept | undefined {
    const book = this.#replica.model.channels.get(name);
    if (book?.type !== 'book') return undefined;

    const kept = { book, log: new PriceLog(nowMs), priceCount: 0, weight: 0 };
    this.#books.set(name, kept);
    return kept;
  }

  #forget(name: string): void {
    this.#totalWeight -= this.#books.get(name)?.weight ?? 0;
    this.#books.delete(name);
  }

  /** Shares shrink as the feed grows, and a quiet book would never notice by itself. */
  #reviewNext(): void {
    const next = this.#patrol.next();

    if (next.done) this.#patrol = this.#books.values();
    else this.#fit(next.value, 0);
  }

  /** Brings the log within its share, with room for `incoming` more points. */
  #fit(kept: Kept, incoming: number): void {
    const { book, log } = kept;
    const oddIds = [...book.markets.values()].flatMap(({ odds }) => odds.map(({ ID }) => ID));
    const isLive = this.#replica.model.matches.get(book.matchId)?.Type === MatchType.LIVE;
    const favour = (isLive ? FAVOUR : 1) * (book.kind === 'preview' ? FAVOUR : 1);

    kept.priceCount = Math.max(kept.priceCount, oddIds.length);
    this.#totalWeight += favour * kept.priceCount - kept.weight;
    kept.weight = favour * kept.priceCount;

    const fair = Math.floor((this.#pointBudget * favour) / Math.max(1, this.#totalWeight));
    const pointsEach = Math.min(Math.max(fair, POINTS_PER_PRICE.least), POINTS_PER_PRICE.most);
    const share = pointsEach * kept.priceCount;
    if (log.size + incoming > share) {
      log.thin(
        oddIds,
        Math.floor(pointsEach / 2),
        this.#clock.now(),
        HORIZON_MS[isLive ? 'live' : 'prematch'],
      );
    }

    const needed = log.size + incoming;
    const wanted = needed > log.capacity ? Math.ceil(needed * 1.5) : log.capacity;
    log.resize(Math.max(needed, Math.min(wanted, share)));
  }
}

function openingPrices(event: FeedEvent): number[] {
  const markets: readonly Market[] =
    'Markets' in event ? event.Markets : 'Market' in event ? [event.Market] : [];

  return markets.flatMap(({ Odds }) => Odds.flatMap(({ ID, Value }) => [ID, Value]));
}
