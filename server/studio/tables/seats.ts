// A player's commands at a shared table. The server's clock says whether they came in time.

import { randomUUID } from 'node:crypto';
import type { StudioRound } from '#contract/studio.ts';
import { hashSeed, seedShare } from '#core/games/fairness.ts';
import { totalOf } from '#core/games/rules.ts';
import { readAmounts, writeAmounts } from '#core/games/stakes.ts';
import { succeed } from '#core/outcome.ts';
import type { Sql } from '#server/database/database.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { Remember } from '#server/studio/commands.ts';
import type { BetInput, MoveInput } from '#server/studio/dealer.ts';
import { readBets } from '#server/studio/read-bets.ts';
import { describeRound, findRound, type RoundRow } from '#server/studio/rounds.ts';
import type { Guest } from '#server/studio/wallet-client.ts';
import { currentRound, type SharedTable, shownInPlay, type TableRound } from './table-rounds.ts';

/** For real players, and as many again for demo ones, who therefore cannot crowd them out. */
const MAX_SEATS = 200;
const SEEDING_PLACES = 3;

const BETS_CLOSED = refuse('BetsClosed', 'Bets on that round are closed. Bet on the next one.');
const TOO_LATE = refuse('MoveTooLate', 'That move came after the round had ended.');
const MOVED_ON = refuse('RoundOutdated', 'The round has moved on. Open the game again.');

/** Checked before the debit, to spare it, and again under the round's lock, which decides. */
async function findPlace(
  { game, clock }: SharedTable,
  sql: Sql,
  guest: Guest,
  seedHash: string,
): Promise<Answer<{ round: TableRound; place: number }>> {
  const round = await currentRound(sql, game, sql.isTransaction);
  if (round?.phase !== 'betting' || round.due_at.getTime() <= clock.now()) return BETS_CLOSED;
  if (hashSeed(round.server_seed) !== seedHash) return BETS_CLOSED;

  const seats = await sql
    .selectFrom('studio_table_seats')
    .innerJoin('studio_rounds', 'studio_rounds.id', 'round_id')
    .select(['player', 'is_demo', 'place'])
    .where('table_round', '=', round.id)
    .execute();
  if (seats.some(({ player }) => player === guest.player))
    return refuse('RoundOutdated', 'You have already bet on this round.');
  if (seats.filter(({ is_demo }) => is_demo === guest.isDemo).length >= MAX_SEATS)
    return refuse('TableFull', `A round has ${MAX_SEATS} seats, and all are taken.`);

  return succeed({ round, place: seats.length + 1 });
}

export async function takeSeat(
  table: SharedTable,
  guest: Guest,
  input: BetInput,
  remember: Remember<StudioRound>,
): Promise<Answer<StudioRound>> {
  const { currency } = guest;
  if (input.IsFreeSpin) return refuse('FreeSpinUnavailable', 'This game has no free spins.');

  const bets = readBets(table.rules, input.Bets, currency);
  if (!bets.ok) return bets;

  const hoped = await findPlace(table, table.sql, guest, input.SeedHash);
  if (!hoped.ok) return hoped;

  const roundId = randomUUID();
  const stake = totalOf(bets.value);

  return table.till.take({ guest, roundId, stake }, async (transaction) => {
    const found = await findPlace(table, transaction, guest, input.SeedHash);
    if (!found.ok) return found;

    const { round, place } = found.value;
    const clientSeed = round.client_seed + (place <= SEEDING_PLACES ? seedShare(input.ClientSeed) : '');
    await transaction
      .updateTable('studio_table_rounds')
      .set({ client_seed: clientSeed })
      .where('id', '=', round.id)
      .execute();

    const row = await transaction
      .insertInto('studio_rounds')
      .values({
        id: roundId,
        player: guest.player,
        game: table.game,
        currency,
        is_demo: guest.isDemo,
        is_free_spin: false,
        server_seed: round.server_seed,
        client_seed: clientSeed,
        bets: JSON.stringify(writeAmounts(bets.value, currency)),
        moves: JSON.stringify(table.croupier.firstMoves?.(place) ?? []),
        stake: String(stake),
        shown: JSON.stringify({ View: null, Choices: {} }),
        started_at: new Date(table.clock.now()),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await transaction
      .insertInto('studio_table_seats')
      .values({ round_id: roundId, table_round: round.id, place, display_name: guest.displayName })
      .execute();

    return remember(transaction, succeed(describeRound(row, false)));
  });
}

export async function moveAtTable(
  table: SharedTable,
  guest: Guest,
  input: MoveInput,
  remember: Remember<StudioRound>,
): Promise<Answer<StudioRound>> {
  const atMs = table.clock.now();
  const hoped = await judgeMove(table, table.sql, guest, input, atMs);
  if (!hoped.ok) return hoped;

  const keep = async (transaction: Sql): Promise<Answer<StudioRound>> => {
    const judged = await judgeMove(table, transaction, guest, input, atMs);
    if (!judged.ok) return judged;

    const { round, row, move, cost } = judged.value;
    const moves = [...row.moves, move];
    const moved = await transaction
      .updateTable('studio_rounds')
      .set({
        moves: JSON.stringify(moves),
        stake: String(BigInt(row.stake) + cost),
        shown: shownInPlay(table, round, row, moves),
      })
      .where('id', '=', row.id)
      .returningAll()
      .executeTakeFirstOrThrow();

    return remember(transaction, succeed(describeRound(moved, false)));
  };

  const stake = hoped.value.cost;
  return stake === 0n
    ? table.sql.transaction().execute(keep)
    : table.till.take({ guest, roundId: input.RoundId, stake }, keep);
}

async function judgeMove(
  { game, croupier, pace }: SharedTable,
  sql: Sql,
  guest: Guest,
  { RoundId, Step, Move }: MoveInput,
  atMs: number,
): Promise<Answer<{ round: TableRound; row: RoundRow; move: string; cost: bigint }>> {
  const round = await currentRound(sql, game, sql.isTransaction);
  const row = await findRound(sql, guest, RoundId);
  if (!row) return refuse('NotFound', 'You have no such round in this game.');
  if (!round || row.payout !== null) return TOO_LATE;
  if (round.phase !== 'playing') return refuse('RoundOutdated', 'Wait until the bets are closed.');
  if (atMs >= round.due_at.getTime()) return TOO_LATE;
  if (row.moves.length !== Step) return MOVED_ON;

  const choices = new Map(Object.entries(readAmounts(row.shown.Choices, row.currency)));
  const cost = choices.get(Move);
  if (cost === undefined) {
    const expected = [...choices.keys()].join(', ') || 'no move';
    return refuse('InvalidInput', `Move: expected ${expected}.`, { Field: 'Move' });
  }

  const move = croupier.flight ? croupier.flight.stamp(atMs - round.started_at.getTime(), pace) : Move;
  return move === null
    ? refuse('RoundOutdated', 'The rocket has not left the ground yet.')
    : succeed({ round, row, move, cost });
}
