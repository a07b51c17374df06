import type { Match } from '#contract/match.ts';
import type { Clock } from '#server/clock.ts';
import type { Sql } from '#server/database/database.ts';
import { keptFor } from '#server/kept-for.ts';
import type { Replica } from '#server/replica.ts';

const STORED_LIFETIME_MS = 60_000;

/** What the sport addresses can name: whatever is on the feed, or was and is still stored. */
export class MatchDirectory {
  readonly #replica: Replica;
  readonly #sql: Sql;
  /** Kept for a while, so that made-up addresses cannot each cost a scan of the table. */
  readonly #latestOfEachTournament: () => Promise<Match[]>;

  constructor(replica: Replica, sql: Sql, clock: Pick<Clock, 'now'>) {
    this.#replica = replica;
    this.#sql = sql;
    this.#latestOfEachTournament = keptFor(STORED_LIFETIME_MS, clock, () => latestOfEachTournament(sql));
  }

  onFeed(): Match[] {
    return [...this.#replica.model.matches.values()];
  }

  sportCount(): number {
    return new Set(this.onFeed().map(({ SportType }) => SportType.Alias)).size;
  }

  async byId(id: number): Promise<Match | undefined> {
    const stored = this.#sql.selectFrom('matches').select('record').where('id', '=', id);

    return this.#replica.model.matches.get(id) ?? (await stored.executeTakeFirst())?.record.entry;
  }

  /** A tournament has no row of its own, so one of its matches speaks for it. */
  async sample(fits: (match: Match) => boolean): Promise<Match | undefined> {
    return this.onFeed().find(fits) ?? (await this.#latestOfEachTournament()).find(fits);
  }
}

async function latestOfEachTournament(sql: Sql): Promise<Match[]> {
  const latestIds = sql
    .selectFrom('matches')
    .select(({ fn }) => fn.max('id').as('id'))
    .groupBy('tournament_id');
  const rows = await sql.selectFrom('matches').select('record').where('id', 'in', latestIds).execute();

  return rows.map(({ record }) => record.entry);
}
