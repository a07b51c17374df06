import { sql as raw } from 'kysely';
import { loginKey } from '#contract/account-rules.ts';
import type { SubAccount } from '#contract/routes/agents.ts';
import { formatAmount } from '#core/money.ts';
import type { Sql } from '#server/database/database.ts';
import { describeTerms, TermsHistory } from './terms.ts';
import { SHOWN_NAME } from './tree.ts';

interface Wanted {
  readonly Page: number;
  readonly PageSize: number;
  readonly Search: string;
}

/** The accounts directly under the last agent of `line`. */
export async function listSubAccounts(
  sql: Sql,
  line: readonly number[],
  { Page, PageSize, Search }: Wanted,
): Promise<{ TotalRecords: number; SubAgents: SubAccount[] }> {
  const members = sql
    .selectFrom('agent_members as members')
    .innerJoin('users', 'users.id', 'members.user_id')
    .where('members.parent_id', '=', line.at(-1) ?? 0)
    .where(raw<boolean>`strpos(users.user_name, ${loginKey(Search)}) > 0`);

  const { total } = await members.select(sql.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
  const rows = await members
    .leftJoin('accounts', (cash) => cash.onRef('owner_id', '=', 'users.id').on('kind', '=', 'cash'))
    .select([
      'users.id',
      SHOWN_NAME.as('name'),
      'user_type',
      'is_locked',
      'users.currency',
      'balance',
      'joined_at',
    ])
    .select(raw<number>`(select count(*) from agent_members where parent_id = users.id)`.as('below'))
    .orderBy('members.user_id', 'desc')
    .limit(PageSize)
    .offset((Page - 1) * PageSize)
    .execute();
  const history = await TermsHistory.load(sql, [...line, ...rows.map(({ id }) => id)]);

  const SubAgents = rows.map((row) => ({
    Id: row.id,
    UserName: row.name,
    UserType: row.user_type,
    ...describeTerms(history.ratesOf([...line, row.id])),
    Balance: formatAmount(BigInt(row.balance ?? 0), row.currency),
    Currency: row.currency,
    IsLocked: row.is_locked,
    JoinedAt: row.joined_at.toISOString(),
    SubAccountCount: row.below,
  }));
  return { TotalRecords: total, SubAgents };
}
