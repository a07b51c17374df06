import { sql as raw } from 'kysely';
import type { LimitKind } from '#contract/safer-gambling.ts';
import type { Sql } from '#server/database/database.ts';
import { type GamblingRole, kindsWithRole } from '#server/ledger/postings.ts';

/** In minor units. A stake counts as lost until it pays, and `loss` is negative for a player who is ahead. */
export type Usage = Record<LimitKind, bigint>;

/** What a posting adds to each total, given what the player's spendable money gains by it. */
export function usageOf(role: GamblingRole, gainMinor: bigint): Usage {
  const stake = role === 'stake' || role === 'stake-back' ? -gainMinor : 0n;

  return {
    deposit: role === 'deposit' ? gainMinor : 0n,
    stake,
    loss: role === 'winnings' ? -gainMinor : stake,
  };
}

/** Read from the ledger, so that every product counts without keeping totals of its own. */
export async function usageSince(sql: Sql, userId: number, since: Date): Promise<Usage> {
  const gainBy = (...roles: GamblingRole[]) =>
    raw`coalesce(sum(amount) filter (where moves.kind = any(${roles.flatMap(kindsWithRole)})), 0)`;

  // A stake's return shares its reference. It frees nothing once the stake itself has left the period.
  const { rows } = await raw<Record<'deposited' | 'staked' | 'won', string | null>>`
    select sum(deposited)::text as deposited, sum(greatest(-staked, 0))::text as staked, sum(won)::text as won
    from (
      select ${gainBy('deposit')} as deposited, ${gainBy('stake', 'stake-back')} as staked, ${gainBy('winnings')} as won
      from ledger_transactions moves
      join ledger_entries on transaction_id = moves.id
      join accounts on accounts.id = account_id
      where user_id = ${userId} and created_at >= ${since}
        and owner_id = ${userId} and accounts.kind in ('cash', 'bonus')
      group by reference
    ) by_reference`.execute(sql);

  const stake = BigInt(rows[0]?.staked ?? 0);
  return { deposit: BigInt(rows[0]?.deposited ?? 0), stake, loss: stake - BigInt(rows[0]?.won ?? 0) };
}
