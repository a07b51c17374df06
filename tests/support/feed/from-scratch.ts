// The worker's queries again, by scanning the channels: no index, no topics, none of the product's helpers.

import type { Match } from '#contract/match.ts';
import type { QueryKey } from '#contract/worker.ts';
import type { Book, Channel, FeedModel } from '#feed/model.ts';
import { by, fits, LIST_ANSWERS, listingKey } from './from-scratch-lists.ts';

/** Of the status it gives only whether the feed is live. */
export function answerFromScratch(model: FeedModel, isCurrent: boolean, key: QueryKey): unknown {
  const [name, first, second, third] = JSON.parse(key);
  const channels = [...model.channels.values()];
  const directory = channels.find((channel) => channel.type === 'directory');
  const lists = channels.filter((channel) => channel.type === 'list');
  const books = channels.filter((book): book is Book => book.type === 'book' && book.matchId === first);

  const isAlive = isCurrent && !!directory?.isSynced && directory.sources.some((source) => source.IsAlive);
  const isWhole = directory?.isSynced && directory.lists.every((list) => model.channels.get(list)?.isSynced);
  const listed = (): Match[] =>
    [...model.matches.values()]
      .filter(
        ({ ID, IsFinished, MarketsCount }) =>
          !IsFinished && MarketsCount && lists.some((list) => list.matchIds.has(ID)),
      )
      .sort(by(listingKey));

  switch (name) {
    case 'status':
      return isAlive;
    case 'sports':
    case 'tournaments':
    case 'listing': {
      const found = listed().filter((match) => fits(match, first));
      return found.length > 0 || isWhole
        ? LIST_ANSWERS[name as keyof typeof LIST_ANSWERS](found, first)
        : undefined;
    }
    case 'match':
      return model.matches.get(first) ?? (isWhole ? null : undefined);
    case 'hasLeftFeed':
      return !!isWhole && !lists.some((list) => list.matchIds.has(first));
    case 'markets':
      return marketsOf(books.filter((book) => second === 'all' || book.kind === 'preview'));
    case 'incidents': {
      const book = books.find(({ kind }) => kind === 'alternative');
      return book && book.epoch > 0 ? book.incidents : undefined;
    }
    case 'favourites': {
      const odds = books.find(({ kind }) => kind === second)?.markets.get(third)?.odds;
      return odds?.toSorted(by((odd) => [odd.Value || Number.POSITIVE_INFINITY])).map(({ ID }) => ID);
    }
    default: {
      const isListed = lists.some((list) => list.isSynced && list.matchIds.has(first));
      const book = books.find(({ kind }) => kind === second);
      return book && oddOf(book, third, model.matches.get(first), isAlive && isListed);
    }
  }
}

/** A channel's state as plain data, for comparing two models. */
export function contentOf(model: FeedModel, channel: Channel | null | undefined): unknown {
  if (!channel) return undefined;
  if (channel.type === 'directory') return [channel.epoch, channel.sequence, channel.sources, channel.lists];
  if (channel.type === 'list') {
    const ids = [...channel.matchIds].sort(by((id) => [id]));
    return [channel.epoch, channel.sequence, ids.map((id) => model.matches.get(id))];
  }

  const markets = [...channel.markets.values()]
    .sort(by(({ ID }) => [ID]))
    .map(({ book, odds, ...market }) => ({
      ...market,
      odds: odds.map((odd) => ({ ...odd.toPlain(), market: model.odds.get(odd.ID) === odd })),
    }));
  return [channel.epoch, channel.isSuspended, channel.incidents, markets];
}

function marketsOf(books: Book[]): unknown {
  const markets = books
    .flatMap((book) => [...book.markets.values()])
    .sort(by(({ Rank, ID }) => [Rank, ID]))
    .map(({ BetDelayMs, book, odds, ...market }) => ({
      ...market,
      book: book.kind,
      odds: odds.map(({ Value, Result, market, ...odd }) => odd),
      isSettled: !odds.some(({ Result }) => Result === 0),
    }));

  return markets.length > 0 || books.every((book) => book.isSynced) ? markets : undefined;
}

function oddOf(book: Book, oddId: number, match: Match | undefined, isVouchedFor: boolean): unknown {
  const odd = [...book.markets.values()].flatMap((market) => market.odds).find(({ ID }) => ID === oddId);
  if (!odd) return book.isSynced ? { price: 0, availability: 'closed', result: 0 } : undefined;

  const { Status, Lock } = odd.market;
  const conditions = {
    closed: Status === 'closed' || odd.Result !== 0 || match?.IsFinished,
    stale: !isVouchedFor || !book.isSynced,
    unpriced: odd.Value === 0,
    'display-only': Lock === 'display-only',
    suspended: Status === 'suspended' || Lock !== null || book.isSuspended,
  };
  const [availability = 'open'] = Object.entries(conditions).find(([, holds]) => holds) ?? [];

  return { price: odd.Value, availability, result: odd.Result };
}
