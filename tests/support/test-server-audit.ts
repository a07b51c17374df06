// Plain SQL, sharing no code with the ledger. Each query finds the ids at which a rule is broken.

import { sql as raw } from 'kysely';
import type { Sql } from '#server/database/database.ts';

const RULES = {
  'a transaction does not sum to zero': `
    select transaction_id as id from ledger_entries group by 1 having sum(amount) <> 0`,
  'a balance is not the sum of its entries': `
    select id from accounts
    where balance <> (select coalesce(sum(amount), 0) from ledger_entries where account_id = accounts.id)`,
  "a player's reserve is not what their waiting tickets and withdrawals hold": `
    select id from users
    where (select coalesce(sum(balance), 0) from accounts where owner_id = users.id and kind = 'reserved')
      <> (select coalesce(sum(reserved), 0) from bets where user_id = users.id and status in (0, 3, 4))
      + (select coalesce(sum(amount), 0) from payments
        where user_id = users.id and kind = 'withdrawal' and ended_at is null)`,
  "the house's payments account is not what the completed payments say": `
    select id from accounts where kind = 'payments'
      and (select sum(amount) from ledger_entries where account_id = accounts.id) <> (
        select coalesce(sum(case kind when 'withdrawal' then amount else -amount end), 0) from payments
        where status = 2 and currency = accounts.currency)`,
  "a player's statement does not add up to their cash entries": `
    select id from accounts where kind = 'cash'
      and (select coalesce(sum(amount), 0) from ledger_entries where account_id = accounts.id)
        <> (select coalesce(sum(amount), 0) from statement_entries where user_id = owner_id)`,
  "a player's game postings are not what their rounds say": `
    select id from users
    where (select coalesce(sum(win + jackpot - stake), 0) from game_rounds where user_id = users.id) <> (
      select coalesce(sum(amount), 0) from ledger_entries
      join accounts on accounts.id = account_id
      join ledger_transactions on ledger_transactions.id = transaction_id
      where owner_id = users.id and reference ~ '^(game|jackpot):')`,
  'the jackpots account is not what the pots were fed': `
    select currency as id from jackpots group by currency having sum(div(fed, 10000)) <> (
      select coalesce(sum(amount), 0) from ledger_entries join accounts on accounts.id = account_id
      where kind = 'jackpots' and accounts.currency = jackpots.currency)`,
  "a player's statement does not add up to their bonus money": `
    select id from accounts where kind = 'bonus'
      and balance <> (select coalesce(sum(bonus_amount), 0) from statement_entries where user_id = owner_id)`,
  'a waiting ticket holds less than its stake': `
    select id from bets where status in (0, 3, 4) and free_bet_id is null and reserved < stake`,
  'a player was not paid what their tickets say': `
    select id from users
    where (select coalesce(sum(payout + cashed_out), 0) from bets where user_id = users.id) <> (
      select coalesce(sum(amount), 0) from ledger_entries
      join accounts on accounts.id = account_id
      join ledger_transactions on ledger_transactions.id = transaction_id
      where owner_id = users.id and ledger_transactions.kind in ('bet-payout', 'bet-correction', 'cashout'))`,
  'a posting other than a correction overdrew an account': `
    select transaction_id as id from ledger_entries join ledger_transactions on id = transaction_id
    where amount < 0 and balance_after < 0 and kind not in ('bet-correction', 'bonus-forfeit')`,
  'a player holds bonus money without a running bonus': `
    select id from accounts where kind = 'bonus' and balance <> 0
      and owner_id not in (select user_id from bonuses where holds = 'money' and status = 2)`,
  "a bonus's wagering is not that of its plays": `
    select id from bonuses
    where wagered <> (select coalesce(sum(wagering), 0) from plays where bonus_id = bonuses.id)`,
  "a player's points are not those of their plays": `
    select user_id as id from loyalty_accounts account
    where millipoints <> (select coalesce(sum(millipoints), 0) from plays where user_id = account.user_id)`,
};

/** What is wrong with the books; nothing if they are sound. */
export async function auditLedger(sql: Sql): Promise<string[]> {
  const faults: string[] = [];

  for (const [fault, query] of Object.entries(RULES)) {
    const { rows } = await raw.raw<{ id: number }>(query).execute(sql);
    faults.push(...rows.map(({ id }) => `${fault}: ${id}`));
  }
  return faults;
}
