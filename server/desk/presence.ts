import type { Sql } from '#server/database/database.ts';
import type { Wallet } from '#server/ledger/wallet.ts';

/** An open desk reports every few seconds. */
const PRESENT_FOR_MS = 20_000;
const LOOK_AGAIN_MS = 5000;

export async function notePresence(sql: Sql, now: Date): Promise<void> {
  await sql.updateTable('desk_presence').set({ seen_at: now }).execute();
}

/**
 * While somebody is at the desk, the demo's automatic answers leave them `waitMs` from when a thing was asked.
 * Gives when to look again, or null once it is no longer their turn.
 */
export async function waitForStaff(
  { sql, now }: Pick<Wallet, 'sql' | 'now'>,
  askedAt: Date,
  waitMs: number,
): Promise<Date | null> {
  const leftMs = askedAt.getTime() + waitMs - now.getTime();
  const { seen_at } = await sql.selectFrom('desk_presence').selectAll().executeTakeFirstOrThrow();
  if (leftMs <= 0 || now.getTime() - seen_at.getTime() > PRESENT_FOR_MS) return null;

  return new Date(now.getTime() + Math.min(leftMs, LOOK_AGAIN_MS));
}
