// Each check is one statement, so it sees one moment however much money is moving.

import { sql as raw } from 'kysely';
import { LEDGER_CHECKS, type LedgerCheck } from '#contract/desk.ts';
import { TransactionStatus } from '#contract/payments.ts';
import type { Reconciliation } from '#contract/routes/desk.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { formatAmount } from '#core/money.ts';
import type { Sql } from '#server/database/database.ts';

const EXAMPLES = 10;
const WAITING = [TicketStatus.PENDING, TicketStatus.NEW_OFFER, TicketStatus.DELAYED].join(', ');
export const ENTRIES = 'ledger_entries join accounts on accounts.id = account_id';

/** A row for each thing checked: its `name`, and a `difference` that must be zero. */
export const DIFFERENCES: Readonly<Record<LedgerCheck, string>> = {
  transactions: `select transaction_id as name, sum(amount) as difference from ${ENTRIES}
    group by transaction_id, currency`,

  currencies: `select currency as name, sum(amount) as difference from ${ENTRIES} group by currency`,

  balances: `select owner_id as name, balance - coalesce(sum(amount), 0) as difference
    from accounts left join ledger_entries on account_id = accounts.id
    where owner_id is not null group by accounts.id`,

  reserves: `select user_id as name, sum(amount) as difference from (
      select owner_id as user_id, balance as amount from accounts where kind = 'reserved'
      union all select user_id, -reserved from bets where status in (${WAITING})
      union all select user_id, -amount from payments where kind = 'withdrawal' and ended_at is null
    ) held group by user_id`,

  payments: `select currency as name, sum(amount) as difference from (
      select currency, amount from ${ENTRIES} where kind = 'payments'
      union all select currency, case kind when 'withdrawal' then -amount else amount end from payments
        where status = ${TransactionStatus.COMPLETED}
    ) moved group by currency`,
};

export async function reconcile(sql: Sql, now: Date): Promise<Reconciliation> {
  const Checks: Reconciliation['Checks'] = [];
  for (const check of LEDGER_CHECKS)
    Checks.push({ Check: check, ...(await findDifferences(sql, DIFFERENCES[check])) });

  const sums = await sql
    .selectFrom('ledger_entries')
    .innerJoin('accounts', 'accounts.id', 'account_id')
    .select(({ fn }) => [
      'currency',
      'kind',
      raw<boolean>`bool_and(owner_id is null)`.as('is_house'),
      fn.sum<string>('amount').as('balance'),
    ])
    .groupBy(['currency', 'kind'])
    .orderBy('currency')
    .orderBy('kind')
    .execute();

  return {
    CheckedAt: now.toISOString(),
    Checks,
    Accounts: sums.map(({ currency, kind, is_house, balance }) => ({
      Currency: currency,
      Kind: kind,
      IsHouse: is_house,
      Balance: formatAmount(BigInt(balance), currency),
    })),
  };
}

export function findDifferences(
  sql: Sql,
  query: string,
): Promise<Omit<Reconciliation['Checks'][number], 'Check'>> {
  const examples = raw`array_agg(name::text order by name) filter (where difference <> 0)`;
  return sql
    .selectFrom(raw`(${raw.raw(query)})`.as('checked'))
    .select([
      raw<number>`count(*)`.as('Checked'),
      raw<number>`count(*) filter (where difference <> 0)`.as('Faults'),
      raw<string[]>`coalesce((${examples})[1:${raw.lit(EXAMPLES)}], '{}')`.as('Examples'),
    ])
    .executeTakeFirstOrThrow();
}
