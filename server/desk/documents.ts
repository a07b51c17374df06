import type { deskRoutes } from '#contract/routes/desk.ts';
import { VerificationStatus } from '#contract/users.ts';
import { succeed } from '#core/outcome.ts';
import { decideDocument, describeFile, FILE_COLUMNS } from '#server/account/documents.ts';
import type { Sql } from '#server/database/database.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { refuseField } from '#server/refusal.ts';
import { writeAudit } from './audit.ts';
import { ALREADY_DECIDED, type Desk, decideFor } from './desk.ts';
import { countOf, pageOf } from './paging.ts';
import { withApplicants } from './people.ts';

const { PROCESSING, ACCEPTED, DECLINED, FAILED } = VerificationStatus;

const ACTIONS = {
  [ACCEPTED]: 'document-accepted',
  [DECLINED]: 'document-declined',
  [FAILED]: 'document-failed',
} as const;

export function waitingDocuments(sql: Sql) {
  return sql.selectFrom('documents').where('status', '=', PROCESSING);
}

export function documentHandlers(desk: Desk) {
  const { sql } = desk;

  return {
    async 'GET /api/desk/documents'(page) {
      const listed = waitingDocuments(sql).select([...FILE_COLUMNS, 'user_id']);
      const rows = await withApplicants(sql, await pageOf(listed.orderBy('id'), page));

      return succeed({
        ...page,
        TotalRecords: await countOf(waitingDocuments(sql)),
        Items: rows.map(([row, Player]) => ({ Player, File: describeFile(row) })),
      });
    },

    'POST /api/desk/documents/view': ({ Id }, { session: { user } }) =>
      decideFor(desk, user.id, 'documents', Id, async (wallet) => {
        const row = await wallet.sql
          .selectFrom('documents')
          .selectAll()
          .where('id', '=', Id)
          .executeTakeFirstOrThrow();
        await writeAudit(wallet, user.id, 'document-viewed', { Id: String(Id), File: row.file_name });

        return succeed({ ...describeFile(row), Content: Buffer.from(row.content).toString('base64') });
      }),

    async 'POST /api/desk/documents/decide'({ Id, Status, Reason }, { session: { user } }) {
      if (Status !== ACCEPTED && Reason === '') return refuseField('Reason', 'must be filled in');

      return decideFor(desk, user.id, 'documents', Id, async (wallet) => {
        const row = await waitingDocuments(wallet.sql)
          .select('file_name')
          .where('id', '=', Id)
          .executeTakeFirst();
        if (!row) return ALREADY_DECIDED;

        await decideDocument(wallet, Id, Status, Reason);
        await writeAudit(wallet, user.id, ACTIONS[Status], {
          Id: String(Id),
          File: row.file_name,
          Reason: Reason || undefined,
        });
        return succeed({});
      });
    },
  } satisfies Partial<Handlers<typeof deskRoutes>>;
}
