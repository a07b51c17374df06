import type { Selectable } from 'kysely';
import type { StudioRound } from '#contract/studio.ts';
import { hashSeed } from '#core/games/fairness.ts';
import type { Play } from '#core/games/rules.ts';
import { writeAmounts } from '#core/games/stakes.ts';
import { type Currency, formatAmount } from '#core/money.ts';
import type { Sql } from '#server/database/database.ts';
import type { Tables } from '#server/database/tables.ts';
import type { Guest } from './wallet-client.ts';

export type RoundRow = Selectable<Tables['studio_rounds']>;

const ABANDONED_AFTER_MS = 30 * 60_000;

/** The columns that say where a round stands. */
export function standingOf(
  play: Play<unknown>,
  currency: Currency,
  nowMs: number,
): { shown: string; payout: string | null; abandoned_at: Date | null } {
  const isOpen = 'turn' in play;
  const Choices = isOpen ? writeAmounts(play.turn.choices, currency) : {};

  return {
    shown: JSON.stringify({ View: play.view, Choices }),
    payout: isOpen ? null : String(play.payout),
    abandoned_at: isOpen ? new Date(nowMs + ABANDONED_AFTER_MS) : null,
  };
}

export function findRound(sql: Sql, { player, game }: Guest, id: string): Promise<RoundRow | undefined> {
  return sql
    .selectFrom('studio_rounds')
    .selectAll()
    .where('id', '=', id)
    .where('player', '=', player)
    .where('game', '=', game)
    .executeTakeFirst();
}

/** Newest first, as the player may see them. */
export async function listRounds(
  sql: Sql,
  { player, game }: Guest,
  count: number,
  beforeSerial = Number.MAX_SAFE_INTEGER,
): Promise<StudioRound[]> {
  const rows = await sql
    .selectFrom('studio_rounds')
    .selectAll()
    .select(({ exists, selectFrom }) =>
      exists(selectFrom('studio_dues').select('kind').whereRef('round_id', '=', 'studio_rounds.id')).as(
        'is_owed',
      ),
    )
    .where('player', '=', player)
    .where('game', '=', game)
    .where('serial', '<', beforeSerial)
    .orderBy('serial', 'desc')
    .limit(count)
    .execute();

  return rows.map((row) => describeRound(row, Boolean(row.is_owed)));
}

export function describeRound(row: RoundRow, isOwed: boolean): StudioRound {
  const { currency, payout } = row;
  const ended = isOwed ? 'paying' : 'done';

  return {
    Id: row.id,
    StartedAt: row.started_at.toISOString(),
    Status: payout === null ? 'open' : ended,
    Bets: row.bets,
    Moves: row.moves,
    Stake: formatAmount(BigInt(row.stake), currency),
    IsFreeSpin: row.is_free_spin,
    ...row.shown,
    Payout: payout === null ? null : formatAmount(BigInt(payout), currency),
    CappedAt: row.capped_at,
    SeedHash: hashSeed(row.server_seed),
    ClientSeed: row.client_seed,
    ServerSeed: payout === null ? null : row.server_seed,
  };
}
