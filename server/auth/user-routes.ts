import { describeCountry } from '#contract/countries.ts';
import type { User, userRoutes } from '#contract/routes/user.ts';
import { succeed } from '#core/outcome.ts';
import type { Handlers } from '#server/http/handlers.ts';
import type { Ledger } from '#server/ledger/ledger.ts';
import { refuse } from '#server/refusal.ts';
import { hubKeyOf, type Session, type Sessions } from './sessions.ts';

export function userHandlers(sessions: Sessions, ledger: Ledger): Handlers<typeof userRoutes> {
  return {
    async 'POST /api/auth/login'({ UserName, Password }, call) {
      const token = await sessions.signIn(UserName, Password);
      const session = token === null ? null : await sessions.findByToken(token);
      if (token === null || !session)
        return refuse('InvalidCredentials', 'The user name or password is wrong.');

      if (call.session) await sessions.signOut(call.session);
      call.setToken(token);
      return succeed(describeUser(session, token));
    },

    async 'POST /api/auth/logout'(_input, call) {
      if (call.session) await sessions.signOut(call.session);
      call.setToken(null);
      return succeed({});
    },

    async 'GET /api/user/current'(_input, { session, token }) {
      return succeed({ User: session && describeUser(session, token) });
    },

    async 'GET /api/user/balance'(_input, { session }) {
      return succeed(await ledger.balanceOf(session.user.id));
    },
  };
}

function describeUser({ user }: Session, token: string): User {
  return {
    ID: user.id,
    UserName: user.user_name,
    UserType: user.user_type,
    IsStaff: user.is_staff,
    Currency: user.currency,
    Country: user.country === null ? null : describeCountry(user.country),
    OddsChangePolicy: user.odds_change_policy,
    HubKey: hubKeyOf(token),
  };
}
