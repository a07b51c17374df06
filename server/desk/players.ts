import { sql as raw } from 'kysely';
import { tidyText } from '#contract/account-rules.ts';
import type { DeskPlayer, deskRoutes, PlayerFile } from '#contract/routes/desk.ts';
import { formatAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { isLockedByStaff, lockPlayer, unlockPlayer } from '#server/auth/locks.ts';
import type { Session } from '#server/auth/sessions.ts';
import type { Sql } from '#server/database/database.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { balancesFrom } from '#server/ledger/wallet.ts';
import { sendMessage } from '#server/messages/send-message.ts';
import { refuse } from '#server/refusal.ts';
import { breakOf } from '#server/safer-gambling/breaks.ts';
import { ENTRY_KINDS } from '#server/statement/entry-kinds.ts';
import { describeTickets } from '#server/tickets/describe.ts';
import { betsOf, withLegs } from '#server/tickets/store.ts';
import { writeAudit } from './audit.ts';
import { type Desk, decideFor } from './desk.ts';
import { countOf, pageOf } from './paging.ts';
import { describePerson, findPeople, fullNameOf } from './people.ts';

const LATEST_ENTRIES = 20;
const LATEST_TICKETS = 10;

type User = Session['user'];

export function playerHandlers(desk: Desk) {
  const { sql, clock } = desk;

  return {
    async 'GET /api/desk/players'({ Search, ...page }) {
      const found = usersMatching(sql, tidyText(Search));
      const users = await pageOf(found.selectAll().orderBy('id', 'desc'), page);

      return succeed({
        ...page,
        TotalRecords: await countOf(found),
        Items: await describePlayers(sql, users),
      });
    },

    async 'GET /api/desk/player'({ Id }) {
      const [user] = await sql.selectFrom('users').selectAll().where('id', '=', Id).execute();
      const [player] = await describePlayers(sql, user ? [user] : []);
      if (!user || !player) return refuse('NotFound', `There is no account ${Id}.`);

      const bets = await betsOf(sql, Id).selectAll().orderBy('id', 'desc').limit(LATEST_TICKETS).execute();
      return succeed({
        ...player,
        Country: user.country,
        BirthDate: user.birth_date,
        RegisteredAt: user.registered_at?.toISOString() ?? null,
        VerificationStatus: user.verification_status,
        Break: breakOf(user, new Date(clock.now())),
        LockedBy: (await findPeople(sql, [user.locked_by]))(user.locked_by),
        Activity: await latestActivity(sql, user),
        Tickets: await describeTickets(sql, await withLegs(sql, bets)),
      });
    },

    'POST /api/desk/players/message': ({ Id, Subject, Body }, { session: { user } }) =>
      decideFor(desk, user.id, 'users', Id, async (wallet) => {
        await sendMessage(wallet.sql, Id, { subject: tidyText(Subject), body: Body }, wallet.now);
        await writeAudit(wallet, user.id, 'player-messaged', { Subject, Text: Body });

        return succeed({});
      }),

    'POST /api/desk/players/lock': ({ Id, Reason }, { session: { user } }) =>
      decideFor(desk, user.id, 'users', Id, async (wallet) => {
        if (await lockPlayer(wallet, { id: user.id, as: 'staff' }))
          await writeAudit(wallet, user.id, 'player-locked', { Reason });

        return succeed({});
      }),

    'POST /api/desk/players/unlock': ({ Id, Reason }, { session: { user } }) =>
      decideFor(desk, user.id, 'users', Id, async (wallet) => {
        const unlocked = await unlockPlayer(wallet, { id: user.id, as: 'staff' });
        if (!unlocked.ok) return unlocked;

        if (unlocked.value)
          await writeAudit(wallet, user.id, 'player-unlocked', { Reason: Reason || undefined });
        return succeed({});
      }),
  } satisfies Partial<Handlers<typeof deskRoutes>>;
}

/** Every word must be somewhere in the names or the email. `#12` is an id, and `12` may be either. */
function usersMatching(sql: Sql, search: string) {
  const names = raw<string>`lower(concat_ws(' ', user_name, email, first_name, last_name))`;
  const id = Number(/^#?(\d{1,15})$/.exec(search)?.[1] ?? 0);
  const hasWords = search.split(' ').map((word) => raw<boolean>`strpos(${names}, lower(${word})) > 0`);

  return sql.selectFrom('users').where((where) => where.or([where('id', '=', id), where.and(hasWords)]));
}

async function describePlayers(sql: Sql, users: readonly User[]): Promise<DeskPlayer[]> {
  if (users.length === 0) return [];

  const ids = users.map(({ id }) => id);
  const accounts = await sql.selectFrom('accounts').selectAll().where('owner_id', 'in', ids).execute();

  return users.map((user) => {
    const { cash, bonus, reserved } = balancesFrom(accounts.filter(({ owner_id }) => owner_id === user.id));

    return {
      ...describePerson(user),
      Email: user.email,
      FullName: fullNameOf(user),
      UserType: user.user_type,
      IsStaff: user.is_staff,
      IsLocked: user.is_locked,
      IsLockedByStaff: isLockedByStaff(user),
      Currency: user.currency,
      Cash: formatAmount(cash, user.currency),
      Bonus: formatAmount(bonus, user.currency),
      Reserved: formatAmount(reserved, user.currency),
    };
  });
}

async function latestActivity(sql: Sql, { id, currency }: User): Promise<PlayerFile['Activity']> {
  const entries = await sql
    .selectFrom('statement_entries')
    .selectAll()
    .where('user_id', '=', id)
    .where('amount', '<>', '0')
    .orderBy('posted_at', 'desc')
    .orderBy('transaction_id', 'desc')
    .limit(LATEST_ENTRIES)
    .execute();

  return entries.map((entry) => ({
    Id: entry.transaction_id,
    Date: entry.posted_at.toISOString(),
    Type: ENTRY_KINDS.get(entry.kind)?.type ?? null,
    Product: ENTRY_KINDS.get(entry.kind)?.product ?? null,
    Amount: formatAmount(BigInt(entry.amount), currency),
    BalanceAfter: formatAmount(BigInt(entry.balance_after), currency),
  }));
}
