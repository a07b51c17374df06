import { seededDraw } from '#core/games/fairness.ts';
import type { Draw } from '#core/games/rules.ts';
import type { Sql } from '#server/database/database.ts';
import { currentRound } from '#server/studio/tables/table-rounds.ts';

/** After the bets, replaces the players' seed with one that gives a wanted round. */
export async function rigTable(sql: Sql, game: string, isWanted: (draw: () => Draw) => boolean) {
  const round = await currentRound(sql, game);
  if (round?.phase !== 'betting') throw new Error(`The table ${game} is not taking bets.`);

  for (let seed = 0; seed < 100_000; seed++) {
    const client_seed = String(seed);
    if (!isWanted(() => seededDraw(round.server_seed, client_seed))) continue;

    await sql.updateTable('studio_table_rounds').set({ client_seed }).where('id', '=', round.id).execute();
    return;
  }
  throw new Error(`No seed gives the wanted round of ${game}.`);
}
