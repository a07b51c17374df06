import type { StudioRound } from '#contract/studio.ts';
import { hashSeed } from '#core/games/fairness.ts';
import type { Duties } from '#server/cluster/duties.ts';
import type { Sql } from '#server/database/database.ts';
import type { Boards } from '#server/hub/boards.ts';
import type { Log } from '#server/log.ts';
import type { Answer } from '#server/refusal.ts';
import type { Remember } from '#server/studio/commands.ts';
import type { BetInput, MoveInput } from '#server/studio/dealer.ts';
import { HOUSE_GAMES } from '#server/studio/games.ts';
import type { Studio } from '#server/studio/studio.ts';
import type { Guest } from '#server/studio/wallet-client.ts';
import { moveAtTable, takeSeat } from './seats.ts';
import type { Pace } from './settings.ts';
import { currentRound, type SharedTable } from './table-rounds.ts';
import { TableRunner } from './table-runner.ts';

export interface TableOptions {
  readonly boards: Boards;
  readonly pace: Pace;
}

interface TableParts extends TableOptions {
  readonly duties: Duties;
  readonly log: Log;
  studioOn(sql: Sql): Studio;
}

export interface OpenTable {
  /** Of the round in progress, which a bet must name. Empty if the table has never run. */
  seedHash(): Promise<string>;
  bet(guest: Guest, input: BetInput, remember: Remember<StudioRound>): Promise<Answer<StudioRound>>;
  move(guest: Guest, input: MoveInput, remember: Remember<StudioRound>): Promise<Answer<StudioRound>>;
}

/** The shared tables, by their games' names. Any node takes bets and moves, and the leader runs the rounds. */
export function openTables(
  studio: Studio,
  { boards, pace, duties, log, studioOn }: TableParts,
): ReadonlyMap<string, OpenTable> {
  const tables = new Map<string, OpenTable>();

  for (const { name, rules, croupier } of HOUSE_GAMES) {
    if (!croupier) continue;

    const table: SharedTable = { ...studio, game: name, rules, croupier, pace };
    const wake = duties.add(
      `table ${name}`,
      ({ sql }) => new TableRunner({ ...table, ...studioOn(sql) }, boards, log),
    );
    boards.onFollow(name, wake);

    tables.set(name, {
      async seedHash() {
        const round = await currentRound(studio.sql, name);
        return round ? hashSeed(round.server_seed) : '';
      },
      bet: (...command) => takeSeat(table, ...command).finally(wake),
      move: (...command) => moveAtTable(table, ...command).finally(wake),
    });
  }

  return tables;
}
