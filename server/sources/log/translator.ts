import { BOOK_KINDS } from '#contract/channels.ts';
import type { FeedLogEntry } from '#contract/feed-log.ts';
import type { Match } from '#contract/match.ts';
import { findDirectory } from '#feed/availability.ts';
import { type ChannelMessage, foldMessage } from '#feed/message.ts';
import {
  type Channel,
  closeChannel,
  createModel,
  findBook,
  type HeldMarket,
  openChannel,
} from '#feed/model.ts';
import type { SourceUpdate } from '#server/sources/source.ts';
import { describeMarket, describeMatch, describePrices, type Pace, withClockStopped } from './describe.ts';

/** A match that goes in play may be in no list for a moment, and removing it would void its bets. */
const REMOVAL_DELAY_MS = 5000;

interface Told {
  readonly key: string;
  marketKeys: ReadonlySet<string>;
}

/** Folds a log as the worker did, and tells the model's changes as a source's updates. */
export class LogTranslator {
  readonly model = createModel((matchId) => this.#changedIds.add(matchId));
  readonly #keyPrefix: string;
  readonly #pace: Pace;
  readonly #changedIds = new Set<number>();
  readonly #repriced = new Set<HeldMarket>();
  readonly #told = new Map<number, Told>();
  readonly #unlistedSinceMs = new Map<number, number>();
  #matchCount = 0;
  #isLive = false;

  constructor(keyPrefix: string, pace: Pace) {
    this.#keyPrefix = keyPrefix;
    this.#pace = pace;
  }

  /** Names the fault, if the entry cannot follow those before it. */
  apply([, ...event]: FeedLogEntry): string | null {
    switch (event[0]) {
      case 'Reset':
        for (const name of this.model.channels.keys()) closeChannel(this.model, name);
        return null;
      case 'State':
        this.#isLive = event[1] === 'live';
        this.#touchAll();
        return null;
      case 'Unsynced':
      case 'Closed': {
        const channel = openChannel(this.model, event[1]) as Channel;
        channel.isSynced = false;
        this.#touch(channel);
        if (event[0] === 'Closed') closeChannel(this.model, channel.name);
        return null;
      }
      default:
        return this.#fold(event);
    }
  }

  /** All that has changed since the last call. `timeMs` is the log's. */
  takeUpdates(timeMs: number): SourceUpdate[] {
    const updates: SourceUpdate[] = [{ kind: 'health', isAlive: this.#isLive }];

    for (const market of this.#repriced) {
      const told = this.#told.get(market.book.matchId);
      if (told?.marketKeys.has(String(market.ID))) updates.push(describePrices(told.key, market));
    }
    for (const matchId of this.#changedIds) updates.push(...this.#tell(matchId, timeMs));
    this.#repriced.clear();
    this.#changedIds.clear();

    for (const [matchId, sinceMs] of this.#unlistedSinceMs) {
      if (timeMs < sinceMs + REMOVAL_DELAY_MS) break;
      updates.push({ kind: 'match-removed', matchKey: (this.#told.get(matchId) as Told).key });
      this.#unlistedSinceMs.delete(matchId);
      this.#told.delete(matchId);
    }
    return updates;
  }

  /** The last updates. `endedAtMs` is by the logged hub's clock. */
  finish(endedAtMs: number): SourceUpdate[] {
    const updates = this.takeUpdates(Number.POSITIVE_INFINITY);
    for (const [matchId, { key }] of this.#told) {
      const { Info } = this.model.matches.get(matchId) as Match;
      updates.push({ kind: 'match-info', matchKey: key, info: withClockStopped(Info, endedAtMs) });
    }

    return updates;
  }

  #fold(message: ChannelMessage): string | null {
    const channel = openChannel(this.model, message[1][0]) as Channel;
    const outcome = foldMessage(this.model, channel, message);
    if (outcome === 'malformed') return `it holds a malformed event of ${channel.name}`;
    if (outcome !== 'applied') return `it is out of sequence for ${channel.name}`;

    if (message[0] !== 'Feed' || (message[1][4] && channel.type !== 'list')) {
      this.#touch(channel);
    } else {
      for (const [place, oddId] of message[1][3].entries()) {
        const market = place % 2 === 0 && this.model.odds.get(oddId)?.market;
        if (market) this.#repriced.add(market);
      }
    }
    return null;
  }

  #touch(channel: Channel): void {
    if (channel.type === 'book') this.#changedIds.add(channel.matchId);
    else if (channel.type === 'list') for (const matchId of channel.matchIds) this.#changedIds.add(matchId);
    else this.#touchAll();
  }

  /** Only a match with markets depends on the state of the feed. */
  #touchAll(): void {
    for (const [matchId, { marketKeys }] of this.#told)
      if (marketKeys.size > 0) this.#changedIds.add(matchId);
  }

  #tell(matchId: number, timeMs: number): SourceUpdate[] {
    const match = this.model.matches.get(matchId);
    const isListed = this.model.listings.has(matchId);
    if (!isListed && !this.#told.has(matchId)) return [];

    // A key is used once, since a match that was removed is gone for good.
    const told = this.#told.get(matchId) ?? {
      key: this.#keyPrefix + ++this.#matchCount,
      marketKeys: new Set(),
    };
    this.#told.set(matchId, told);
    if (isListed) this.#unlistedSinceMs.delete(matchId);
    else if (!this.#unlistedSinceMs.has(matchId)) this.#unlistedSinceMs.set(matchId, timeMs);

    const matchKey = told.key;
    const books = BOOK_KINDS.flatMap((kind) => (match && findBook(this.model, kind, matchId)) || []);
    const markets = books.flatMap((book) => [...book.markets.values()]);
    const marketKeys = new Set(markets.map(({ ID }) => String(ID)));
    const removed = [...told.marketKeys].filter((key) => !marketKeys.has(key));
    told.marketKeys = marketKeys;

    // A source suspends whole matches and has one health, so anything finer suspends the markets that it locks.
    const isSuspended = markets.length > 0 && markets.every(({ book }) => book.isSuspended);
    const isStale = this.#isLive && !(match && this.#isCurrent(match));
    const isHalted = ({ Status, book }: HeldMarket): boolean =>
      Status === 'open' && (isStale || (this.#isLive && !book.isSynced) || book.isSuspended !== isSuspended);

    return [
      ...(match ? [{ kind: 'match', match: describeMatch(matchKey, match, this.#pace) } as const] : []),
      { kind: 'match-suspension', matchKey, isSuspended },
      { kind: 'incidents', matchKey, incidents: books.flatMap((book) => book.incidents) },
      ...removed.map((marketKey) => ({ kind: 'market-removed', matchKey, marketKey }) as const),
      ...markets.flatMap((market) =>
        describeMarket(matchKey, market, isHalted(market) ? 'suspended' : market.Status),
      ),
    ];
  }

  #isCurrent({ ID, SourceID }: Match): boolean {
    const lists = [...(this.model.listings.get(ID) ?? [])];
    const source = findDirectory(this.model)?.sources.find((known) => known.ID === SourceID);

    return lists.some((list) => list.isSynced) && source?.IsAlive === true;
  }
}
