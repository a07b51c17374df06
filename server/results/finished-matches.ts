import type { Match } from '#contract/match.ts';
import type { ResultFilters, ResultTournament } from '#contract/routes/results.ts';
import { compareMatches } from '#feed/order.ts';
import { foldText } from '#feed/search-text.ts';
import type { Sql } from '#server/database/database.ts';
import type { Period } from './period.ts';

const MAX_TOURNAMENTS = 1000;

export interface ResultQuery extends ResultFilters, Period {
  readonly TournamentId?: number;
}

export async function findFinishedMatch(sql: Sql, id: number): Promise<Match | undefined> {
  const row = await sql
    .selectFrom('matches')
    .select('record')
    .where('id', '=', id)
    .where('is_over', '=', true)
    .executeTakeFirst();

  return row?.record.entry;
}

export async function listTournaments(
  sql: Sql,
  query: ResultQuery,
): Promise<{ Tournaments: ResultTournament[]; IsTruncated: boolean }> {
  // A tournament has no row of its own, so its latest match speaks for it.
  const groups = finishedMatches(sql, query)
    .select(({ fn }) => [fn.max('id').as('latest_id'), fn.countAll<number>().as('count')])
    .groupBy('tournament_id')
    .orderBy('latest_id', 'desc')
    .limit(MAX_TOURNAMENTS + 1);

  const rows = await sql
    .selectFrom(groups.as('groups'))
    .select(({ selectFrom }) => [
      'count',
      selectFrom('matches')
        .select('record')
        .whereRef('id', '=', 'latest_id')
        .$asScalar()
        .$notNull()
        .as('record'),
    ])
    .execute();

  const Tournaments = rows
    .slice(0, MAX_TOURNAMENTS)
    .sort((left, right) => compareMatches(left.record.entry, right.record.entry))
    .map(({ count, record }) => tournamentOf(record.entry, count));

  return { Tournaments, IsTruncated: rows.length > MAX_TOURNAMENTS };
}

export function tournamentOf({ SportType, Category, Tournament }: Match, count: number): ResultTournament {
  return { SportType, Category, Tournament, MatchesCount: count };
}

export async function countMatches(sql: Sql, query: ResultQuery): Promise<number> {
  const { count } = await finishedMatches(sql, query)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();

  return count;
}

/** Latest first. */
export async function listMatches(
  sql: Sql,
  query: ResultQuery,
  { Page, PageSize }: { Page: number; PageSize: number },
): Promise<Match[]> {
  const rows = await finishedMatches(sql, query)
    .select('record')
    .orderBy('starts_at', 'desc')
    .orderBy('id', 'desc')
    .limit(PageSize)
    .offset((Page - 1) * PageSize)
    .execute();

  return rows.map(({ record }) => record.entry);
}

function finishedMatches(sql: Sql, query: ResultQuery) {
  const { from, until, TournamentId, Sport, IsEsport, IsOutright, Search = '' } = query;
  let matches = sql.selectFrom('matches').where('is_over', '=', true).where('starts_at', '>=', from);

  if (until) matches = matches.where('starts_at', '<', until);
  if (TournamentId !== undefined) matches = matches.where('tournament_id', '=', TournamentId);
  if (Sport !== undefined) matches = matches.where('sport', '=', Sport);
  if (IsEsport !== undefined) matches = matches.where('is_esport', '=', IsEsport);
  if (IsOutright !== undefined) matches = matches.where('is_outright', '=', IsOutright);
  if (Search.trim() === '') return matches;

  // Folding leaves only letters and digits, so no word holds a wildcard. Punctuation alone finds nothing.
  const words = foldText(Search).split(' ');
  return matches.where((where) =>
    words[0] === ''
      ? where.lit(false)
      : where.and(words.map((word) => where('search_text', 'like', `%${word}%`))),
  );
}
