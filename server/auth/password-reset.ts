import { randomBytes } from 'node:crypto';
import { loginKey } from '#contract/account-rules.ts';
import { succeed } from '#core/outcome.ts';
import type { Accounts } from '#server/account/accounts.ts';
import type { Sql } from '#server/database/database.ts';
import type { Client } from '#server/http/handlers.ts';
import { chooseLanguage } from '#server/localization/choose-language.ts';
import type { Mailer } from '#server/mail/mailer.ts';
import { sendMessage } from '#server/messages/send-message.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { type Counter, countAttempt, forgiveAttempt, networkOf } from './attempts.ts';
import { digest, endSessions, type Session } from './sessions.ts';

const LINK_LIFETIME_MINUTES = 60;

export const DEAD_LINK = refuse('ResetLinkInvalid', 'This link has expired or was used. Ask for a new one.');

export async function requestReset(
  accounts: Accounts,
  { Email, Language }: { readonly Email: string; readonly Language?: string | undefined },
  client: Client,
): Promise<Answer<null>> {
  const { sql, clock, mailer, background } = accounts;
  if (!mailer)
    return refuse('MailUnavailable', 'This site cannot send mail. Contact support to regain your account.');

  const email = loginKey(Email);
  const allowed = await countAttempt(sql, new Date(clock.now()), [
    ['reset from an address', networkOf(client)],
    ['reset of an email', email],
  ]);

  // The answer does not wait, so neither its time nor a mail failure tells who is registered.
  const { code } = chooseLanguage(accounts.config, [Language], client.headers);
  if (allowed.ok) background.run('Mailing a password link', () => mailLink(accounts, mailer, email, code));
  return allowed;
}

async function mailLink(
  { sql, clock, sessions, siteUrl, config, translations }: Accounts,
  mailer: Mailer,
  email: string,
  askedInLanguage: string,
): Promise<void> {
  const user = await sql.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
  if (!user || !sessions.admits(user)) return;

  const token = randomBytes(32).toString('base64url');
  const expiresAt = new Date(clock.now() + LINK_LIFETIME_MINUTES * 60_000);
  await sql
    .insertInto('password_resets')
    .values({ token_hash: digest(token), user_id: user.id, expires_at: expiresAt })
    .execute();

  const language = chooseLanguage(config, [user.language, askedInLanguage]);
  const t = await translations.translator(language, 'mail');
  await mailer.send({
    to: email,
    subject: t('reset.subject', { brand: config.brand.name }),
    text: [
      t('reset.asked', { name: user.shown_name ?? user.user_name }),
      `${siteUrl()}/${language.urlCode}/set-password?token=${token}`,
      t('reset.lifetime', { minutes: LINK_LIFETIME_MINUTES }),
    ].join('\n\n'),
  });
}

/** The id of the user whose live link this is. */
export async function findLink(
  { sql, clock }: Accounts,
  token: string,
  client: Client,
): Promise<Answer<number>> {
  const now = new Date(clock.now());
  const counters: Counter[] = [['link from an address', networkOf(client)]];
  const allowed = await countAttempt(sql, now, counters);
  if (!allowed.ok) return allowed;

  const link = await sql
    .selectFrom('password_resets')
    .select('user_id')
    .where('token_hash', '=', digest(token))
    .where('expires_at', '>', now)
    .executeTakeFirst();
  if (!link) return DEAD_LINK;

  await forgiveAttempt(sql, counters);
  return succeed(link.user_id);
}

/** A link that is still stored, or the session that has just confirmed the present password. */
type Proof = { readonly userId: number; readonly token: string } | Session;

/** Ends every link and every other session. Null if the proof no longer holds: another change came first. */
export function replacePassword(
  sql: Sql,
  proof: Proof,
  passwordHash: string,
  now: Date,
): Promise<Session['user'] | null> {
  const userId = 'token' in proof ? proof.userId : proof.user.id;

  return sql.transaction().execute(async (transaction) => {
    const user = await transaction
      .selectFrom('users')
      .selectAll()
      .where('id', '=', userId)
      .forNoKeyUpdate()
      .executeTakeFirstOrThrow();
    const links = await transaction
      .selectFrom('password_resets')
      .select('token_hash')
      .where('user_id', '=', userId)
      .execute();
    const holds =
      'token' in proof
        ? links.some(({ token_hash }) => token_hash === digest(proof.token))
        : user.password_hash === proof.user.password_hash;
    if (!holds) return null;

    await transaction.deleteFrom('password_resets').where('user_id', '=', userId).execute();
    await transaction
      .updateTable('users')
      .set({ password_hash: passwordHash })
      .where('id', '=', userId)
      .execute();
    await endSessions(transaction, userId, 'token' in proof ? undefined : proof);
    await sendMessage(
      transaction,
      userId,
      {
        subject: 'Your password was changed',
        body: 'Every other device was signed out. If this was not you, set a new password now.',
      },
      now,
    );
    return { ...user, password_hash: passwordHash };
  });
}
