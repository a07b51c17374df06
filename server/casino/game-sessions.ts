import { randomBytes, randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import { isSwitchedOn } from '#contract/casino.ts';
import type { Currency } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { digest, type Session } from '#server/auth/sessions.ts';
import type { PlayedGame } from '#server/database/casino-tables.ts';
import type { Sql } from '#server/database/database.ts';
import type { Tables } from '#server/database/tables.ts';
import { ACCOUNT_LOCKED } from '#server/ledger/wallet.ts';
import type { Answer } from '#server/refusal.ts';
import { checkBreak } from '#server/safer-gambling/safeguards.ts';
import type { Casino } from './casino.ts';
import { maskedName } from './masked-name.ts';
import { type Owner, type Purse, SESSION_ENDED } from './purse.ts';
import { unitMinor } from './settings.ts';

const LIFETIME_MS = 12 * 3_600_000;
const DEMO_BALANCE_UNITS = 1000n;
const MAX_REAL_SESSIONS = 12;
/** For a player, or for all the visitors at one address. */
const MAX_DEMO_SESSIONS = 50;

export type GameSession = Selectable<Tables['game_sessions']>;

export interface SessionRequest {
  readonly caller: string;
  readonly game: PlayedGame;
  readonly isDemo: boolean;
  readonly currency: Currency;
  readonly signIn: Session | null;
  readonly address: string;
}

export function checkMayPlay(user: Session['user'], now: Date): Answer<null> {
  return user.is_locked ? ACCOUNT_LOCKED : checkBreak(user, now);
}

export async function startGameSession(
  { sql, clock, rules }: Casino,
  { caller, game, isDemo, currency, signIn, address }: SessionRequest,
): Promise<{ session: GameSession; token: string }> {
  const { provider, identifier, title, product, categories, isLive } = game;
  const token = randomBytes(32).toString('base64url');
  const now = new Date(clock.now());

  const session = await sql
    .insertInto('game_sessions')
    .values({
      id: randomUUID(),
      token_hash: digest(token),
      caller,
      user_id: signIn?.user.id ?? null,
      sign_in_hash: signIn?.tokenHash ?? null,
      holder: `${isDemo ? 'demo' : 'real'}:${signIn?.user.id ?? digest(address)}`,
      player_id: signIn && !isDemo ? await playerIdOf(sql, signIn.user.id) : randomUUID(),
      display_name: signIn ? maskedName(signIn.user.user_name) : '***',
      currency,
      demo_balance: isDemo ? String(DEMO_BALANCE_UNITS * unitMinor(rules, currency)) : null,
      game: JSON.stringify({ provider, identifier, title, product, categories, isLive }),
      started_at: now,
      used_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();

  return { session, token };
}

/** Drops the least recently used of the others, so that launching games without end stores no more. */
export async function makeRoomFor({ sql, settings }: Casino, session: GameSession): Promise<void> {
  const others = sql
    .selectFrom('game_sessions')
    .select('id')
    .where('id', '<>', session.id)
    .orderBy('is_ended')
    .orderBy('used_at', 'desc');
  const ofHolder = others.where('holder', '=', session.holder);
  const surplus =
    session.demo_balance === null
      ? [ofHolder.offset(settings.multiView ? MAX_REAL_SESSIONS - 1 : 0)]
      : [
          ofHolder.offset(MAX_DEMO_SESSIONS - 1),
          others.where('demo_balance', 'is not', null).offset(settings.maxDemoSessions - 1),
        ];

  for (const ids of surplus) await sql.deleteFrom('game_sessions').where('id', 'in', ids).execute();
}

export async function endGameSession(sql: Sql, id: string): Promise<void> {
  await sql.updateTable('game_sessions').set({ is_ended: true }).where('id', '=', id).execute();
}

/** A demo session takes its rounds with it. Real rounds do not need their session. */
export async function forgetIdleSessions({ sql, clock, settings }: Casino): Promise<void> {
  await sql
    .deleteFrom('game_sessions')
    .where('used_at', '<', new Date(clock.now() - 2 * settings.sessionIdleMs))
    .execute();
}

export function findGameSession(sql: Sql, caller: string, token: string): Promise<GameSession | undefined> {
  return sql
    .selectFrom('game_sessions')
    .selectAll()
    .where('token_hash', '=', digest(token))
    .where('caller', '=', caller)
    .executeTakeFirst();
}

export function ownerOf({ id, user_id, demo_balance }: GameSession): Owner {
  return demo_balance === null ? { user_id, demo_session_id: null } : { user_id: null, demo_session_id: id };
}

/** Refuses a session that is over, and keeps any other from going idle. */
export async function keepAlive(
  { settings, features }: Casino,
  { sql, now }: Purse,
  session: GameSession,
): Promise<Answer<null>> {
  if (!isSwitchedOn(session.game, features)) return SESSION_ENDED;

  if (session.sign_in_hash !== null) {
    const user = await sql
      .selectFrom('sessions')
      .innerJoin('users', 'users.id', 'user_id')
      .selectAll('users')
      .where('token_hash', '=', session.sign_in_hash)
      .where('expires_at', '>', now)
      .executeTakeFirst();
    const allowed = user ? checkMayPlay(user, now) : SESSION_ENDED;

    if (!allowed.ok) {
      await endGameSession(sql, session.id);
      return allowed;
    }
  }

  const live = await sql
    .updateTable('game_sessions')
    .set({ used_at: now })
    .where('id', '=', session.id)
    .where('is_ended', '=', false)
    .where('used_at', '>', new Date(now.getTime() - settings.sessionIdleMs))
    .where('started_at', '>', new Date(now.getTime() - LIFETIME_MS))
    .returning('id')
    .executeTakeFirst();
  return live ? succeed(null) : SESSION_ENDED;
}

async function playerIdOf(sql: Sql, userId: number): Promise<string> {
  const { player_id } = await sql
    .insertInto('game_players')
    .values({ user_id: userId, player_id: randomUUID() })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ user_id: userId }))
    .returning('player_id')
    .executeTakeFirstOrThrow();

  return player_id;
}
