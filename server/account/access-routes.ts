import type { accessRoutes } from '#contract/routes/access.ts';
import { succeed } from '#core/outcome.ts';
import { checkConfirmation, confirmPassword } from '#server/auth/confirm-password.ts';
import { DEAD_LINK, findLink, replacePassword, requestReset } from '#server/auth/password-reset.ts';
import { hashPassword } from '#server/auth/passwords.ts';
import { admit } from '#server/auth/sign-in.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { Outbox } from '#server/mail/outbox.ts';
import { refuse } from '#server/refusal.ts';
import type { Accounts } from './accounts.ts';
import { guessCountry } from './countries.ts';
import { register } from './register.ts';

export function accessHandlers(accounts: Accounts): Handlers<typeof accessRoutes> {
  const { sql, clock, config, lists, mailer } = accounts;

  return {
    async 'GET /api/user/visitorInfo'(_input, { client }) {
      const CountryCode = guessCountry(client, config.accounts.countryHeader);
      const usual = lists.Countries.find(({ Code }) => Code === CountryCode)?.Currencies[0];

      return succeed({ CountryCode, Currency: usual ?? lists.Currencies[0]?.Code ?? 'EUR' });
    },

    'GET /api/auth/registrationLists': async () => succeed(lists),

    async 'POST /api/auth/register'(form, call) {
      const user = await register(accounts, form, call.client);
      return user.ok ? admit(accounts, user.value, call) : user;
    },

    async 'POST /api/auth/lostPassword'(form, { client }) {
      const requested = await requestReset(accounts, form, client);
      return requested.ok ? succeed({}) : requested;
    },

    async 'POST /api/auth/checkResetLink'({ Token }, { client }) {
      const link = await findLink(accounts, Token, client);
      return link.ok ? succeed({}) : link;
    },

    async 'POST /api/auth/setPassword'(form, call) {
      const confirmed = checkConfirmation(form);
      const link = confirmed.ok ? await findLink(accounts, form.Token, call.client) : confirmed;
      if (!link.ok) return link;

      const proof = { userId: link.value, token: form.Token };
      const user = await replacePassword(
        sql,
        proof,
        await hashPassword(form.Password),
        new Date(clock.now()),
      );
      return user ? admit(accounts, user, call) : DEAD_LINK;
    },

    async 'POST /api/auth/changePassword'(form, { session }) {
      const now = new Date(clock.now());
      const confirmed = checkConfirmation(form);
      const known = confirmed.ok
        ? await confirmPassword(sql, session.user, form.CurrentPassword, now, 'CurrentPassword')
        : confirmed;
      if (!known.ok) return known;

      return (await replacePassword(sql, session, await hashPassword(form.Password), now))
        ? succeed({})
        : refuse('WrongPassword', 'The password was changed a moment ago.', { Field: 'CurrentPassword' });
    },

    async 'GET /api/demo/outbox'(_input, { client }) {
      const Mails = mailer instanceof Outbox ? await mailer.readFor(client) : null;

      return Mails
        ? succeed({ Mails })
        : refuse('NotFound', "Only a demo without SMTP has an outbox, and only on the server's own machine.");
    },
  };
}
