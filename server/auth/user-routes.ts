import type { userRoutes } from '#contract/routes/user.ts';
import { succeed } from '#core/outcome.ts';
import type { Accounts } from '#server/account/accounts.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { describeUser, signIn } from './sign-in.ts';

export function userHandlers(accounts: Accounts): Handlers<typeof userRoutes> {
  return {
    'POST /api/auth/login': ({ UserName, Password }, call) => signIn(accounts, UserName, Password, call),

    async 'POST /api/auth/logout'(_input, call) {
      if (call.session) await accounts.sessions.signOut(call.session);
      call.setToken(null);
      return succeed({});
    },

    async 'GET /api/user/current'(_input, { session, token }) {
      return succeed({ User: session && (await describeUser(accounts, session.user, token)) });
    },

    async 'GET /api/user/balance'(_input, { session }) {
      return succeed(await accounts.ledger.balanceOf(session.user.id));
    },
  };
}
