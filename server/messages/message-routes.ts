import type { Selectable } from 'kysely';
import type { messageRoutes, UserMessage } from '#contract/routes/messages.ts';
import { succeed } from '#core/outcome.ts';
import type { Sql } from '#server/database/database.ts';
import type { Tables } from '#server/database/tables.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { refuse } from '#server/refusal.ts';
import { announceMessages } from './send-message.ts';

const NO_SUCH_MESSAGE = refuse('NotFound', 'There is no such message.');

export function messageHandlers(sql: Sql): Handlers<typeof messageRoutes> {
  const messagesOf = (userId: number) => sql.selectFrom('messages').where('user_id', '=', userId);
  const total = sql.fn.countAll<number>().as('total');

  return {
    async 'GET /api/messages/list'({ Page, PageSize }, { session: { user } }) {
      const counted = await messagesOf(user.id).select(total).executeTakeFirstOrThrow();
      const rows = await messagesOf(user.id)
        .selectAll()
        .orderBy('id', 'desc')
        .limit(PageSize)
        .offset((Page - 1) * PageSize)
        .execute();

      return succeed({
        Page,
        PageSize,
        TotalRecords: counted.total,
        UserMessages: rows.map(describeMessage),
      });
    },

    async 'GET /api/messages/unread'(_input, { session: { user } }) {
      const unread = await messagesOf(user.id)
        .where('is_read', '=', false)
        .select(total)
        .executeTakeFirstOrThrow();

      return succeed({ HasUnreadMessages: unread.total > 0, UnreadMessagesCount: unread.total });
    },

    async 'POST /api/messages/read'({ Id }, { session: { user } }) {
      const row = await sql
        .updateTable('messages')
        .set({ is_read: true })
        .where('user_id', '=', user.id)
        .where('id', '=', Id)
        .returningAll()
        .executeTakeFirst();
      if (!row) return NO_SUCH_MESSAGE;

      await announceMessages(sql, user.id);
      return succeed(describeMessage(row));
    },

    async 'POST /api/messages/remove'({ Id }, { session: { user } }) {
      const row = await sql
        .deleteFrom('messages')
        .where('user_id', '=', user.id)
        .where('id', '=', Id)
        .returning('id')
        .executeTakeFirst();
      if (!row) return NO_SUCH_MESSAGE;

      await announceMessages(sql, user.id);
      return succeed({});
    },
  };
}

function describeMessage(row: Selectable<Tables['messages']>): UserMessage {
  return {
    Id: row.id,
    Subject: row.subject,
    Body: row.body,
    SentAt: row.created_at.toISOString(),
    IsRead: row.is_read,
  };
}
