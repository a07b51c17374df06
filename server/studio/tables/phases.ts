// A round goes from `betting` to `playing` to `result` to `over`. Each step is one transaction, under the round's lock.

import type { Updateable } from 'kysely';
import { seededDraw } from '#core/games/fairness.ts';
import { readAmounts } from '#core/games/stakes.ts';
import type { Sql } from '#server/database/database.ts';
import type { Tables } from '#server/database/tables.ts';
import { standingOf } from '#server/studio/rounds.ts';
import { newSeed } from '#server/studio/seeds.ts';
import {
  currentRound,
  ROUNDS_KEPT,
  type Seat,
  type SharedTable,
  seatsOf,
  shownInPlay,
  type TableRound,
} from './table-rounds.ts';

/** An empty round that is this late was left by a table that went to sleep. */
const LEFT_AFTER_MS = 3000;

const hasChoice = ({ shown }: Seat): boolean => Object.keys(shown.Choices).length > 0;

export function endOfPhaseMs({ croupier, pace }: SharedTable, round: TableRound, seats: Seat[]): number {
  const dueAtMs = round.due_at.getTime();
  if (round.phase !== 'playing' || !croupier.shortestPlayMs || seats.some(hasChoice)) return dueAtMs;

  return Math.min(dueAtMs, round.started_at.getTime() + croupier.shortestPlayMs(pace));
}

/** Takes the table's next step if it is due, and gives the ids of the players' rounds that are now owed a payout. */
export function advance(table: SharedTable): Promise<string[]> {
  return table.sql.transaction().execute(async (transaction) => {
    const round = await currentRound(transaction, table.game, true);
    const seats = round ? await seatsOf(transaction, round) : [];
    const lateMs = round ? table.clock.now() - endOfPhaseMs(table, round, seats) : 0;
    if (lateMs < 0) return [];

    const isLeft = seats.length === 0 && lateMs > LEFT_AFTER_MS;
    if (!round || round.phase === 'result' || isLeft) await openNext(table, transaction, round);
    else if (round.phase === 'betting') await close(table, transaction, round, seats);
    else return finish(table, transaction, round, seats);

    return [];
  });
}

/** After a start. Players could not move while the server was down, so a flight ends, and other waits begin again. */
export function resume(table: SharedTable): Promise<string[]> {
  const { croupier, pace } = table;

  return table.sql.transaction().execute(async (transaction) => {
    const round = await currentRound(transaction, table.game, true);
    const seats = round ? await seatsOf(transaction, round) : [];
    if (round?.phase === 'betting' && seats.length > 0)
      await enter(table, transaction, round, 'betting', croupier.bettingMs(pace));
    if (!round || !seats.some(hasChoice)) return [];
    if (!croupier.flight) {
      await enter(table, transaction, round, 'playing', croupier.playMs(round.result, pace));
      return [];
    }

    const moves = [croupier.flight.interruptedMove];
    const stopped = seats.map((seat) => (hasChoice(seat) ? { ...seat, moves } : seat));
    return finish(table, transaction, round, stopped);
  });
}

async function openNext(table: SharedTable, transaction: Sql, last: TableRound | undefined): Promise<void> {
  const { game, clock, croupier, pace } = table;
  if (last?.phase === 'result') await enter(table, transaction, last, 'over', 0);
  else if (last) await transaction.deleteFrom('studio_table_rounds').where('id', '=', last.id).execute();

  await transaction
    .insertInto('studio_table_rounds')
    .values({
      game,
      phase: 'betting',
      server_seed: newSeed(),
      client_seed: '',
      started_at: new Date(clock.now()),
      due_at: new Date(clock.now() + croupier.bettingMs(pace)),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();

  const ofGame = transaction.selectFrom('studio_table_rounds').select('id').where('game', '=', game);
  await transaction
    .deleteFrom('studio_table_rounds')
    .where('id', 'in', ofGame.orderBy('id', 'desc').offset(ROUNDS_KEPT + 1))
    .execute();
}

async function close(table: SharedTable, transaction: Sql, round: TableRound, seats: Seat[]): Promise<void> {
  const { croupier, pace } = table;
  for (const seat of seats) {
    await transaction
      .updateTable('studio_rounds')
      .set({ client_seed: round.client_seed, shown: shownInPlay(table, round, seat, seat.moves) })
      .where('id', '=', seat.id)
      .execute();
  }

  const result = croupier.reveal(seededDraw(round.server_seed, round.client_seed));
  const drawn = { result: JSON.stringify(result) };
  await enter(table, transaction, round, 'playing', croupier.playMs(result, pace), drawn);
}

async function finish(
  table: SharedTable,
  transaction: Sql,
  round: TableRound,
  seats: Seat[],
): Promise<string[]> {
  const { rules, till, clock, pace } = table;
  for (const { id, bets, moves, currency } of seats) {
    const draw = seededDraw(round.server_seed, round.client_seed);
    const play = rules.play(readAmounts(bets, currency), moves, draw);
    if (!('payout' in play)) throw new Error(`The rules of ${table.game} left round ${id} unfinished.`);

    await transaction
      .updateTable('studio_rounds')
      .set({ moves: JSON.stringify(moves), ...standingOf(play, currency, clock.now()) })
      .where('id', '=', id)
      .execute();
    await till.owe(transaction, id, play.payout, currency);
  }

  await enter(table, transaction, round, 'result', pace.resultMs);
  return seats.map(({ id }) => id);
}

async function enter(
  { clock }: SharedTable,
  transaction: Sql,
  { id }: TableRound,
  phase: TableRound['phase'],
  lengthMs: number,
  more: Updateable<Tables['studio_table_rounds']> = {},
): Promise<void> {
  const nowMs = clock.now();

  await transaction
    .updateTable('studio_table_rounds')
    .set({ ...more, phase, started_at: new Date(nowMs), due_at: new Date(nowMs + lengthMs) })
    .where('id', '=', id)
    .execute();
}
