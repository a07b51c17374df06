import { randomBytes } from 'node:crypto';
import type { Sql } from '#server/database/database.ts';
import type { Studio } from './studio.ts';
import type { Guest } from './wallet-client.ts';

export function newSeed(): string {
  return randomBytes(32).toString('hex');
}

/** The seed of this player's next round of this game. Only its hash may leave the server. */
export async function nextSeed(studio: Studio, guest: Guest): Promise<string> {
  const { sql, clock } = studio;
  const { player, game } = guest;
  const seat = await sql
    .selectFrom('studio_seats')
    .select('next_seed')
    .where('player', '=', player)
    .where('game', '=', game)
    .executeTakeFirst();
  if (seat) return seat.next_seed;

  await sql
    .insertInto('studio_seats')
    .values({ player, game, is_demo: guest.isDemo, next_seed: newSeed(), seeded_at: new Date(clock.now()) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return nextSeed(studio, guest);
}

/** False if another round has used it. */
export async function useUpSeed(transaction: Sql, guest: Guest, seed: string, now: Date): Promise<boolean> {
  const { numUpdatedRows } = await transaction
    .updateTable('studio_seats')
    .set({ next_seed: newSeed(), seeded_at: now })
    .where('player', '=', guest.player)
    .where('game', '=', guest.game)
    .where('next_seed', '=', seed)
    .executeTakeFirst();

  return numUpdatedRows === 1n;
}
