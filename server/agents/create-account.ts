import type { z } from 'zod';
import { loginKey } from '#contract/account-rules.ts';
import { typesBelow } from '#contract/agents.ts';
import type { agentRoutes, NamedAccount } from '#contract/routes/agents.ts';
import { UserType } from '#contract/users.ts';
import { STAKE_UNIT } from '#core/games/stakes.ts';
import { succeed } from '#core/outcome.ts';
import type { Accounts } from '#server/account/accounts.ts';
import { identityColumns } from '#server/account/details.ts';
import { checkResidence, UNAVAILABLE } from '#server/account/register.ts';
import { countAttempt } from '#server/auth/attempts.ts';
import { hashPassword } from '#server/auth/passwords.ts';
import type { Session } from '#server/auth/sessions.ts';
import type { Rates } from '#server/database/agent-tables.ts';
import { sendMessage } from '#server/messages/send-message.ts';
import { type Answer, refuseField } from '#server/refusal.ts';
import { isExcluded } from '#server/safer-gambling/same-person.ts';
import { grantTerms } from './grant-terms.ts';
import { storeTerms } from './terms.ts';
import { join } from './tree.ts';

type Form = z.output<(typeof agentRoutes)['POST /api/agent/create']['input']>;

/** A demo user cannot deposit, so it starts with this many of the house games' least stake. */
const DEMO_USER_STAKES = 10_000n;

const WELCOME = {
  subject: 'Your agent has opened this account',
  body: 'Your agent knows the first password, so change it now, under Account and Security. Your agent can see your balance and monthly totals, and can lock the account.',
};

export async function createAccount(
  { sql, ledger, clock, lists, config }: Accounts,
  agent: Session['user'],
  ownRates: Rates,
  form: Form,
): Promise<Answer<NamedAccount>> {
  const now = new Date(clock.now());
  if (!typesBelow(agent.user_type).includes(form.UserType))
    return refuseField('UserType', 'expected a type below your own');

  const identity = identityColumns(form, now, config.jurisdiction.minimumAge);
  if (!identity.ok) return identity;
  const rates = grantTerms(ownRates, form.UserType, form);
  if (!rates.ok) return rates;
  const resident = checkResidence(lists, form.Country, form.Currency, 'Currency');
  if (!resident.ok) return resident;
  const allowed = await countAttempt(sql, now, [['accounts made by an agent', agent.id]]);
  if (!allowed.ok) return allowed;

  const passwordHash = await hashPassword(form.Password);
  if (await isExcluded(sql, identity.value, now)) return UNAVAILABLE;

  const userId = await sql.transaction().execute(async (transaction) => {
    const user = await transaction
      .insertInto('users')
      .values({
        ...identity.value,
        user_name: loginKey(form.UserName),
        shown_name: form.UserName,
        email: loginKey(form.Email),
        password_hash: passwordHash,
        user_type: form.UserType,
        is_staff: false,
        is_demo: false,
        country: form.Country,
        currency: form.Currency,
        registered_at: now,
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!user) return null;

    await join(transaction, user.id, agent.id, now);
    await storeTerms(transaction, user.id, rates.value, now);
    await sendMessage(transaction, user.id, WELCOME, now);
    return user.id;
  });
  if (userId === null) return UNAVAILABLE;

  if (form.UserType === UserType.DEMO_USER && config.standIns.agentsPlayMoney) {
    const cash = STAKE_UNIT[form.Currency] * DEMO_USER_STAKES;
    await ledger.withWallet(userId, (wallet) =>
      wallet.post({ kind: 'play-money', reference: `user:${userId}`, cash }),
    );
  }
  return succeed({ Id: userId, UserName: form.UserName, UserType: form.UserType });
}
