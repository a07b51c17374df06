import type { Sql } from '#server/database/database.ts';

/** The embedded database blocks the thread for a whole statement, so each does little. */
const ROWS_PER_DELETE = 200;

/** Matches that carry a bet are kept for good. */
export async function forgetMatchesBefore(sql: Sql, cutoff: Date): Promise<void> {
  const expired = sql
    .selectFrom('matches')
    .select('id')
    .where('is_over', '=', true)
    .where('is_retired', '=', true)
    .where('starts_at', '<', cutoff)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('bet_legs').select('bet_id').whereRef('match_id', '=', 'matches.id'))),
    )
    .limit(ROWS_PER_DELETE);

  for (;;) {
    const { numDeletedRows } = await sql.deleteFrom('matches').where('id', 'in', expired).executeTakeFirst();
    if (numDeletedRows < ROWS_PER_DELETE) return;
  }
}

/**
 * Only a match's latest version is ever read. One that the clerk has yet to see is left for the next version
 * to remove, since on PostgreSQL the two would otherwise lock the same rows in different orders.
 */
export async function forgetSupersededResults(sql: Sql, matchIds: readonly number[]): Promise<void> {
  await sql
    .deleteFrom('results')
    .where('match_id', 'in', matchIds)
    .where('is_applied', '=', true)
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('results as later')
          .select('later.version')
          .whereRef('later.match_id', '=', 'results.match_id')
          .whereRef('later.version', '>', 'results.version'),
      ),
    )
    .execute();
}
