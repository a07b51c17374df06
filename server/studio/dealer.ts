// Plays the rounds of one player. The rules run only after the stake for that step has been taken.

import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import type { STUDIO_ROUTES, StudioRound } from '#contract/studio.ts';
import { hashSeed, seededDraw } from '#core/games/fairness.ts';
import { type Bets, type Play, totalOf } from '#core/games/rules.ts';
import { readAmount, readAmounts, writeAmounts } from '#core/games/stakes.ts';
import { succeed } from '#core/outcome.ts';
import type { Sql } from '#server/database/database.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import type { Remember } from './commands.ts';
import { findHouseGame, type HouseGame } from './games.ts';
import { readBets } from './read-bets.ts';
import { describeRound, findRound, listRounds, type RoundRow, standingOf } from './rounds.ts';
import { nextSeed, useUpSeed } from './seeds.ts';
import type { Studio } from './studio.ts';
import type { Guest } from './wallet-client.ts';

export type BetInput = z.output<typeof STUDIO_ROUTES.bet.input>;
export type MoveInput = z.output<typeof STUDIO_ROUTES.move.input>;

const SEED_USED = refuse(
  'RoundOutdated',
  'That SeedHash is not the one for your next round. Open the game again.',
);
const MOVED_ON = refuse('RoundOutdated', 'The round has moved on. Open the game again.');

export async function startRound(
  studio: Studio,
  guest: Guest,
  game: HouseGame,
  input: BetInput,
  remember: Remember<StudioRound>,
): Promise<Answer<StudioRound>> {
  const { sql, clock, till } = studio;
  const { currency } = guest;
  const bets = input.IsFreeSpin ? freeSpinBets(guest, game) : readBets(game.rules, input.Bets, currency);
  if (!bets.ok) return bets;

  const [last] = await listRounds(sql, guest, 1);
  if (last?.Status === 'open') return refuse('RoundOutdated', 'Finish your open round first.');

  const seed = await nextSeed(studio, guest);
  if (hashSeed(seed) !== input.SeedHash) return SEED_USED;

  const roundId = randomUUID();
  const stake = totalOf(bets.value);
  const freeSpinId = input.IsFreeSpin ? guest.freeSpins?.Id : undefined;

  return till.take({ guest, roundId, stake, freeSpinId }, async (transaction) => {
    const now = new Date(clock.now());
    if (!(await useUpSeed(transaction, guest, seed, now))) return SEED_USED;

    const play = game.rules.play(bets.value, [], seededDraw(seed, input.ClientSeed));
    const row = await transaction
      .insertInto('studio_rounds')
      .values({
        id: roundId,
        player: guest.player,
        game: guest.game,
        currency,
        is_demo: guest.isDemo,
        is_free_spin: input.IsFreeSpin,
        server_seed: seed,
        client_seed: input.ClientSeed,
        bets: JSON.stringify(writeAmounts(bets.value, currency)),
        moves: '[]',
        stake: String(stake),
        started_at: now,
        ...standingOf(play, currency, now.getTime()),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    if ('payout' in play) await till.owe(transaction, roundId, play.payout, currency);

    return remember(transaction, succeed(describeRound(row, true)));
  });
}

function freeSpinBets({ freeSpins, currency }: Guest, { rules }: HouseGame): Answer<Bets> {
  if (!freeSpins || rules.limitOf('spin') === undefined)
    return refuse('FreeSpinUnavailable', 'You have no free spin left in this game.');

  return succeed({ spin: readAmount(freeSpins.Stake, currency) });
}

export async function moveInRound(
  studio: Studio,
  guest: Guest,
  { RoundId, Step, Move }: MoveInput,
  remember: Remember<StudioRound>,
): Promise<Answer<StudioRound>> {
  const row = await findRound(studio.sql, guest, RoundId);
  if (!row) return refuse('NotFound', 'You have no such round in this game.');
  if (row.payout !== null || row.moves.length !== Step) return MOVED_ON;

  const choices = new Map(Object.entries(readAmounts(row.shown.Choices, row.currency)));
  const cost = choices.get(Move);
  if (cost === undefined)
    return refuse('InvalidInput', `Move: expected one of ${[...choices.keys()].join(', ')}.`, {
      Field: 'Move',
    });

  const keep = async (transaction: Sql): Promise<Answer<StudioRound>> => {
    const moved = await recordMove(studio, transaction, row, Move, cost);
    return moved ? remember(transaction, succeed(describeRound(moved, true))) : MOVED_ON;
  };

  return cost === 0n
    ? studio.sql.transaction().execute(keep)
    : studio.till.take({ guest, roundId: row.id, stake: cost }, keep);
}

/** A step for `startDueWork`: makes the rules' fallback move in the round that has waited longest. */
export async function finishAbandonedRound(studio: Studio): Promise<Date | null | undefined> {
  const { sql, clock } = studio;
  let row = await sql
    .selectFrom('studio_rounds')
    .selectAll()
    .where('abandoned_at', 'is not', null)
    .orderBy('abandoned_at')
    .limit(1)
    .executeTakeFirst();
  const dueAt = row?.abandoned_at;
  if (!dueAt || dueAt.getTime() > clock.now()) return dueAt;

  await sql.transaction().execute(async (transaction) => {
    while (row) {
      const play = replay(row, row.moves);
      row = 'turn' in play ? await recordMove(studio, transaction, row, play.turn.fallback, 0n) : undefined;
    }
  });
  return dueAt;
}

/** Gives nothing if another move got there first. */
async function recordMove(
  { till, clock }: Studio,
  transaction: Sql,
  row: RoundRow,
  move: string,
  cost: bigint,
): Promise<RoundRow | undefined> {
  const moves = [...row.moves, move];
  const play = replay(row, moves);
  const moved = await transaction
    .updateTable('studio_rounds')
    .set({
      moves: JSON.stringify(moves),
      stake: String(BigInt(row.stake) + cost),
      ...standingOf(play, row.currency, clock.now()),
    })
    .where('id', '=', row.id)
    .where((column) => column(column.fn('json_array_length', ['moves']), '=', row.moves.length))
    .returningAll()
    .executeTakeFirst();
  if (moved && 'payout' in play) await till.owe(transaction, row.id, play.payout, row.currency);

  return moved;
}

function replay(row: RoundRow, moves: readonly string[]): Play<unknown> {
  const game = findHouseGame(row.game);
  if (!game) throw new Error(`Round ${row.id} is of ${row.game}, which is no longer a house game.`);

  return game.rules.play(
    readAmounts(row.bets, row.currency),
    moves,
    seededDraw(row.server_seed, row.client_seed),
  );
}
