import { createHash } from 'node:crypto';
import { type Answer, refuse } from '#server/refusal.ts';
import type { Wallet } from './wallet.ts';

const WITHDRAWN = refuse('RequestWithdrawn', 'This RequestId was withdrawn before the request arrived.');

/**
 * Runs a money command at most once. A repeat gets the first answer, a refusal included, so that a
 * late copy can never succeed after the player was told no. `command` must write nothing if it refuses.
 */
export async function runOnce<Value>(
  wallet: Wallet,
  requestId: string,
  content: unknown,
  command: () => Promise<Answer<Value>>,
): Promise<Answer<Value>> {
  const fingerprint = createHash('sha256').update(JSON.stringify(content)).digest('base64url');
  const first = await findRequest(wallet, requestId);

  if (!first) {
    const answer = await command();
    await storeRequest(wallet, requestId, fingerprint, answer);
    return answer;
  }

  return first.fingerprint === null || first.fingerprint === fingerprint
    ? (first.answer as Answer<Value>)
    : refuse('RequestIdReused', 'This RequestId was already used for a different request.');
}

/** Makes sure that a request that has not arrived yet will do nothing when it does. */
export async function withdrawRequest(wallet: Wallet, requestId: string): Promise<void> {
  await storeRequest(wallet, requestId, null, WITHDRAWN);
}

function findRequest(
  { sql, player }: Wallet,
  requestId: string,
): Promise<{ fingerprint: string | null; answer: unknown } | undefined> {
  return sql
    .selectFrom('requests')
    .select(['fingerprint', 'answer'])
    .where('user_id', '=', player.id)
    .where('request_id', '=', requestId)
    .executeTakeFirst();
}

async function storeRequest(
  { sql, player }: Wallet,
  requestId: string,
  fingerprint: string | null,
  answer: unknown,
): Promise<void> {
  await sql
    .insertInto('requests')
    .values({ user_id: player.id, request_id: requestId, fingerprint, answer: JSON.stringify(answer) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
