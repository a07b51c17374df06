import { sql as raw } from 'kysely';
import type { Sql } from '#server/database/database.ts';
import { saveMarkets } from './market-store.ts';
import { matchRowOf } from './match-row.ts';
import { forgetSupersededResults } from './pruning.ts';
import type { IdCounters, InterruptedRecord, ResultsRecord, StepRecords } from './records.ts';

/** Epochs count seconds from here, so that two databases behind one address never share one. */
const EPOCH_ORIGIN_MS = Date.UTC(2026, 0, 1);
const ROWS_PER_STATEMENT = 200;

/** What the last leader left. */
export interface Inheritance {
  readonly counters: IdCounters;
  readonly interrupted: readonly InterruptedRecord[];
  readonly matchIdsWithOpenBets: ReadonlySet<number>;
  readonly knownSourceIds: ReadonlySet<string>;
}

export function raiseEpoch(sql: Sql, nowMs: number) {
  const seconds = Math.floor((nowMs - EPOCH_ORIGIN_MS) / 1000);

  return sql
    .updateTable('leader_state')
    .set({ epoch: raw`greatest(epoch + 1, ${seconds})` })
    .returning('epoch');
}

export function readInheritance(sql: Sql): Promise<Inheritance> {
  return sql.transaction().execute(async (transaction) => {
    const state = await transaction.selectFrom('leader_state').selectAll().executeTakeFirstOrThrow();

    const interrupted = await transaction
      .selectFrom('matches')
      .select((query) => [
        'record as match',
        query
          .selectFrom('results')
          .select('results.record')
          .whereRef('match_id', '=', 'matches.id')
          .orderBy('version', 'desc')
          .limit(1)
          .as('results'),
      ])
      .where('is_retired', '=', false)
      .orderBy('id')
      .execute();

    const openLegs = await transaction
      .selectFrom('bet_legs')
      .innerJoin('bets', 'bets.id', 'bet_id')
      .select('match_id')
      .distinct()
      .where('settled_at', 'is', null)
      .execute();

    const sources = await transaction.selectFrom('matches').select('source_id').distinct().execute();

    return {
      knownSourceIds: new Set(sources.map((row) => row.source_id)),
      interrupted,
      matchIdsWithOpenBets: new Set(openLegs.map((leg) => leg.match_id)),
      counters: { lastMatchId: state.last_match_id, lastItemId: state.last_item_id },
    };
  });
}

/** Safe to repeat after a failure whose outcome is unknown. */
export async function saveStep(sql: Sql, { matches, results, counters }: StepRecords): Promise<void> {
  if (matches.length === 0 && results.length === 0) return;

  const matchRows = matches.map(matchRowOf);
  const withNewMarkets = matches.filter(({ definedMarkets }) => definedMarkets.length > 0);
  const resultRows = results.map((record) => ({
    match_id: record.matchId,
    version: record.version,
    record: JSON.stringify(record),
  }));

  await sql.transaction().execute(async (transaction) => {
    await transaction
      .updateTable('leader_state')
      .set({ last_match_id: counters.lastMatchId, last_item_id: counters.lastItemId })
      .execute();

    for (const rows of chunksOf(matchRows)) {
      await transaction
        .insertInto('matches')
        .values(rows)
        .onConflict((conflict) =>
          conflict.column('id').doUpdateSet(({ ref }) => ({
            starts_at: ref('excluded.starts_at'),
            is_retired: ref('excluded.is_retired'),
            is_over: ref('excluded.is_over'),
            is_esport: ref('excluded.is_esport'),
            is_outright: ref('excluded.is_outright'),
            sport: ref('excluded.sport'),
            tournament_id: ref('excluded.tournament_id'),
            search_text: ref('excluded.search_text'),
            record: ref('excluded.record').$castTo<string>(),
          })),
        )
        .execute();
    }
    for (const changes of chunksOf(withNewMarkets)) await saveMarkets(transaction, changes);

    for (const rows of chunksOf(resultRows)) {
      await transaction
        .insertInto('results')
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .execute();

      const revisedIds = rows.filter((row) => row.version > 1).map((row) => row.match_id);
      if (revisedIds.length > 0) await forgetSupersededResults(transaction, revisedIds);
    }
  });
}

export async function latestResults(
  sql: Sql,
  matchIds: readonly number[],
): Promise<Map<number, ResultsRecord>> {
  if (matchIds.length === 0) return new Map();

  const rows = await sql
    .selectFrom('results')
    .distinctOn('match_id')
    .select('record')
    .where('match_id', 'in', matchIds)
    .orderBy('match_id')
    .orderBy('version', 'desc')
    .execute();

  return new Map(rows.map(({ record }) => [record.matchId, record]));
}

function* chunksOf<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    yield rows.slice(start, start + ROWS_PER_STATEMENT);
  }
}
