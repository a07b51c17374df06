import { sql as raw } from 'kysely';
import { UserType } from '#contract/users.ts';
import type { Currency } from '#core/money.ts';
import type { Sql } from '#server/database/database.ts';
import { kindsWithRole } from '#server/ledger/postings.ts';

/** What one branch of an agent's tree did in one span of time, in minor units. */
export interface Activity {
  /** The account directly under the agent. */
  readonly branchId: number;
  /** Its own play, as against that of the accounts below it. */
  readonly isOwnPlay: boolean;
  readonly currency: Currency;
  /** Counts from 1, so the span begins at `boundaries[span - 1]`. */
  readonly span: number;
  readonly turnover: string;
  readonly staked: string;
  readonly paid: string;
  readonly bonuses: string;
}

/** `boundaries` are in order, and the last is the end. One statement, so that all figures are of one moment. */
export async function activityBelow(
  sql: Sql,
  agentId: number,
  boundaries: readonly Date[],
): Promise<Activity[]> {
  const [from, to] = [boundaries[0], boundaries.at(-1)];
  const stakeKinds = [...kindsWithRole('stake'), ...kindsWithRole('stake-back')];

  const { rows } = await raw<Activity>`
    with recursive tree as (
      select user_id, user_id as branch_id from agent_members where parent_id = ${agentId}
      union all
      select below.user_id, tree.branch_id from agent_members below join tree on below.parent_id = tree.user_id
    ), house_entries as (
      select tree.*, posted.created_at, entry.amount,
        case when house.kind = 'bonuses' then 'bonus' when posted.kind = any(${stakeKinds}) then 'stake' else 'payout' end as part
      from tree
        join ledger_transactions posted on posted.user_id = tree.user_id
        join ledger_entries entry on entry.transaction_id = posted.id
        join accounts house on house.id = entry.account_id
      where posted.created_at >= ${from} and posted.created_at < ${to}
        and house.kind in ('sportsbook', 'games', 'bonuses')
    ), settled_stakes as (
      select tree.*, settled_at, div(counted_stake * (cost - bonus_cost), cost), 'turnover'
      from tree join plays on plays.user_id = tree.user_id
      where settled_at >= ${from} and settled_at < ${to} and cost > 0 and counted_stake > 0
    )
    select branch_id as "branchId", user_id = branch_id as "isOwnPlay", currency,
      width_bucket(created_at, ${boundaries.map((moment) => moment.toISOString())}::text[]::timestamptz[]) as span,
      coalesce(sum(amount) filter (where part = 'turnover'), 0) as turnover,
      coalesce(sum(amount) filter (where part = 'stake'), 0) as staked,
      coalesce(-sum(amount) filter (where part = 'payout'), 0) as paid,
      coalesce(-sum(amount) filter (where part = 'bonus'), 0) as bonuses
    from (table house_entries union all table settled_stakes) as parts join users on users.id = user_id
    where user_type <> ${UserType.DEMO_USER}
    group by 1, 2, 3, 4
  `.execute(sql);

  return rows;
}
