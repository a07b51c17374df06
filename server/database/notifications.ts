import { sql as raw } from 'kysely';
import type { UserEvent } from '#contract/hub.ts';
import type { Database, Sql } from './database.ts';

const CHANNEL = 'pitchside_user';

export interface UserNotification {
  readonly userId: number;
  readonly event?: UserEvent;
  /** The token hash of a session that was signed out. */
  readonly endedSession?: string;
}

/** Inside a transaction, the notification goes out if and when that commits. */
export async function notifyUser(sql: Sql, notification: UserNotification): Promise<void> {
  await raw`select pg_notify(${CHANNEL}, ${JSON.stringify(notification)})`.execute(sql);
}

export function onUserNotification(
  database: Database,
  listener: (notification: UserNotification) => void,
): Promise<void> {
  return database.listen(CHANNEL, (payload) => listener(JSON.parse(payload) as UserNotification));
}
