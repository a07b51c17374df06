import type { resultRoutes } from '#contract/routes/results.ts';
import { succeed } from '#core/outcome.ts';
import type { Clock } from '#server/clock.ts';
import type { Sql } from '#server/database/database.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { refuse } from '#server/refusal.ts';
import {
  countMatches,
  findFinishedMatch,
  listMatches,
  listTournaments,
  type ResultQuery,
  tournamentOf,
} from './finished-matches.ts';
import { dayPeriod, recentPeriod } from './period.ts';
import { settledBooks, winnersOf, withWinners } from './settled-markets.ts';

const noResult = (id: number) =>
  refuse('NotFound', `Match ${id} has no result: it is unknown, not over or too old.`);

export function resultHandlers(sql: Sql, clock: Clock): Handlers<typeof resultRoutes> {
  async function pageOfMatches(query: ResultQuery & { Page: number; PageSize: number }) {
    const { Page, PageSize } = query;
    const Items = await withWinners(sql, await listMatches(sql, query, { Page, PageSize }));

    return succeed({ Page, PageSize, TotalRecords: await countMatches(sql, query), Items });
  }

  async function findResult(id: number) {
    const match = await findFinishedMatch(sql, id);
    const books = match && (await settledBooks(sql, [id])).get(id);

    return books && { match, books };
  }

  return {
    'GET /api/results/tournaments': async (filters) =>
      succeed(await listTournaments(sql, { ...filters, ...recentPeriod(clock.now()) })),

    async 'GET /api/results/tournaments/ByDate'(input) {
      const day = dayPeriod(input);

      return day.ok ? succeed(await listTournaments(sql, { ...input, ...day.value })) : day;
    },

    async 'GET /api/results/tournaments/ByMatch'({ MatchId }) {
      const match = await findFinishedMatch(sql, MatchId);
      if (!match) return noResult(MatchId);

      const count = await countMatches(sql, {
        TournamentId: match.Tournament.ID,
        ...recentPeriod(clock.now()),
      });
      return succeed({ Tournaments: [tournamentOf(match, count)], IsTruncated: false });
    },

    'GET /api/results/preview/byTournament': (input) =>
      pageOfMatches({ ...input, ...recentPeriod(clock.now()) }),

    async 'GET /api/results/preview/byTournamentAndDate'(input) {
      const day = dayPeriod(input);

      return day.ok ? pageOfMatches({ ...input, ...day.value }) : day;
    },

    async 'GET /api/results/preview/byId'({ id }) {
      const result = await findResult(id);
      if (!result) return noResult(id);

      const { match, books } = result;
      return succeed({ Match: match, Winners: winnersOf(match, books), Markets: books.preview });
    },

    async 'GET /api/results/alternative/byId'({ Id }) {
      const result = await findResult(Id);

      return result ? succeed({ Markets: result.books.alternative }) : noResult(Id);
    },
  };
}
