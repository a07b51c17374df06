import { sql as raw } from 'kysely';
import type { UserEvent } from '#contract/hub.ts';
import type { Database, Sql } from './database.ts';

const CHANNEL = 'pitchside_user';
/** A payload may have 8,000 bytes, and a notice has at most 200. */
const NOTICES_PER_PAYLOAD = 30;

export interface UserNotification {
  readonly userId: number;
  readonly event?: UserEvent;
  /** The token hash of a session that was signed out. */
  readonly endedSession?: string;
}

/** Inside a transaction, the notification goes out if and when that commits. */
export async function notifyUser(sql: Sql, notification: UserNotification): Promise<void> {
  for (const part of partsOf(notification)) {
    await raw`select pg_notify(${CHANNEL}, ${JSON.stringify(part)})`.execute(sql);
  }
}

function partsOf(notification: UserNotification): UserNotification[] {
  const { userId, event } = notification;
  const notices = event?.Notices ?? [];
  if (notices.length <= NOTICES_PER_PAYLOAD) return [notification];

  return [
    { ...notification, event: { ...event, Notices: notices.slice(0, NOTICES_PER_PAYLOAD) } },
    ...partsOf({ userId, event: { Notices: notices.slice(NOTICES_PER_PAYLOAD) } }),
  ];
}

export function onUserNotification(
  database: Database,
  listener: (notification: UserNotification) => void,
): Promise<void> {
  return database.listen(CHANNEL, (payload) => listener(JSON.parse(payload) as UserNotification));
}
