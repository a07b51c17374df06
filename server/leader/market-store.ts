// A match's market definitions are one deflated row. They repeat themselves so much that this takes a tenth of
// the space, and the database has no JSON to parse.

import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Sql } from '#server/database/database.ts';
import type { MarketRecord, MatchChanges } from './records.ts';

/** Adds to what is stored, and drops nothing: a market or outcome that was hidden still gets its verdict. */
export async function saveMarkets(sql: Sql, changes: readonly MatchChanges[]): Promise<void> {
  const stored = await storedMarkets(
    sql,
    changes.map(({ entry }) => entry.ID),
  );

  const rows = changes.flatMap(({ entry: { ID }, definedMarkets }) => {
    const before = stored.get(ID) ?? [];
    const after = JSON.stringify(mergeById(before, definedMarkets, withEarlierOdds));

    return after === JSON.stringify(before) ? [] : { match_id: ID, deflated: deflateRawSync(after) };
  });
  if (rows.length === 0) return;

  await sql
    .insertInto('match_markets')
    .values(rows)
    .onConflict((conflict) =>
      conflict.column('match_id').doUpdateSet(({ ref }) => ({ deflated: ref('excluded.deflated') })),
    )
    .execute();
}

export async function storedMarkets(
  sql: Sql,
  matchIds: readonly number[],
): Promise<Map<number, readonly MarketRecord[]>> {
  if (matchIds.length === 0) return new Map();

  const rows = await sql.selectFrom('match_markets').selectAll().where('match_id', 'in', matchIds).execute();

  return new Map(
    rows.map((row) => [row.match_id, JSON.parse(inflateRawSync(row.deflated).toString()) as MarketRecord[]]),
  );
}

function withEarlierOdds(before: MarketRecord, after: MarketRecord): MarketRecord {
  return { ...after, Odds: mergeById(before.Odds, after.Odds, (_, odd) => odd) };
}

function mergeById<Item extends { readonly ID: number }>(
  before: readonly Item[],
  after: readonly Item[],
  combine: (before: Item, after: Item) => Item,
): Item[] {
  const byId = new Map(before.map((item) => [item.ID, item]));

  for (const item of after) {
    const earlier = byId.get(item.ID);
    byId.set(item.ID, earlier ? combine(earlier, item) : item);
  }
  return [...byId.values()];
}
