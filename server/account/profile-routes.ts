import { MAX_FAVORITES } from '#contract/account-rules.ts';
import type { profileRoutes } from '#contract/routes/profile.ts';
import { succeed } from '#core/outcome.ts';
import type { Session } from '#server/auth/sessions.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { type Answer, refuse, refuseField } from '#server/refusal.ts';
import { breakOf } from '#server/safer-gambling/breaks.ts';
import { isExcluded } from '#server/safer-gambling/same-person.ts';
import type { Accounts } from './accounts.ts';
import { describeDetails, detailColumns, isIdentityFixed } from './details.ts';
import { describeFile, FILE_COLUMNS, storeDocument } from './documents.ts';
import { checkResidence } from './register.ts';

const IDENTITY = [
  ['first_name', 'FirstName'],
  ['last_name', 'LastName'],
  ['birth_date', 'BirthDay'],
] as const;

export function profileHandlers(accounts: Accounts): Handlers<typeof profileRoutes> {
  const { sql, ledger, clock, lists } = accounts;

  function changeFavorites(
    { user }: Session,
    change: (ids: readonly number[]) => number[],
  ): Promise<Answer<{ favoriteTournamentIds: number[] }>> {
    return ledger.withWallet(user.id, async (wallet) => {
      // The oldest give way: their tournaments are long over, and the page has no way to remove them.
      const ids = [...new Set(change(wallet.player.favorite_tournaments))].slice(-MAX_FAVORITES);

      await wallet.sql
        .updateTable('users')
        .set({ favorite_tournaments: JSON.stringify(ids) })
        .where('id', '=', user.id)
        .execute();
      wallet.announce('session');
      return succeed({ favoriteTournamentIds: ids });
    });
  }

  return {
    'GET /api/user/details': async (_input, { session }) =>
      succeed(describeDetails(session.user, new Date(clock.now()))),

    'POST /api/user/details': (form, { session }) =>
      ledger.withWallet(session.user.id, async (wallet) => {
        const { player, now } = wallet;
        const columns = detailColumns(form, now, accounts.config.jurisdiction.minimumAge);
        if (!columns.ok) return columns;

        const changed = IDENTITY.find(([column]) => columns.value[column] !== player[column]);
        if (changed && isIdentityFixed(player, now))
          return refuseField(changed[1], 'can no longer be changed here');
        if (changed && (await isExcluded(wallet.sql, columns.value, now)))
          return refuseField(changed[1], 'cannot be changed to this here; contact support');

        const country = player.country ?? form.Country ?? null;
        if (country !== null && player.country === null) {
          const resident = checkResidence(lists, country, player.currency, 'Country');
          if (!resident.ok) return resident;
        }

        const allowsEmail = form.AllowEmailNotification ?? player.allows_email;
        if (allowsEmail && !player.allows_email && breakOf(player, now))
          return refuseField('AllowEmailNotification', 'offers stay off during a break');

        const saved = await wallet.sql
          .updateTable('users')
          .set({ ...columns.value, country, allows_email: allowsEmail })
          .where('id', '=', player.id)
          .returningAll()
          .executeTakeFirstOrThrow();
        wallet.announce('profile');
        wallet.announce('session');
        return succeed(describeDetails(saved, now));
      }),

    async 'GET /api/user/loginHistory'({ Page, PageSize }, { session }) {
      const logins = sql.selectFrom('logins').where('user_id', '=', session.user.id);
      const { total } = await logins.select(sql.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
      const rows = await logins
        .selectAll()
        .orderBy('id', 'desc')
        .limit(PageSize)
        .offset((Page - 1) * PageSize)
        .execute();

      const Items = rows.map((row) => ({
        Id: row.id,
        Date: row.created_at.toISOString(),
        Address: row.address,
        UserAgent: row.user_agent,
        IsSuccess: row.is_success,
      }));
      return succeed({ Page, PageSize, TotalRecords: total, Items });
    },

    'POST /api/user/favorites/add': ({ TournamentIds }, { session }) =>
      changeFavorites(session, (ids) => [...ids, ...TournamentIds]),

    'POST /api/user/favorites/remove': ({ TournamentIds }, { session }) =>
      changeFavorites(session, (ids) => ids.filter((id) => !TournamentIds.includes(id))),

    async 'GET /api/user/files'(_input, { session: { user } }) {
      const rows = await sql
        .selectFrom('documents')
        .select(FILE_COLUMNS)
        .where('user_id', '=', user.id)
        .orderBy('id', 'desc')
        .execute();

      return succeed({ VerificationStatus: user.verification_status, Files: rows.map(describeFile) });
    },

    async 'POST /api/user/files/send'({ Kind, FileName, Content }, { session: { user } }) {
      const upload = { kind: Kind, fileName: FileName, content: Buffer.from(Content, 'base64') };
      const stored = await ledger.withWallet(user.id, (wallet) => storeDocument(wallet, upload));

      if (stored.ok) accounts.onDocument();
      return stored;
    },

    async 'GET /api/user/files/get'({ Id }, { session: { user } }) {
      const row = await sql
        .selectFrom('documents')
        .selectAll()
        .where('user_id', '=', user.id)
        .where('id', '=', Id)
        .executeTakeFirst();

      return row
        ? succeed({ ...describeFile(row), Content: Buffer.from(row.content).toString('base64') })
        : refuse('NotFound', 'There is no such document.');
    },
  };
}
