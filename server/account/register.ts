import { loginKey } from '#contract/account-rules.ts';
import type { Registration, RegistrationLists } from '#contract/routes/access.ts';
import { UserType } from '#contract/users.ts';
import type { Currency } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { joinByTag } from '#server/agents/tree.ts';
import { countAttempt, networkOf } from '#server/auth/attempts.ts';
import { checkConfirmation } from '#server/auth/confirm-password.ts';
import { hashPassword } from '#server/auth/passwords.ts';
import type { Session } from '#server/auth/sessions.ts';
import type { Client } from '#server/http/handlers.ts';
import { chooseLanguage } from '#server/localization/choose-language.ts';
import { sendMessage } from '#server/messages/send-message.ts';
import { type Answer, refuse, refuseField } from '#server/refusal.ts';
import { isExcluded } from '#server/safer-gambling/same-person.ts';
import type { Accounts } from './accounts.ts';
import { detailColumns } from './details.ts';

/** One answer for a taken email, a taken name and a self-excluded person, so that it does not say which. */
export const UNAVAILABLE = refuse(
  'RegistrationRefused',
  'An account cannot be opened with these details. Try another user name, or sign in if you have an account.',
);

const WELCOME =
  'Your account is open. Under Account you can verify your identity, set deposit, loss and stake limits, or take a break.';

export async function register(
  { sql, clock, lists, config }: Accounts,
  form: Registration,
  client: Client,
): Promise<Answer<Session['user']>> {
  const now = new Date(clock.now());
  const details = detailColumns(form, now, config.jurisdiction.minimumAge);
  if (!details.ok) return details;

  for (const verdict of [
    checkConfirmation(form),
    checkResidence(lists, form.Country, form.Currency, 'Currency'),
  ])
    if (!verdict.ok) return verdict;

  const allowed = await countAttempt(sql, now, [['registration from an address', networkOf(client)]]);
  if (!allowed.ok) return allowed;

  const passwordHash = await hashPassword(form.Password);
  if (await isExcluded(sql, details.value, now)) return UNAVAILABLE;

  return sql.transaction().execute(async (transaction) => {
    const user = await transaction
      .insertInto('users')
      .values({
        ...details.value,
        user_name: loginKey(form.UserName),
        shown_name: form.UserName,
        email: loginKey(form.Email),
        password_hash: passwordHash,
        user_type: UserType.USER,
        is_staff: false,
        is_demo: false,
        personal_id: form.UserID || null,
        country: form.Country,
        currency: form.Currency,
        allows_email: form.AllowEmailNotification,
        language: form.Language ? chooseLanguage(config, [form.Language]).code : null,
        btag: form.btag ?? null,
        registered_at: now,
      })
      .onConflict((conflict) => conflict.doNothing())
      .returningAll()
      .executeTakeFirst();
    if (!user) return UNAVAILABLE;

    if (form.btag) await joinByTag(transaction, user.id, form.btag, now);
    await sendMessage(
      transaction,
      user.id,
      { subject: `Welcome to ${config.brand.name}`, body: WELCOME },
      now,
    );
    return succeed(user);
  });
}

/** `mismatched` is the field to blame when the two do not go together. */
export function checkResidence(
  { Countries }: RegistrationLists,
  code: string,
  currency: Currency,
  mismatched: 'Country' | 'Currency',
): Answer<null> {
  const country = Countries.find(({ Code }) => Code === code);
  if (!country) return refuseField('Country', 'expected the code of a country that we serve, such as IE');

  return country.Currencies.includes(currency)
    ? succeed(null)
    : refuseField(mismatched, `${currency} is not offered in ${country.Name}`);
}
