import type { AuditAction, AuditDetails } from '#contract/desk.ts';
import type { deskRoutes } from '#contract/routes/desk.ts';
import { succeed } from '#core/outcome.ts';
import type { Sql } from '#server/database/database.ts';
import type { Handlers } from '#server/http/handlers.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import { countOf, pageOf } from './paging.ts';
import { findPeople } from './people.ts';

/** Takes the transaction of the action itself, so that neither commits without the other. */
export async function writeAudit(
  { sql, now, player }: Pick<Wallet, 'sql' | 'now'> & { readonly player?: { readonly id: number } },
  staffId: number | null,
  action: AuditAction,
  details: AuditDetails,
): Promise<void> {
  await sql
    .insertInto('audit_log')
    .values({
      created_at: now,
      staff_id: staffId,
      action,
      user_id: player?.id ?? null,
      details: JSON.stringify(details),
    })
    .execute();
}

export function auditHandlers(sql: Sql) {
  return {
    async 'GET /api/desk/audit'({ Action, PlayerId, ...page }) {
      let entries = sql.selectFrom('audit_log');
      if (Action) entries = entries.where('action', '=', Action);
      if (PlayerId) entries = entries.where('user_id', '=', PlayerId);

      const rows = await pageOf(entries.selectAll().orderBy('id', 'desc'), page);
      const personOf = await findPeople(
        sql,
        rows.flatMap((row) => [row.staff_id, row.user_id]),
      );

      return succeed({
        ...page,
        TotalRecords: await countOf(entries),
        Items: rows.map((row) => ({
          Id: row.id,
          Date: row.created_at.toISOString(),
          Staff: personOf(row.staff_id),
          Action: row.action,
          Player: personOf(row.user_id),
          Details: row.details,
        })),
      });
    },
  } satisfies Partial<Handlers<typeof deskRoutes>>;
}
