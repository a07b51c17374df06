import type { FeedEvent } from '#contract/feed-events.ts';
import type { Market } from '#contract/market.ts';
import type { Match } from '#contract/match.ts';
import { LineResult } from '#core/leg.ts';
import {
  type Book,
  type Channel,
  dropMarket,
  type FeedModel,
  type HeldMarket,
  HeldOdd,
  type MatchList,
  unlistMatch,
} from './model.ts';
import { checkDirectory, checkedIncidents, checkMarket, checkMatch, checkMatchInfo } from './well-formed.ts';

/** Events of an unknown kind are ignored, so that a newer hub can add some. */
export function applyEvent(model: FeedModel, channel: Channel, event: FeedEvent): void {
  if (channel.type === 'book') {
    applyBookEvent(model, channel, event);
  } else if (channel.type === 'list') {
    applyListEvent(model, channel, event);
  } else if (event.Kind === 'DirectoryUpdate') {
    checkDirectory(event);
    channel.sources = event.Sources;
    channel.lists = event.Lists;
  }
}

function applyListEvent(model: FeedModel, list: MatchList, event: FeedEvent): void {
  switch (event.Kind) {
    case 'MatchInsert':
    case 'MatchUpdate':
    case 'OutrightInsert':
    case 'OutrightUpdate':
      listMatch(model, list, event.Match);
      break;
    case 'MatchInfoUpdate': {
      checkMatchInfo(event.Info);
      const match = model.matches.get(event.MatchID);
      if (!match || match.Version >= event.Version) break;
      model.matches.set(match.ID, { ...match, Version: event.Version, Info: event.Info });
      model.onMatchChange(match.ID);
      break;
    }
    case 'MatchRemove':
      unlistMatch(model, list, event.MatchID);
      break;
  }
}

function listMatch(model: FeedModel, list: MatchList, match: Match): void {
  checkMatch(match);
  const listings = model.listings.get(match.ID) ?? new Set();
  model.listings.set(match.ID, listings.add(list));
  list.matchIds.add(match.ID);
  list.unconfirmedIds.delete(match.ID);

  const { epoch } = list.incoming ?? list;
  const knownEpoch = model.entryEpochs.get(match.ID);
  // An entry of another epoch that no current list vouches for may have come from another database.
  const isComparable =
    knownEpoch === epoch || [...listings].some((other) => other.isSynced && other.epoch === knownEpoch);
  const known = isComparable ? model.matches.get(match.ID) : undefined;
  if (!known || known.Version <= match.Version) {
    model.matches.set(match.ID, match);
    model.entryEpochs.set(match.ID, epoch);
  }

  model.onMatchChange(match.ID);
}

function applyBookEvent(model: FeedModel, book: Book, event: FeedEvent): void {
  const market = 'MarketID' in event ? book.markets.get(event.MarketID) : undefined;

  switch (event.Kind) {
    case 'InitPreviewMarkets':
    case 'InitAlternativeMarkets':
      for (const marketId of book.markets.keys()) dropMarket(model, book, marketId);
      for (const initial of event.Markets) holdMarket(model, book, initial);
      book.isSuspended = event.IsSuspended;
      book.incidents = checkedIncidents(event.Incidents ?? []);
      break;
    case 'IncidentUpdate':
      book.incidents = [...book.incidents.slice(0, event.From), ...checkedIncidents(event.Incidents)];
      break;
    case 'Suspension':
      book.isSuspended = event.IsSuspended;
      break;
    case 'MarketUpdate':
      dropMarket(model, book, event.Market.ID);
      holdMarket(model, book, event.Market);
      break;
    case 'MarketRemove':
      dropMarket(model, book, event.MarketID);
      break;
    case 'MarketState':
      if (!market) break;
      market.Status = event.Status;
      market.Lock = event.Lock;
      market.BetDelayMs = event.BetDelayMs;
      break;
    case 'Settlement': {
      const results = new Map(event.Results);
      for (const odd of market?.odds ?? []) odd.Result = results.get(odd.ID) ?? odd.Result;
      break;
    }
    case 'SettlementRollback':
      for (const odd of market?.odds ?? []) odd.Result = LineResult.PENDING;
      break;
  }
}

// The model changes its own copy, which leaves the message intact for the log.
function holdMarket(model: FeedModel, book: Book, source: Market): void {
  checkMarket(source);
  const { ID, Name, MarketSpecifications, Rank, Winners, Status, Lock, BetDelayMs } = source;
  const market: HeldMarket = {
    ID,
    Name,
    MarketSpecifications,
    Rank,
    Winners,
    Status,
    Lock,
    BetDelayMs,
    book,
    odds: [],
  };
  book.markets.set(market.ID, market);

  for (const given of source.Odds) {
    const odd = new HeldOdd(given, market);
    market.odds.push(odd);
    model.odds.set(odd.ID, odd);
  }
}
