import { loginKey } from '#contract/account-rules.ts';
import { describeCountry } from '#contract/countries.ts';
import type { User } from '#contract/routes/user.ts';
import { succeed } from '#core/outcome.ts';
import type { Accounts } from '#server/account/accounts.ts';
import { hasAcceptedTerms } from '#server/cashier/deposit.ts';
import type { Call, Client } from '#server/http/handlers.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { breakOf } from '#server/safer-gambling/breaks.ts';
import { type Counter, countAttempt, forgiveAttempt, networkOf } from './attempts.ts';
import { verifyPassword } from './passwords.ts';
import { hubKeyOf, type Session } from './sessions.ts';

const MAX_USER_AGENT_LENGTH = 300;
const WRONG = refuse('InvalidCredentials', 'The user name or password is wrong.');

/** `typedName` is the user name or the email. */
export async function signIn(
  accounts: Accounts,
  typedName: string,
  password: string,
  call: Call<'anyone'>,
): Promise<Answer<User>> {
  const { sql, clock, sessions, background } = accounts;
  const name = loginKey(typedName);
  const network = networkOf(call.client);
  const counters: Counter[] = [
    ['sign-in from an address', network],
    ['sign-in of a name from an address', name, network],
    ['sign-in of a name', name],
  ];
  const allowed = await countAttempt(sql, new Date(clock.now()), counters);
  if (!allowed.ok) return allowed;

  const user = await sql
    .selectFrom('users')
    .selectAll()
    .where((row) => row('user_name', '=', name).or('email', '=', name))
    .executeTakeFirst();
  const isRight = await verifyPassword(password, user?.password_hash);

  if (!user || !isRight || !sessions.admits(user)) {
    // Waiting for it would make a registered name slower than an unknown one.
    if (user)
      background.run('Recording a failed sign-in', () => recordLogin(accounts, user.id, call.client, false));
    return WRONG;
  }

  await forgiveAttempt(sql, counters);
  return admit(accounts, user, call);
}

/** Gives the browser a session of a user who has proved who they are, in place of any that it had. */
export async function admit(
  accounts: Accounts,
  user: Session['user'],
  call: Call<'anyone'>,
): Promise<Answer<User>> {
  const token = await accounts.sessions.start(user);
  if (token === null) return WRONG;

  if (call.session) await accounts.sessions.signOut(call.session);
  call.setToken(token);
  await recordLogin(accounts, user.id, call.client, true);
  return succeed(await describeUser(accounts, user, token));
}

async function recordLogin(
  { sql, clock }: Accounts,
  userId: number,
  client: Client,
  isSuccess: boolean,
): Promise<void> {
  await sql
    .insertInto('logins')
    .values({
      user_id: userId,
      created_at: new Date(clock.now()),
      address: client.address.replace(/^::ffff:/, ''),
      user_agent: (client.headers['user-agent'] ?? '').slice(0, MAX_USER_AGENT_LENGTH),
      is_success: isSuccess,
    })
    .execute();
}

export async function describeUser(
  { sql, ledger, clock }: Accounts,
  user: Session['user'],
  token: string,
): Promise<User> {
  const { Balance, TotalBalance } = await ledger.balanceOf(user.id);

  return {
    ID: user.id,
    UserName: user.shown_name ?? user.user_name,
    UserType: user.user_type,
    IsStaff: user.is_staff,
    Balance,
    Balances: { Balance, TotalBalance },
    Currency: user.currency,
    CurrencySystemAbbreviature: user.currency,
    Country: user.country === null ? null : describeCountry(user.country),
    OddsChangePolicy: user.odds_change_policy,
    favoriteTournamentIds: user.favorite_tournaments,
    UsageArrangements: { PaymentTermsAccepted: await hasAcceptedTerms(sql, user.id) },
    btag: user.btag,
    Break: breakOf(user, new Date(clock.now())),
    IsLocked: user.is_locked,
    RealityCheckMinutes: user.reality_check_minutes,
    HubKey: hubKeyOf(token),
  };
}
