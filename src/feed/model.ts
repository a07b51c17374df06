// Invariants:
// - `matches` holds a match while a list names it or one of its books is open.
// - `odds` holds the odds of the open books. Where data of two databases share an id, it holds the later.
// - Match entries are replaced, never changed. Markets and odds are changed in place.

import { BOOK_KINDS, type BookKind, bookChannel, type ListKind, parseChannel } from '#contract/channels.ts';
import type { SourceStatus } from '#contract/feed-events.ts';
import type { Market, Odd } from '#contract/market.ts';
import type { Incident, Match } from '#contract/match.ts';
import { compareMarkets } from './order.ts';
import { PriceTable } from './price-table.ts';

type Writable<Shape> = { -readonly [Key in keyof Shape]: Shape[Key] };

interface Stream {
  readonly name: string;
  /** 0 while the channel has no whole state to continue from. */
  epoch: number;
  sequence: number;
  /** Whether the state is known to be current. */
  isSynced: boolean;
  /** The snapshot that is arriving in parts. */
  incoming: { readonly epoch: number; readonly sequence: number; nextPart: number } | null;
}

export interface Directory extends Stream {
  readonly type: 'directory';
  sources: readonly SourceStatus[];
  lists: readonly string[];
}

export interface MatchList extends Stream {
  readonly type: 'list';
  readonly kind: ListKind;
  readonly sport: string;
  readonly matchIds: Set<number>;
  /** Members that the arriving snapshot has not named yet. */
  readonly unconfirmedIds: Set<number>;
}

export interface Book extends Stream {
  readonly type: 'book';
  readonly kind: BookKind;
  readonly matchId: number;
  isSuspended: boolean;
  incidents: readonly Incident[];
  readonly markets: Map<number, HeldMarket>;
  readonly prices: PriceTable;
}

export type Channel = Directory | MatchList | Book;

export interface HeldMarket extends Writable<Omit<Market, 'Odds'>> {
  readonly book: Book;
  readonly odds: HeldOdd[];
}

export class HeldOdd implements Odd {
  readonly ID: number;
  readonly Outcome: Odd['Outcome'];
  readonly Title: string;
  readonly SpecialBetValue: number | null;
  declare readonly OldValue?: number;
  Result: Odd['Result'];
  readonly market: HeldMarket;

  constructor(odd: Odd, market: HeldMarket) {
    this.ID = odd.ID;
    this.Outcome = odd.Outcome;
    this.Title = odd.Title;
    this.SpecialBetValue = odd.SpecialBetValue;
    this.Result = odd.Result;
    this.market = market;
    if (odd.OldValue) this.OldValue = odd.OldValue;
    market.book.prices.add(odd.ID, odd.Value);
  }

  get Value(): Odd['Value'] {
    return this.market.book.prices.get(this.ID);
  }

  toPlain(): Odd {
    const { ID, Outcome, Title, SpecialBetValue, OldValue, Value, Result } = this;

    return { ID, Outcome, Title, SpecialBetValue, ...(OldValue && { OldValue }), Value, Result };
  }
}

export interface FeedModel {
  readonly channels: Map<string, Channel>;
  readonly matches: Map<number, Match>;
  /** The epoch in which each entry arrived. Another epoch may be another database, with its own versions. */
  readonly entryEpochs: Map<number, number>;
  /** The lists that name each match. */
  readonly listings: Map<number, Set<MatchList>>;
  readonly odds: Map<number, HeldOdd>;
  /** Told when a match's entry or its listings change, so that indexes need no scan. */
  readonly onMatchChange: (matchId: number) => void;
}

export function createModel(onMatchChange: (matchId: number) => void = () => {}): FeedModel {
  return {
    channels: new Map(),
    matches: new Map(),
    entryEpochs: new Map(),
    listings: new Map(),
    odds: new Map(),
    onMatchChange,
  };
}

/** An empty channel that belongs to no model yet; null for a name outside the contract. */
export function createChannel(name: string): Channel | null {
  const address = parseChannel(name);
  const stream: Stream = { name, epoch: 0, sequence: 0, isSynced: false, incoming: null };

  // Spreading would give each channel its own hidden class, and make every read in the fold a slow one.
  switch (address?.type) {
    case 'directory':
      return Object.assign(stream, address, { sources: [], lists: [] });
    case 'list':
      return Object.assign(stream, address, {
        matchIds: new Set<number>(),
        unconfirmedIds: new Set<number>(),
      });
    case 'book':
      return Object.assign(stream, address, {
        isSuspended: false,
        incidents: [],
        markets: new Map(),
        prices: new PriceTable(),
      });
    default:
      return null;
  }
}

export function openChannel(model: FeedModel, name: string): Channel | null {
  const channel = model.channels.get(name) ?? createChannel(name);
  if (channel) model.channels.set(name, channel);

  return channel;
}

export function closeChannel(model: FeedModel, name: string): void {
  const channel = model.channels.get(name);
  if (!channel) return;

  model.channels.delete(name);
  emptyChannel(model, channel);
  if (channel.type === 'book' && dropMatchIfUnused(model, channel.matchId))
    model.onMatchChange(channel.matchId);
}

/** Forgets all that the hub does not vouch for. The channels stay open, as others refer to them. */
export function emptyUnconfirmed(model: FeedModel): void {
  for (const channel of model.channels.values()) if (!channel.isSynced) emptyChannel(model, channel);

  for (const matchId of model.matches.keys()) {
    if (model.listings.has(matchId)) continue;
    model.matches.delete(matchId);
    model.entryEpochs.delete(matchId);
  }
}

/** Only a snapshot can bring the channel back from this. */
export function losePosition(channel: Channel): void {
  channel.epoch = 0;
  channel.sequence = 0;
  channel.isSynced = false;
  channel.incoming = null;
}

export function findBook(model: FeedModel, kind: BookKind, matchId: number): Book | undefined {
  const channel = model.channels.get(bookChannel(kind, matchId));

  return channel?.type === 'book' ? channel : undefined;
}

/** A match's markets in the given books, in showing order. */
export function marketsOf(model: FeedModel, matchId: number, kinds: readonly BookKind[]): HeldMarket[] {
  const markets = kinds.flatMap((kind) => [...(findBook(model, kind, matchId)?.markets.values() ?? [])]);

  return markets.sort(compareMarkets);
}

export function unlistMatch(model: FeedModel, list: MatchList, matchId: number): void {
  if (!list.matchIds.delete(matchId)) return;

  const listings = model.listings.get(matchId);
  listings?.delete(list);
  if (listings?.size === 0) model.listings.delete(matchId);

  dropMatchIfUnused(model, matchId);
  model.onMatchChange(matchId);
}

export function dropMarket(model: FeedModel, book: Book, marketId: number): void {
  for (const odd of book.markets.get(marketId)?.odds ?? []) {
    // The market may have moved to the match's other book already.
    if (model.odds.get(odd.ID) === odd) model.odds.delete(odd.ID);
  }
  book.markets.delete(marketId);
}

function emptyChannel(model: FeedModel, channel: Channel): void {
  losePosition(channel);

  if (channel.type === 'list') {
    for (const matchId of channel.matchIds) unlistMatch(model, channel, matchId);
  } else if (channel.type === 'book') {
    for (const marketId of channel.markets.keys()) dropMarket(model, channel, marketId);
    channel.incidents = [];
  } else {
    channel.sources = [];
    channel.lists = [];
  }
}

function dropMatchIfUnused(model: FeedModel, matchId: number): boolean {
  const isUsed = model.listings.has(matchId) || BOOK_KINDS.some((kind) => findBook(model, kind, matchId));
  if (isUsed) return false;

  model.entryEpochs.delete(matchId);
  return model.matches.delete(matchId);
}
