import type { Generated } from 'kysely';
import type { TermName } from '#contract/agents.ts';
import type { Json } from './columns.ts';

/** In hundredths of a percent. */
export type Rates = Readonly<Record<TermName, number>>;

export interface AgentTables {
  agent_members: { user_id: number; parent_id: number | null; tag: string | null; joined_at: Date };
  agent_terms: { id: Generated<number>; user_id: number; starts_at: Date; rates: Json<Rates> };
}
