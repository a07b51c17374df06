import { TERM_NAMES, type TermName } from '#contract/agents.ts';
import type { AgentTerms } from '#contract/routes/agents.ts';
import type { Rates } from '#server/database/agent-tables.ts';
import type { Sql } from '#server/database/database.ts';

export type GivenTerms = { readonly [Name in TermName]?: string | undefined };

export const NO_RATES: Rates = eachTerm(() => 0);

function eachTerm<Value>(valueFor: (name: TermName) => Value): Record<TermName, Value> {
  return Object.fromEntries(TERM_NAMES.map((name) => [name, valueFor(name)])) as Record<TermName, Value>;
}

export function readTerms(given: GivenTerms, otherwise: Rates = NO_RATES): Rates {
  return eachTerm((name) =>
    given[name] === undefined ? otherwise[name] : Math.round(Number(given[name]) * 100),
  );
}

export function describeTerms(rates: Rates): AgentTerms {
  return eachTerm((name) => (rates[name] / 100).toFixed(2));
}

export async function storeTerms(sql: Sql, userId: number, rates: Rates, now: Date): Promise<void> {
  await sql
    .insertInto('agent_terms')
    .values({ user_id: userId, starts_at: now, rates: JSON.stringify(rates) })
    .execute();
}

/** Every change of some accounts' terms. */
export class TermsHistory {
  readonly #changes = new Map<number, { startsAt: Date; rates: Rates }[]>();

  static async load(sql: Sql, userIds: readonly number[]): Promise<TermsHistory> {
    const history = new TermsHistory();
    const rows = await sql
      .selectFrom('agent_terms')
      .selectAll()
      .where((row) => row('user_id', '=', row.fn.any(row.val([...userIds]))))
      .orderBy('id')
      .execute();

    for (const { user_id, starts_at, rates } of rows)
      history.#changes.set(user_id, [
        ...(history.#changes.get(user_id) ?? []),
        { startsAt: starts_at, rates },
      ]);
    return history;
  }

  get moments(): Date[] {
    return [...this.#changes.values()].flat().map(({ startsAt }) => startsAt);
  }

  /** The rates of the last account in `line`, each cut to the lowest of those above it. By default the latest. */
  ratesOf(line: readonly number[], at?: Date): Rates {
    const granted = line.map(
      (userId) =>
        this.#changes.get(userId)?.findLast(({ startsAt }) => !at || startsAt <= at)?.rates ?? NO_RATES,
    );

    return eachTerm((name) => Math.min(...granted.map((rates) => rates[name])));
  }
}
