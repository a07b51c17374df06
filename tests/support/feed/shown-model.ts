import { BOOK_KINDS } from '#contract/channels.ts';
import { type FeedModel, findBook, marketsOf } from '#feed/model.ts';

/** What a model says of its listed matches, without what a replay gives out anew: ids, versions and times. */
export function shownModel(model: FeedModel): string[] {
  const matches = [...model.listings.keys()].flatMap((matchId) => model.matches.get(matchId) ?? []);

  return matches
    .map(({ ID, Version, SourceID, DateOfMatch, MarketsCount, Info, ...heading }) => {
      const { IsClockStarted, ClockStartTime, ClockCorrection, ClockRate, ...info } = Info;
      const markets = marketsOf(model, ID, BOOK_KINDS).map(({ ID, book, odds, Status, ...market }) => ({
        ...market,
        book: book.kind,
        status: Status === 'open' && book.isSuspended ? 'suspended' : Status,
        odds: odds.map((odd) => ({ ...odd.toPlain(), ID: 0 })),
      }));
      const incidents = findBook(model, 'alternative', ID)?.incidents ?? [];

      return JSON.stringify({
        heading,
        info,
        incidents,
        markets: markets.map((one) => JSON.stringify(one)).sort(),
      });
    })
    .sort();
}
