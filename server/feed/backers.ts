import type { Clock } from '#server/clock.ts';
import type { Sql } from '#server/database/database.ts';
import { keptFor } from '#server/kept-for.ts';

/** Anybody may ask, so the open bets are counted no more often than this. */
const KEEP_MS = 10_000;

type Backers = ReadonlyMap<number, number>;

/** By match id, how many players have an open bet on it. */
export function countBackers(sql: Sql, clock: Clock): () => Promise<Backers> {
  async function count(): Promise<Backers> {
    const rows = await sql
      .selectFrom('bets')
      .innerJoin('bet_legs', 'bet_legs.bet_id', 'bets.id')
      .where('settled_at', 'is', null)
      .groupBy('match_id')
      .select(({ fn }) => ['match_id', fn.count('user_id').distinct().as('players')])
      .execute();

    return new Map(rows.map((row) => [row.match_id, Number(row.players)]));
  }

  return keptFor(KEEP_MS, clock, count);
}
