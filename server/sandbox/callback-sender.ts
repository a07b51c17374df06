import type { Selectable } from 'kysely';
import type { Clock } from '#server/clock.ts';
import type { Sql } from '#server/database/database.ts';
import type { Tables } from '#server/database/tables.ts';
import { type DueWork, startDueWork } from '#server/due-work.ts';
import type { Log } from '#server/log.ts';
import { SIGNATURE_HEADER, sign } from './signature.ts';

const DEADLINE_MS = 5000;
const MAX_ATTEMPTS = 16;
const FIRST_RETRY_MS = 1000;

/** Posts each queued callback when it is due, and again, ever later, until it is answered. There is no URL until the server listens. */
export function startCallbackSender(
  sql: Sql,
  findUrl: () => string | null,
  secret: string,
  clock: Clock,
  log: Log,
): DueWork {
  async function step(): Promise<Date | undefined> {
    const url = findUrl();
    if (!url) return undefined;

    const callback = await sql
      .selectFrom('sandbox_callbacks')
      .selectAll()
      .orderBy('due_at')
      .orderBy('id')
      .limit(1)
      .executeTakeFirst();

    if (callback && callback.due_at.getTime() <= clock.now()) await send(url, callback);
    return callback?.due_at;
  }

  async function send(
    url: string,
    { id, reference, body, attempts }: Selectable<Tables['sandbox_callbacks']>,
  ): Promise<void> {
    const isOver = (await isRecalledFirst(reference, body)) || (await isAnswered(url, body));
    if (!isOver && attempts + 1 < MAX_ATTEMPTS) {
      const retry = {
        attempts: attempts + 1,
        due_at: new Date(clock.now() + FIRST_RETRY_MS * 2 ** attempts),
      };
      await sql.updateTable('sandbox_callbacks').set(retry).where('id', '=', id).execute();
      return;
    }

    if (!isOver) log.warn(`The sandbox gave up calling ${url} about ${reference}.`);
    await sql.deleteFrom('sandbox_callbacks').where('id', '=', id).execute();
  }

  /** The moment at which a payout leaves: a recall either came before this, or fails. */
  async function isRecalledFirst(reference: string, body: string): Promise<boolean> {
    const { Status } = JSON.parse(body) as { Status?: string };
    if (Status === 'recalled') return false;

    if (Status !== 'processing') {
      await sql
        .updateTable('sandbox_orders')
        .set({ state: 'done' })
        .where('reference', '=', reference)
        .where('state', '=', 'queued')
        .execute();
    }
    const order = await sql
      .selectFrom('sandbox_orders')
      .select('state')
      .where('reference', '=', reference)
      .executeTakeFirst();
    return order?.state === 'recalled';
  }

  async function isAnswered(url: string, body: string): Promise<boolean> {
    try {
      const response = await fetch(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json', [SIGNATURE_HEADER]: sign(secret, body, clock.now()) },
        body,
        signal: AbortSignal.timeout(DEADLINE_MS),
      });
      await response.arrayBuffer();
      return response.status < 500 && response.status !== 429;
    } catch {
      return false;
    }
  }

  return startDueWork("the sandbox's callbacks", step, clock, log);
}
