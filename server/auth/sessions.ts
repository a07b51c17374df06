import { createHash, createHmac, randomBytes } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { Clock } from '#server/clock.ts';
import type { Sql } from '#server/database/database.ts';
import { notifyUser } from '#server/database/notifications.ts';
import type { Tables } from '#server/database/tables.ts';

export const SESSION_LIFETIME_MS = 30 * 24 * 3_600_000;
const LOGINS_KEPT_MS = 365 * 24 * 3_600_000;

export interface Session {
  readonly user: Selectable<Tables['users']>;
  readonly tokenHash: string;
  readonly expiresAt: Date;
}

/** The page may read this, unlike the cookie: it opens the user channel and cannot be turned back into the token. */
export function hubKeyOf(token: string): string {
  return digest(`hub:${token}`);
}

/** Only hashes are stored, so a copy of the database signs nobody in. */
export class Sessions {
  readonly #sql: Sql;
  readonly #clock: Pick<Clock, 'now'>;
  readonly #isDemo: boolean;
  readonly #hash: (token: string) => string;

  /** With a `secret`, the hashes are keyed: a row alone makes no session, and a new secret ends them all. */
  constructor(sql: Sql, clock: Pick<Clock, 'now'>, isDemo: boolean, secret?: string) {
    this.#sql = sql;
    this.#clock = clock;
    this.#isDemo = isDemo;
    this.#hash = secret ? (token) => createHmac('sha256', secret).update(token).digest('base64url') : digest;
  }

  /** The new session's token; null if the password has changed since `user` was read, which ends all sessions. */
  async start(user: Session['user']): Promise<string | null> {
    if (!this.admits(user)) return null;

    return this.#sql.transaction().execute(async (transaction) => {
      const { password_hash } = await transaction
        .selectFrom('users')
        .select('password_hash')
        .where('id', '=', user.id)
        .forShare()
        .executeTakeFirstOrThrow();
      if (password_hash !== user.password_hash) return null;

      const token = randomBytes(32).toString('base64url');
      await transaction
        .insertInto('sessions')
        .values({
          token_hash: this.#hash(token),
          hub_key_hash: this.#hash(hubKeyOf(token)),
          user_id: user.id,
          expires_at: new Date(this.#clock.now() + SESSION_LIFETIME_MS),
        })
        .execute();
      return token;
    });
  }

  async signOut({ tokenHash, user }: Session): Promise<void> {
    await this.#sql.deleteFrom('sessions').where('token_hash', '=', tokenHash).execute();
    await notifyUser(this.#sql, { userId: user.id, endedSession: tokenHash });
  }

  findByToken(token: string): Promise<Session | null> {
    return this.#find('token_hash', token);
  }

  findByHubKey(hubKey: string): Promise<Session | null> {
    return this.#find('hub_key_hash', hubKey);
  }

  async forgetExpired(): Promise<void> {
    const now = new Date(this.#clock.now());

    await this.#sql.deleteFrom('sessions').where('expires_at', '<=', now).execute();
    await this.#sql.deleteFrom('password_resets').where('expires_at', '<=', now).execute();
    await this.#sql.deleteFrom('attempts').where('ends_at', '<=', now).execute();
    await this.#sql
      .deleteFrom('logins')
      .where('created_at', '<', new Date(now.getTime() - LOGINS_KEPT_MS))
      .execute();
  }

  async #find(column: 'token_hash' | 'hub_key_hash', secret: string): Promise<Session | null> {
    const row = await this.#sql
      .selectFrom('sessions')
      .innerJoin('users', 'users.id', 'user_id')
      .selectAll('users')
      .select(['token_hash', 'expires_at'])
      .where(column, '=', this.#hash(secret))
      .where('expires_at', '>', new Date(this.#clock.now()))
      .executeTakeFirst();
    if (!row || !this.admits(row)) return null;

    const { token_hash, expires_at, ...user } = row;
    return { user, tokenHash: token_hash, expiresAt: expires_at };
  }

  /** Demo accounts stay in a database that once ran as a demo, and their password is public. */
  admits(user: Session['user']): boolean {
    return this.#isDemo || !user.is_demo;
  }
}

export async function endSessions(sql: Sql, userId: number, spared?: Session): Promise<void> {
  const ended = await sql
    .deleteFrom('sessions')
    .where('user_id', '=', userId)
    .where('token_hash', '<>', spared?.tokenHash ?? '')
    .returning('token_hash')
    .execute();

  for (const { token_hash } of ended) await notifyUser(sql, { userId, endedSession: token_hash });
}

export function digest(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}
