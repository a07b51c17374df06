import type { agentRoutes, NamedAccount } from '#contract/routes/agents.ts';
import { succeed } from '#core/outcome.ts';
import type { Accounts } from '#server/account/accounts.ts';
import { lockPlayer, unlockPlayer } from '#server/auth/locks.ts';
import type { Session } from '#server/auth/sessions.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { createAccount } from './create-account.ts';
import { grantTerms } from './grant-terms.ts';
import { monthlyReport } from './report.ts';
import { listSubAccounts } from './sub-accounts.ts';
import { describeTerms, storeTerms, TermsHistory } from './terms.ts';
import { enrolAgent, findBelow, findPlace, type Place } from './tree.ts';

const AGENT_LOCKED = refuse('AccountLockedException', 'A locked agent cannot change its tree.');
const NOT_DIRECT = refuse('NoPrivilegesException', "Only an account's own agent sets its terms.");
const LOCKED_FROM_ABOVE = refuse('LockedFromAbove', 'An agent above you locked this account.');

export function agentHandlers(accounts: Accounts): Handlers<typeof agentRoutes> {
  const { sql, ledger, clock, config } = accounts;

  const enrol = ({ user }: Session): Promise<string> =>
    enrolAgent(sql, user.id, config.agents, new Date(clock.now()));

  async function placeOf(session: Session, userId = session.user.id): Promise<Answer<Place>> {
    await enrol(session);
    return findPlace(sql, session.user.id, userId);
  }

  async function placeToChange({ user }: Session, userId: number): Promise<Answer<Place>> {
    return user.is_locked ? AGENT_LOCKED : findBelow(sql, user.id, userId);
  }

  return {
    async 'GET /api/agent/current'(_input, { session }) {
      const place = await placeOf(session);
      if (!place.ok) return place;

      const { line, path } = place.value;
      const terms = describeTerms((await TermsHistory.load(sql, line)).ratesOf(line));
      return succeed({ ...(path[0] as NamedAccount), ...terms, btag: await enrol(session) });
    },

    async 'GET /api/agent/subAgents'({ AgentId, ...wanted }, { session }) {
      const place = await placeOf(session, AgentId);
      if (!place.ok) return place;

      const { Page, PageSize } = wanted;
      return succeed({
        Page,
        PageSize,
        Path: place.value.path,
        ...(await listSubAccounts(sql, place.value.line, wanted)),
      });
    },

    async 'POST /api/agent/create'(form, { session }) {
      const place = session.user.is_locked ? AGENT_LOCKED : await placeOf(session);
      if (!place.ok) return place;

      const { line } = place.value;
      return createAccount(accounts, session.user, (await TermsHistory.load(sql, line)).ratesOf(line), form);
    },

    async 'POST /api/agent/setTerms'({ UserId, ...given }, { session }) {
      const place = await placeToChange(session, UserId);
      if (!place.ok) return place;

      const { line, path } = place.value;
      if (path.length > 2) return NOT_DIRECT;

      return ledger.withWallet(UserId, async (wallet) => {
        const history = await TermsHistory.load(wallet.sql, line);
        const own = history.ratesOf(line.slice(0, -1));
        const rates = grantTerms(own, wallet.player.user_type, given, history.ratesOf(line));
        if (!rates.ok) return rates;

        await storeTerms(wallet.sql, UserId, rates.value, wallet.now);
        return succeed(describeTerms(rates.value));
      });
    },

    async 'POST /api/agent/lock'({ UserId }, { session }) {
      const place = await placeToChange(session, UserId);
      if (!place.ok) return place;

      await ledger.withWallet(UserId, (wallet) => lockPlayer(wallet, { id: session.user.id, as: 'agent' }));
      return succeed({});
    },

    async 'POST /api/agent/unlock'({ UserId }, { session }) {
      const place = await placeToChange(session, UserId);
      if (!place.ok) return place;

      const { line, path } = place.value;
      return ledger.withWallet(UserId, async (wallet) => {
        const { locked_as, locked_by } = wallet.player;
        const above = line.slice(0, -path.length);
        if (locked_as === 'agent' && above.includes(locked_by ?? 0)) return LOCKED_FROM_ABOVE;

        const unlocked = await unlockPlayer(wallet, { id: session.user.id, as: 'agent' });
        return unlocked.ok ? succeed({}) : unlocked;
      });
    },

    async 'GET /api/agent/report'({ Month, Year, Currency, AgentId }, { session }) {
      const place = await placeOf(session, AgentId);
      if (!place.ok) return place;

      return succeed(
        await monthlyReport(sql, place.value, { Year, Month, currency: Currency ?? session.user.currency }),
      );
    },
  };
}
