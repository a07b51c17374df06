import { createSlice, type Draft, type PayloadAction } from '@reduxjs/toolkit';
import type { BookKind, ChannelAddress } from '#contract/channels.ts';
import type { FeedEvent, SourceStatus } from '#contract/feed-events.ts';
import type { Market, Odd } from '#contract/market.ts';
import type { Match } from '#contract/match.ts';
import { LineResult } from '#core/leg.ts';

export interface StoredOdd extends Odd {
  readonly trend?: 'rise' | 'fall';
  readonly movedAtMs?: number;
}

export interface StoredBook {
  isSuspended: boolean;
  /** Their `Odds` are as they first came. Prices change only in `odds`, so a row's markets keep their identity. */
  markets: Record<number, Market>;
  odds: Record<number, StoredOdd>;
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
  books[address.kind] ??= { isSuspended: false, markets: {}, odds: {} };
  const book = books[address.kind] as Draft<StoredBook>;
  for (const event of events) applyBookEvent(book, event);

  const { odds } = book;
  for (let index = 1; index < prices.length; index += 2) {
    const odd = odds[prices[index - 1] as number];
    const price = prices[index] as number;
    if (!odd || odd.Value === price) continue;

    odd.trend = price > odd.Value ? 'rise' : 'fall';
    odd.movedAtMs = nowMs;
    odd.Value = price;
  }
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
    Object.assign(book, { isSuspended: event.IsSuspended, markets: {}, odds: {} });
    for (const each of event.Markets) addMarket(book, each);
  } else if (event.Kind === 'Suspension') {
    book.isSuspended = event.IsSuspended;
  } else if (event.Kind === 'MarketUpdate') {
    addMarket(book, event.Market);
  } else if (market && event.Kind === 'MarketState') {
    Object.assign(market, { Status: event.Status, Lock: event.Lock, BetDelayMs: event.BetDelayMs });
  } else if (market && event.Kind === 'MarketRemove') {
    for (const { ID } of market.Odds) delete book.odds[ID];
    delete book.markets[market.ID];
  } else if (market && event.Kind === 'Settlement') {
    for (const [oddId, Result] of event.Results) Object.assign(book.odds[oddId] ?? {}, { Result });
  } else if (market && event.Kind === 'SettlementRollback') {
    for (const { ID } of market.Odds) Object.assign(book.odds[ID] ?? {}, { Result: LineResult.PENDING });
  }
}

function addMarket(book: Draft<StoredBook>, market: Market): void {
  book.markets[market.ID] = market as Draft<Market>;
  for (const odd of market.Odds) book.odds[odd.ID] = { ...odd };
}
