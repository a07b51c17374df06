import type { Sql } from '#server/database/database.ts';
import { notifyUser } from '#server/database/notifications.ts';

/** Plain text: the page shows line breaks and no markup. */
export interface Message {
  readonly subject: string;
  readonly body: string;
}

/** Inside a transaction, the message arrives if and when that commits. */
export async function sendMessage(sql: Sql, userId: number, message: Message, now: Date): Promise<void> {
  await sql
    .insertInto('messages')
    .values({ user_id: userId, subject: message.subject, body: message.body, created_at: now })
    .execute();
  await announceMessages(sql, userId);
}

export function announceMessages(sql: Sql, userId: number): Promise<void> {
  return notifyUser(sql, { userId, event: { Invalidate: ['messages'] } });
}
