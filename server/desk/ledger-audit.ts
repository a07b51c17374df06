import { LEDGER_CHECKS, type LedgerCheck } from '#contract/desk.ts';
import type { Sql } from '#server/database/database.ts';
import { DIFFERENCES, ENTRIES, findDifferences } from './reconciliation.ts';

export interface Finding {
  /** What must hold. */
  readonly rule: string;
  readonly checked: number;
  /** Null if it holds; otherwise where it does not. */
  readonly fault: string | null;
}

interface Rule {
  readonly rule: string;
  /** What the query's rows are. */
  readonly subject: string;
}

const DESK_RULES: Readonly<Record<LedgerCheck, Rule>> = {
  transactions: { rule: 'Each transaction sums to zero', subject: 'transactions' },
  currencies: { rule: 'All entries sum to zero in each currency', subject: 'currencies' },
  balances: { rule: "Each player's balances equal their entries", subject: 'users' },
  reserves: { rule: "Each player's reserve equals their waiting bets and withdrawals", subject: 'users' },
  payments: { rule: 'The payments account equals the completed payments', subject: 'currencies' },
};

const POSTED = `select owner_id, -amount from ${ENTRIES}
  join ledger_transactions posted on posted.id = transaction_id where owner_id is not null`;

/** The desk's checks, and those that find an entry which was changed on both sides. */
const RULES: readonly (Rule & { readonly query: string })[] = [
  ...LEDGER_CHECKS.map((check) => ({ ...DESK_RULES[check], query: DIFFERENCES[check] })),
  {
    rule: 'Each entry follows from the balance before it',
    subject: 'transactions',
    query: `select transaction_id as name, balance_after - amount
        - lag(balance_after, 1, 0::numeric) over (partition by account_id order by transaction_id) as difference
      from ledger_entries where balance_after is not null`,
  },
  {
    rule: "Each player's statement equals their cash entries",
    subject: 'users',
    query: sumsByUser(
      'select user_id, amount from statement_entries',
      `select owner_id, -amount from ${ENTRIES} where kind = 'cash'`,
    ),
  },
  {
    rule: 'Each player was paid what their tickets say',
    subject: 'users',
    query: sumsByUser(
      'select user_id, payout + cashed_out from bets',
      `${POSTED} and posted.kind in ('bet-payout', 'bet-correction', 'cashout')`,
    ),
  },
  {
    rule: "Each player's game postings equal their rounds",
    subject: 'users',
    query: sumsByUser(
      'select user_id, win + jackpot - stake from game_rounds where user_id is not null',
      `${POSTED} and reference ~ '^(game|jackpot):'`,
    ),
  },
];

/** Each rule is one statement, so this may run while money moves. The books are sound if no finding has a fault. */
export async function auditBooks(sql: Sql): Promise<Finding[]> {
  const findings: Finding[] = [];

  for (const { rule, subject, query } of RULES) {
    const { Checked, Faults, Examples } = await findDifferences(sql, query);
    const names = [...new Set(Examples)].join(', ') + (Faults > Examples.length ? ' and more' : '');
    findings.push({ rule, checked: Checked, fault: Faults === 0 ? null : `${subject} ${names}` });
  }
  return findings;
}

function sumsByUser(...queries: string[]): string {
  return `select name, sum(amount) as difference
    from (${queries.join(' union all ')}) as amounts (name, amount) group by name`;
}
