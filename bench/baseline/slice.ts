import { createSlice, current, type Draft, isDraft, original, type PayloadAction } from '@reduxjs/toolkit';
import type { BookKind, ChannelAddress } from '#contract/channels.ts';
import type { FeedEvent, SourceStatus } from '#contract/feed-events.ts';
import type { Market } from '#contract/market.ts';
import type { Match } from '#contract/match.ts';
import type { LineResult } from '#core/leg.ts';

export interface StoredPrice {
  readonly value: number;
  readonly trend: 'rise' | 'fall' | undefined;
  readonly movedAtMs: number;
}

/**
 * Replacing an array's items was the fastest of four shapes tried, and over four times as fast as changing odds
 * in place inside their markets, or in a record by id.
 */
export interface StoredBook {
  isSuspended: boolean;
  /** Their `Odds` are as they first came, so a row's markets keep their identity while prices change. */
  markets: Record<number, Market>;
  prices: StoredPrice[];
  /** By odd id, as are the results. */
  places: Record<number, number>;
  results: Record<number, LineResult>;
}

export interface FeedState {
  isCurrent: boolean;
  nowMs: number;
  sources: readonly SourceStatus[];
  /** Apart from the books, so that a price change recomputes no list. */
  entries: Record<number, Match>;
  /** The list that named each match last. */
  listOf: Record<number, string>;
  books: Record<number, Partial<Record<BookKind, StoredBook>>>;
}

export interface Received {
  readonly channel: string;
  readonly address: ChannelAddress;
  readonly prices: readonly number[];
  readonly events: readonly FeedEvent[] | undefined;
}

const initialState: FeedState = {
  isCurrent: false,
  nowMs: 0,
  sources: [],
  entries: {},
  listOf: {},
  books: {},
};

export const feedSlice = createSlice({
  name: 'feed',
  initialState,
  reducers: {
    /** All that came since the last tick, as one action. */
    ticked(state, { payload }: PayloadAction<{ messages: Received[]; isCurrent: boolean; nowMs: number }>) {
      state.isCurrent = payload.isCurrent;
      state.nowMs = payload.nowMs;
      for (const message of payload.messages) applyMessage(state, message, payload.nowMs);
    },
    bookLeft(state, { payload }: PayloadAction<{ matchId: number; kind: BookKind }>) {
      delete state.books[payload.matchId]?.[payload.kind];
    },
  },
});

function applyMessage(state: Draft<FeedState>, message: Received, nowMs: number): void {
  const { channel, address, prices, events = [] } = message;
  if (address.type !== 'book') {
    for (const event of events) applyCatalogueEvent(state, channel, event);
    return;
  }

  state.books[address.matchId] ??= {};
  const books = state.books[address.matchId] ?? {};
  books[address.kind] ??= emptyBook(false);
  const book = books[address.kind] as Draft<StoredBook>;
  for (const event of events) applyBookEvent(book, event);

  const stored = book.prices;
  // Reading through the draft would make a proxy of each price.
  const before = isDraft(stored) ? (original(stored) ?? []) : stored;
  const places = isDraft(book.places) ? current(book.places) : book.places;
  for (let index = 1; index < prices.length; index += 2) {
    const place = places[prices[index - 1] as number];
    const value = prices[index] as number;
    if (place === undefined) continue;

    stored[place] = { value, trend: value > (before[place]?.value ?? 0) ? 'rise' : 'fall', movedAtMs: nowMs };
  }
}

function emptyBook(isSuspended: boolean): Draft<StoredBook> {
  return { isSuspended, markets: {}, prices: [], places: {}, results: {} };
}

function applyCatalogueEvent(state: Draft<FeedState>, channel: string, event: FeedEvent): void {
  if (event.Kind === 'DirectoryUpdate') {
    state.sources = [...event.Sources];
  } else if ('Match' in event) {
    state.entries[event.Match.ID] = event.Match as Draft<Match>;
    state.listOf[event.Match.ID] = channel;
  } else if (event.Kind === 'MatchInfoUpdate') {
    const entry = state.entries[event.MatchID];
    if (entry) Object.assign(entry, { Version: event.Version, Info: event.Info });
  } else if (event.Kind === 'MatchRemove' && state.listOf[event.MatchID] === channel) {
    delete state.entries[event.MatchID];
    delete state.listOf[event.MatchID];
  }
}

function applyBookEvent(book: Draft<StoredBook>, event: FeedEvent): void {
  const market = 'MarketID' in event ? book.markets[event.MarketID] : undefined;

  if ('Markets' in event) {
    Object.assign(book, emptyBook(event.IsSuspended));
    for (const each of event.Markets) addMarket(book, each);
  } else if (event.Kind === 'Suspension') {
    book.isSuspended = event.IsSuspended;
  } else if (event.Kind === 'MarketUpdate') {
    addMarket(book, event.Market);
  } else if (market && event.Kind === 'MarketState') {
    Object.assign(market, { Status: event.Status, Lock: event.Lock, BetDelayMs: event.BetDelayMs });
  } else if (market && event.Kind === 'MarketRemove') {
    delete book.markets[market.ID];
  } else if (market && event.Kind === 'Settlement') {
    for (const [oddId, result] of event.Results) book.results[oddId] = result;
  } else if (market && event.Kind === 'SettlementRollback') {
    for (const { ID } of market.Odds) delete book.results[ID];
  }
}

function addMarket(book: Draft<StoredBook>, market: Market): void {
  book.markets[market.ID] = market as Draft<Market>;

  for (const { ID, Value, Result } of market.Odds) {
    book.places[ID] ??= book.prices.length;
    book.prices[book.places[ID]] = { value: Value, trend: undefined, movedAtMs: 0 };
    if (Result) book.results[ID] = Result;
  }
}
