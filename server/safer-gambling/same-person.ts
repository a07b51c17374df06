// A new email must not be a way round a self-exclusion, and nor must a dropped accent or a later change of name.

import type { Selectable } from 'kysely';
import type { Sql } from '#server/database/database.ts';
import type { Tables } from '#server/database/tables.ts';

type User = Selectable<Tables['users']>;
type Person = Pick<User, 'first_name' | 'last_name' | 'birth_date'>;

/** The accounts with this person's names and birth date. */
export async function accountsOf(sql: Sql, person: Person): Promise<Pick<User, 'id' | 'excluded_until'>[]> {
  if (person.birth_date === null) return [];

  const born = await sql
    .selectFrom('users')
    .select(['id', 'first_name', 'last_name', 'excluded_until'])
    .where('birth_date', '=', person.birth_date)
    .execute();

  return born.filter((other) => lettersOf(other) === lettersOf(person));
}

export async function isExcluded(sql: Sql, person: Person, now: Date): Promise<boolean> {
  const accounts = await accountsOf(sql, person);

  return accounts.some(({ excluded_until }) => excluded_until !== null && excluded_until > now);
}

function lettersOf({ first_name, last_name }: Omit<Person, 'birth_date'>): string {
  return `${first_name}${last_name}`.normalize('NFKD').toLowerCase().replace(/\P{L}/gu, '');
}
