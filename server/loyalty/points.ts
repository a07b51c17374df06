import type { Currency } from '#core/money.ts';
import { euroEquivalent } from '#server/bonuses/terms.ts';
import type { Sql } from '#server/database/database.ts';
import type { Wallet } from '#server/ledger/wallet.ts';

export interface Standing {
  readonly points: number;
  readonly spinsUsed: number;
}

/** A point for each euro. They are kept in thousandths, so that small stakes add up. */
export function millipointsFor(stakeMinor: bigint, currency: Currency): bigint {
  return (stakeMinor * 1000n) / euroEquivalent(currency);
}

export async function addPoints(wallet: Wallet, millipoints: bigint): Promise<void> {
  if (millipoints === 0n) return;

  const added = String(millipoints);
  await wallet.sql
    .insertInto('loyalty_accounts')
    .values({ user_id: wallet.player.id, millipoints: added })
    .onConflict((conflict) =>
      conflict
        .column('user_id')
        .doUpdateSet((row) => ({ millipoints: row('loyalty_accounts.millipoints', '+', added) })),
    )
    .execute();
  wallet.announce('loyalty');
}

export async function standingOf(sql: Sql, userId: number): Promise<Standing> {
  const row = await sql
    .selectFrom('loyalty_accounts')
    .selectAll()
    .where('user_id', '=', userId)
    .executeTakeFirst();

  return { points: Number(BigInt(row?.millipoints ?? 0) / 1000n), spinsUsed: row?.spins_used ?? 0 };
}
