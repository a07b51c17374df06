import { createHash, randomBytes } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { Clock } from '#server/clock.ts';
import type { Sql } from '#server/database/database.ts';
import { notifyUser } from '#server/database/notifications.ts';
import type { Tables } from '#server/database/tables.ts';
import { verifyPassword } from './passwords.ts';

export const SESSION_LIFETIME_MS = 30 * 24 * 3_600_000;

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

  constructor(sql: Sql, clock: Pick<Clock, 'now'>, isDemo: boolean) {
    this.#sql = sql;
    this.#clock = clock;
    this.#isDemo = isDemo;
  }

  /** The new session's token, or null for a wrong name or password. */
  async signIn(userName: string, password: string): Promise<string | null> {
    const name = userName.trim().toLowerCase();
    const user = await this.#sql
      .selectFrom('users')
      .selectAll()
      .where('user_name', '=', name)
      .executeTakeFirst();

    const isRight = await verifyPassword(password, user?.password_hash);
    if (!user || !isRight || !this.#admits(user)) return null;

    const token = randomBytes(32).toString('base64url');
    await this.#sql
      .insertInto('sessions')
      .values({
        token_hash: digest(token),
        hub_key_hash: digest(hubKeyOf(token)),
        user_id: user.id,
        started_at: new Date(this.#clock.now()),
        expires_at: new Date(this.#clock.now() + SESSION_LIFETIME_MS),
      })
      .execute();

    return token;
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
    await this.#sql.deleteFrom('sessions').where('expires_at', '<=', new Date(this.#clock.now())).execute();
  }

  async #find(column: 'token_hash' | 'hub_key_hash', secret: string): Promise<Session | null> {
    const row = await this.#sql
      .selectFrom('sessions')
      .innerJoin('users', 'users.id', 'user_id')
      .selectAll('users')
      .select(['token_hash', 'expires_at'])
      .where(column, '=', digest(secret))
      .where('expires_at', '>', new Date(this.#clock.now()))
      .executeTakeFirst();
    if (!row || !this.#admits(row)) return null;

    const { token_hash, expires_at, ...user } = row;
    return { user, tokenHash: token_hash, expiresAt: expires_at };
  }

  /** Demo accounts stay in a database that once ran as a demo, and their password is public. */
  #admits(user: Session['user']): boolean {
    return this.#isDemo || !user.is_demo;
  }
}

function digest(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}
