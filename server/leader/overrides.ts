// Staff write an override from any node. The leader alone applies it, so the feed and the results keep one writer.

import type { Selectable } from 'kysely';
import type { Sql } from '#server/database/database.ts';
import type { Tables } from '#server/database/tables.ts';

export const OVERRIDES_CHANNEL = 'pitchside_overrides';

/** In place of a market's id. */
export const WHOLE_MATCH = 0;

export type Override = Selectable<Tables['market_overrides']>;

/** A new leader knows none of them, whatever the last one had applied. */
export function overridesOnFeed(sql: Sql): Promise<Override[]> {
  return sql
    .selectFrom('market_overrides')
    .innerJoin('matches', 'matches.id', 'match_id')
    .selectAll('market_overrides')
    .where('is_retired', '=', false)
    .execute();
}

export function nextUnapplied(sql: Sql): Promise<Override | undefined> {
  return sql
    .selectFrom('market_overrides')
    .selectAll()
    .whereRef('applied_revision', '<', 'revision')
    .limit(1)
    .executeTakeFirst();
}

export async function markApplied(sql: Sql, { match_id, market_id, revision }: Override): Promise<void> {
  await sql
    .updateTable('market_overrides')
    .set({ applied_revision: revision })
    .where('match_id', '=', match_id)
    .where('market_id', '=', market_id)
    .execute();
}
