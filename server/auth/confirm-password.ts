import { succeed } from '#core/outcome.ts';
import type { Sql } from '#server/database/database.ts';
import { type Answer, refuse, refuseField } from '#server/refusal.ts';
import { type Counter, countAttempt, forgiveAttempt } from './attempts.ts';
import { verifyPassword } from './passwords.ts';
import type { Session } from './sessions.ts';

/**
 * Asks a signed-in player's password again, before a withdrawal or the like. Call it outside any transaction:
 * hashing is slow, and a wrong guess must stay counted.
 */
export async function confirmPassword(
  sql: Sql,
  user: Pick<Session['user'], 'id' | 'password_hash'>,
  password: string,
  now: Date,
  field = 'Password',
): Promise<Answer<null>> {
  const counters: Counter[] = [['password of a user', user.id]];
  const allowed = await countAttempt(sql, now, counters);
  if (!allowed.ok) return allowed;

  if (!(await verifyPassword(password, user.password_hash)))
    return refuse('WrongPassword', 'The password is wrong.', { Field: field });

  await forgiveAttempt(sql, counters);
  return succeed(null);
}

export function checkConfirmation(form: { Password: string; PasswordConfirmation: string }): Answer<null> {
  return form.Password.normalize('NFKC') === form.PasswordConfirmation.normalize('NFKC')
    ? succeed(null)
    : refuseField('PasswordConfirmation', 'differs from the password');
}
