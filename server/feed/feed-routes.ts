import { BOOK_KINDS } from '#contract/channels.ts';
import { type Match, MatchType } from '#contract/match.ts';
import type { feedRoutes } from '#contract/routes/feed.ts';
import { isEsport } from '#contract/sport-type.ts';
import { succeed } from '#core/outcome.ts';
import { isListable } from '#feed/availability.ts';
import { compareMatches } from '#feed/order.ts';
import { foldText, wordsOf } from '#feed/search-text.ts';
import type { Clock } from '#server/clock.ts';
import type { Sql } from '#server/database/database.ts';
import type { PriceHistory } from '#server/history/price-history.ts';
import type { Handler, Handlers } from '#server/http/handlers.ts';
import { refuse } from '#server/refusal.ts';
import type { Replica } from '#server/replica.ts';
import { countBackers } from './backers.ts';
import { linkedSport, linkedTournament, previewedMatch, quote, quotedMarkets } from './entities.ts';

interface FeedParts {
  readonly replica: Replica;
  readonly history: PriceHistory;
  readonly sql: Sql;
  readonly clock: Clock;
}

type Order = (left: Match, right: Match) => number;
type ListHandler = Handler<(typeof feedRoutes)['GET /api/feed/live']>;

const byStart: Order = (left, right) => Date.parse(left.DateOfMatch) - Date.parse(right.DateOfMatch);

/** The feed over plain HTTP, for programs. The page gets all but the past from the hub. */
export function feedHandlers({ replica, history, sql, clock }: FeedParts): Handlers<typeof feedRoutes> {
  const { model } = replica;
  const backersByMatch = countBackers(sql, clock);
  const listed = (isWanted: (match: Match) => boolean): Match[] =>
    [...model.matches.values()].filter((match) => isListable(match) && isWanted(match));

  const list =
    (isWanted: (match: Match) => boolean, order?: Order): ListHandler =>
    async ({ Page, PageSize, Sport }) => {
      const matches = listed(
        (match) => (Sport === undefined || match.SportType.Alias === Sport) && isWanted(match),
      );
      const Matches = matches
        .sort((left, right) => order?.(left, right) || compareMatches(left, right))
        .slice((Page - 1) * PageSize, Page * PageSize)
        .map((match) => previewedMatch(replica, match, clock.now()));

      return succeed({ Page, PageSize, TotalRecords: matches.length, Matches });
    };

  const ofMatch =
    <Answer>(answer: (match: Match) => Answer) =>
    async ({ MatchID }: { readonly MatchID: number }) => {
      const match = model.matches.get(MatchID);

      return match ? succeed(answer(match)) : refuse('NotFound', `Match ${MatchID} is not on the feed.`);
    };

  return {
    'GET /api/feed/live': list(({ Type }) => Type === MatchType.LIVE),
    'GET /api/feed/prematch': list(({ Type }) => Type === MatchType.PREMATCH),
    'GET /api/feed/outrights': list(({ IsOutright }) => IsOutright),
    'GET /api/feed/topMatches': list((match) => isTop(match) && !match.IsOutright, byStart),
    'GET /api/feed/esport': list(
      ({ SportType, IsOutright }) => isEsport(SportType) && !IsOutright,
      (left, right) => right.Type - left.Type,
    ),

    async 'GET /api/feed/popularMatches'(input, call) {
      const backers = await backersByMatch();
      const byBackers: Order = (left, right) => (backers.get(right.ID) ?? 0) - (backers.get(left.ID) ?? 0);

      return list(({ ID }) => backers.has(ID), byBackers)(input, call);
    },

    'GET /api/feed/search'({ Text, ...input }, call) {
      const words = wordsOf(Text);

      return list((match) => hasWords(match, words), byStart)(input, call);
    },

    async 'GET /api/feed/popularSports'() {
      const groups = tally(
        listed(({ IsOutright }) => !IsOutright),
        ({ SportType }) => SportType.ID,
      );
      const Sports = groups.map(({ first, MatchesCount }) => ({
        Sport: linkedSport(first.SportType),
        MatchesCount,
      }));

      return succeed({ Sports: Sports.sort((left, right) => right.MatchesCount - left.MatchesCount) });
    },

    async 'GET /api/feed/topTournaments'() {
      const groups = tally(listed(isTop), ({ Tournament }) => Tournament.ID);

      return succeed({
        Tournaments: groups.map(({ first, MatchesCount }) => ({
          Tournament: linkedTournament(first),
          MatchesCount,
        })),
      });
    },

    'GET /api/feed/match': ofMatch((match) => ({
      Match: previewedMatch(replica, match, clock.now()),
      Markets: quotedMarkets(replica, match.ID, BOOK_KINDS),
    })),
    'GET /api/feed/previewMarkets': ofMatch(({ ID }) => ({
      Markets: quotedMarkets(replica, ID, ['preview']),
    })),
    'GET /api/feed/alternativeMarkets': ofMatch(({ ID }) => ({
      Markets: quotedMarkets(replica, ID, ['alternative']),
    })),
    'GET /api/feed/streamUrl': ofMatch(({ Info }) => ({
      StreamUrl: Info.StreamUrl ?? null,
      StreamType: Info.StreamType ?? null,
    })),

    async 'GET /api/feed/priceHistory'({ OddID }) {
      const odd = model.odds.get(OddID);
      if (!odd) return refuse('NotFound', `Selection ${OddID} is not on the feed.`);

      const { epoch: Epoch, sequence: Sequence } = odd.market.book;
      return succeed({
        Epoch,
        Sequence,
        Points: history.of(odd).map(([Time, price]) => ({ Time, Value: quote(price) })),
      });
    },
  };
}

function isTop({ Tournament }: Match): boolean {
  return Tournament.TopTournaments === true;
}

function hasWords({ Name, Tournament, Category, SportType }: Match, words: readonly string[]): boolean {
  const text = foldText([Name, Tournament.Name, Category.Name, SportType.OriginalName].join(' '));

  return words.length > 0 && words.every((word) => text.includes(word));
}

/** The groups in listing order, each with one of its matches. */
function tally(
  matches: Match[],
  groupOf: (match: Match) => number,
): { first: Match; MatchesCount: number }[] {
  const groups = new Map<number, { first: Match; MatchesCount: number }>();

  for (const match of matches.sort(compareMatches)) {
    const group = groups.get(groupOf(match)) ?? { first: match, MatchesCount: 0 };
    group.MatchesCount += 1;
    groups.set(groupOf(match), group);
  }
  return [...groups.values()];
}
