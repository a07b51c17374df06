import type { Selectable } from 'kysely';
import type { PastTableRound } from '#contract/studio-table.ts';
import { hashSeed, seededDraw } from '#core/games/fairness.ts';
import type { GameRules } from '#core/games/rules.ts';
import { readAmounts, writeAmounts } from '#core/games/stakes.ts';
import type { Sql } from '#server/database/database.ts';
import type { Tables } from '#server/database/tables.ts';
import type { RoundRow } from '#server/studio/rounds.ts';
import type { Studio } from '#server/studio/studio.ts';
import type { Croupier } from './croupiers.ts';
import type { Pace } from './settings.ts';

/** Older rounds are deleted. Their players' own rounds keep the seeds. */
export const ROUNDS_KEPT = 20;

export interface SharedTable extends Studio {
  readonly game: string;
  readonly rules: GameRules;
  readonly croupier: Croupier;
  readonly pace: Pace;
}

export type TableRound = Selectable<Tables['studio_table_rounds']>;
export type Seat = RoundRow & { readonly place: number; readonly display_name: string };

/** With `isLocking`, bets, moves and changes of phase wait for each other, on every node. */
export function currentRound(sql: Sql, game: string, isLocking = false): Promise<TableRound | undefined> {
  return sql
    .selectFrom('studio_table_rounds')
    .selectAll()
    .where('game', '=', game)
    .where('phase', '<>', 'over')
    .$if(isLocking, (query) => query.forUpdate())
    .executeTakeFirst();
}

export function seatsOf(sql: Sql, round: TableRound): Promise<Seat[]> {
  return sql
    .selectFrom('studio_table_seats')
    .innerJoin('studio_rounds', 'studio_rounds.id', 'round_id')
    .selectAll('studio_rounds')
    .select(['place', 'display_name'])
    .where('table_round', '=', round.id)
    .orderBy('place')
    .execute();
}

/** Newest first. */
export async function pastRounds(sql: Sql, game: string): Promise<PastTableRound[]> {
  const rows = await sql
    .selectFrom('studio_table_rounds')
    .selectAll()
    .where('game', '=', game)
    .where('phase', 'in', ['result', 'over'])
    .orderBy('id', 'desc')
    .limit(ROUNDS_KEPT)
    .execute();

  return rows.map((row) => ({
    Round: row.id,
    SeedHash: hashSeed(row.server_seed),
    ServerSeed: row.server_seed,
    ClientSeed: row.client_seed,
    Result: row.result,
  }));
}

/** A seat's `shown` column between the close and the result. */
export function shownInPlay(
  { croupier }: SharedTable,
  round: TableRound,
  { bets, currency }: RoundRow,
  moves: readonly string[],
): string {
  const draw = seededDraw(round.server_seed, round.client_seed);
  const { view = null, choices = {} } = croupier.seatInPlay?.(readAmounts(bets, currency), moves, draw) ?? {};

  return JSON.stringify({ View: view, Choices: writeAmounts(choices, currency) });
}
