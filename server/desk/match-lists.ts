import type { MatchView } from '#contract/desk.ts';
import { MatchType } from '#contract/match.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { LineResult } from '#core/leg.ts';
import { compareMatches } from '#feed/order.ts';
import { foldText, wordsOf } from '#feed/search-text.ts';
import type { Desk } from './desk.ts';
import { RUNNING } from './liability.ts';

/** Of those that have left the feed. An older one is found by its name or id. */
const MAX_STORED = 1000;

/** In the order in which the desk lists them. */
export async function matchIdsOfView({ sql, replica }: Desk, view: MatchView): Promise<number[]> {
  if (view === 'live') {
    return [...replica.model.matches.values()]
      .filter(({ Type, IsFinished }) => Type === MatchType.LIVE && !IsFinished)
      .sort(compareMatches)
      .map(({ ID }) => ID);
  }

  const backed = sql
    .selectFrom('bet_legs')
    .innerJoin('bets', 'bets.id', 'bet_id')
    .select('match_id')
    .groupBy('match_id');
  const queries = {
    open: backed
      .where('settled_at', 'is', null)
      .where('status', 'in', RUNNING)
      .where('result', '=', LineResult.PENDING)
      .orderBy(({ fn }) => fn.countAll(), 'desc')
      .orderBy('match_id'),
    settled: backed
      .where('status', '=', TicketStatus.ACCEPTED)
      .where('result', '<>', LineResult.PENDING)
      .orderBy(({ fn }) => fn.max('bet_id'), 'desc')
      .orderBy('match_id')
      .limit(MAX_STORED),
    overridden: sql
      .selectFrom('market_overrides')
      .innerJoin('matches', 'matches.id', 'match_id')
      .select('match_id')
      .distinct()
      .where((where) =>
        where('verdicts', 'is not', null).or(where.and({ is_suspended: true, is_over: false })),
      )
      .orderBy('match_id', 'desc')
      .limit(MAX_STORED),
  };
  return (await queries[view].execute()).map((row) => row.match_id);
}

/** The match with that id, then those on the feed, then those that are over. */
export async function searchMatchIds({ sql, replica }: Desk, search: string): Promise<number[]> {
  const stored = sql.selectFrom('matches').select('id');
  const id = Number(/^#?(\d{1,15})$/.exec(search)?.[1] ?? 0);
  const words = wordsOf(search);
  if (words.length === 0) return [];

  const onFeed = [...replica.model.matches.values()].filter(({ Name, Tournament }) => {
    const text = foldText(`${Name} ${Tournament.Name}`);
    return words.every((word) => text.includes(word));
  });
  const over = stored
    .where('is_over', '=', true)
    .where((where) => where.and(words.map((word) => where('search_text', 'like', `%${word}%`))))
    .orderBy('starts_at', 'desc')
    .limit(MAX_STORED);

  return [
    ...new Set([
      ...(await stored.where('id', '=', id).execute()).map((row) => row.id),
      ...onFeed.sort(compareMatches).map(({ ID }) => ID),
      ...(await over.execute()).map((row) => row.id),
    ]),
  ];
}
