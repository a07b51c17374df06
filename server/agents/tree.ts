import { randomBytes } from 'node:crypto';
import { sql as raw } from 'kysely';
import { isAgentType } from '#contract/roles.ts';
import type { AgentTerms, NamedAccount } from '#contract/routes/agents.ts';
import { succeed } from '#core/outcome.ts';
import type { Sql } from '#server/database/database.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { readTerms, storeTerms, TermsHistory } from './terms.ts';

export const SHOWN_NAME = raw<string>`coalesce(users.shown_name, users.user_name)`;

/** The same for a stranger as for nobody, so that it does not say who has an account. */
const NOT_IN_TREE = refuse('NotFound', 'There is no such account in your tree.');

export interface Place {
  /** Ids from the top of the tree down to the account. */
  readonly line: readonly number[];
  /** The part of it from the caller down, which is all that the caller may see. */
  readonly path: NamedAccount[];
}

/** Where an account stands, if it is the agent or below it. */
export async function findPlace(sql: Sql, agentId: number, userId: number): Promise<Answer<Place>> {
  const accounts: NamedAccount[] = [];

  for (let next: number | null = userId; next !== null; ) {
    const row: (NamedAccount & { parent_id: number | null }) | undefined = await sql
      .selectFrom('agent_members')
      .innerJoin('users', 'users.id', 'user_id')
      .select(['users.id as Id', SHOWN_NAME.as('UserName'), 'user_type as UserType', 'parent_id'])
      .where('user_id', '=', next)
      .executeTakeFirst();
    if (!row) return NOT_IN_TREE;

    accounts.unshift({ Id: row.Id, UserName: row.UserName, UserType: row.UserType });
    next = row.parent_id;
  }

  const line = accounts.map(({ Id }) => Id);
  return line.includes(agentId)
    ? succeed({ line, path: accounts.slice(line.indexOf(agentId)) })
    : NOT_IN_TREE;
}

/** As `findPlace`, but never the agent itself. */
export function findBelow(sql: Sql, agentId: number, userId: number): Promise<Answer<Place>> {
  return agentId === userId ? Promise.resolve(NOT_IN_TREE) : findPlace(sql, agentId, userId);
}

/** An agent's tag. One that the operator made becomes the top of a tree here, on the operator's terms. */
export async function enrolAgent(
  sql: Sql,
  agentId: number,
  topTerms: AgentTerms,
  now: Date,
): Promise<string> {
  const known = await sql
    .selectFrom('agent_members')
    .select('tag')
    .where('user_id', '=', agentId)
    .executeTakeFirst();
  if (known?.tag) return known.tag;

  return sql.transaction().execute(async (transaction) => {
    const { tag, parent_id } = await transaction
      .insertInto('agent_members')
      .values({ user_id: agentId, tag: randomBytes(5).toString('hex'), joined_at: now })
      .onConflict((conflict) =>
        conflict.column('user_id').doUpdateSet({ tag: raw`coalesce(agent_members.tag, excluded.tag)` }),
      )
      .returning([raw<string>`tag`.as('tag'), 'parent_id'])
      .executeTakeFirstOrThrow();

    if (parent_id === null) await storeTerms(transaction, agentId, readTerms(topTerms), now);
    return tag;
  });
}

/** A change of the operator's terms holds from the start that brings it. */
export async function updateTopTerms(sql: Sql, topTerms: AgentTerms, now: Date): Promise<void> {
  const tops = await sql
    .selectFrom('agent_members')
    .select('user_id')
    .where('parent_id', 'is', null)
    .execute();
  const ids = tops.map(({ user_id }) => user_id);
  const history = await TermsHistory.load(sql, ids);
  const rates = readTerms(topTerms);

  for (const id of ids)
    if (JSON.stringify(history.ratesOf([id])) !== JSON.stringify(rates))
      await storeTerms(sql, id, rates, now);
}

/** A tag that is no working agent's does nothing: the player cannot help it, and it may be another affiliate's. */
export async function joinByTag(sql: Sql, userId: number, tag: string, now: Date): Promise<void> {
  const agent = await sql
    .selectFrom('agent_members')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['user_id', 'user_type'])
    .where('tag', '=', tag.trim().toLowerCase())
    .where('is_locked', '=', false)
    .executeTakeFirst();

  if (agent && isAgentType(agent.user_type)) await join(sql, userId, agent.user_id, now);
}

export async function join(sql: Sql, userId: number, agentId: number, now: Date): Promise<void> {
  await sql
    .insertInto('agent_members')
    .values({ user_id: userId, parent_id: agentId, joined_at: now })
    .execute();
}
