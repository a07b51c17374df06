import type { Person } from '#contract/routes/desk-fields.ts';
import type { Applicant } from '#contract/routes/desk-queues.ts';
import { isLockedByStaff } from '#server/auth/locks.ts';
import type { Session } from '#server/auth/sessions.ts';
import type { Sql } from '#server/database/database.ts';

type User = Session['user'];

export function describePerson({ id, shown_name, user_name }: User): Person {
  return { ID: id, UserName: shown_name ?? user_name };
}

export function fullNameOf({ first_name, last_name }: User): string {
  return [first_name, last_name].filter(Boolean).join(' ');
}

export async function findPeople(
  sql: Sql,
  ids: readonly (number | null)[],
): Promise<(id: number | null) => Person | null> {
  const users = await findUsers(sql, ids);

  return (id) => {
    const user = users.find((known) => known.id === id);
    return user ? describePerson(user) : null;
  };
}

/** Each row with whose it is. */
export async function withApplicants<Row extends { readonly user_id: number }>(
  sql: Sql,
  rows: readonly Row[],
): Promise<[Row, Applicant][]> {
  const users = await findUsers(
    sql,
    rows.map((row) => row.user_id),
  );

  return rows.flatMap((row) =>
    users
      .filter(({ id }) => id === row.user_id)
      .map((user): [Row, Applicant] => [row, describeApplicant(user)]),
  );
}

function describeApplicant(user: User): Applicant {
  return {
    ...describePerson(user),
    FullName: fullNameOf(user),
    BirthDate: user.birth_date,
    VerificationStatus: user.verification_status,
    IsLocked: user.is_locked,
    IsLockedByStaff: isLockedByStaff(user),
  };
}

async function findUsers(sql: Sql, ids: readonly (number | null)[]): Promise<User[]> {
  const wanted = ids.filter((id) => id !== null);

  return wanted.length === 0 ? [] : sql.selectFrom('users').selectAll().where('id', 'in', wanted).execute();
}
